package edges

import (
	"sync"

	"github.com/jumpgraph/jumpgraph/build/internal/draft"
)

// Nearly all lines of most large files are plain: only whole numbers, with one separator between them.
// Reading those in batches, and without splitting them into cells, makes BenchmarkList twice as fast.

const linesPerBatch = 1 << 15

// readPlainLines reads on while the lines are plain, and have as many cells as the current one.
// One core reads the next batch while another adds the last to the draft.
func (r *reader) readPlainLines() {
	if r.indent > 0 || !r.draft.HasRoomFor(linesPerBatch) {
		return
	}
	r.plain = r.takePlainLines(r.plain)
	var next []draft.PlainEdge
	for len(r.plain) == linesPerBatch && r.draft.HasRoomFor(2*linesPerBatch) {
		var reading sync.WaitGroup
		reading.Go(func() { next = r.takePlainLines(next) })
		r.draft.AddPlainEdges(r.plain)
		reading.Wait()
		r.plain, next = next, r.plain
	}
	r.draft.AddPlainEdges(r.plain)
}

// takePlainLines moves on by at most one batch. It uses the memory of buffer.
func (r *reader) takePlainLines(buffer []draft.PlainEdge) []draft.PlainEdge {
	edges := buffer[:0]
	text, separator, hasCosts := r.text, r.separator, len(r.row) == 3
	start, end := r.start, r.end
	for len(edges) < linesPerBatch {
		from, i := draft.NumberAt(text, end+1)
		if from < 0 || !hasAt(text, i, separator) {
			break
		}
		to, i := draft.NumberAt(text, i+1)
		cost := draft.NoCost
		if hasCosts && hasAt(text, i, separator) {
			cost, i = draft.NumberAt(text, i+1)
		}
		if to < 0 || hasCosts && cost < 0 || !hasAt(text, i, '\n') {
			break
		}
		edges = append(edges, draft.PlainEdge{From: from, To: to, Cost: cost})
		start, end = end+1, i
	}
	r.start, r.end = start, end
	r.rows += len(edges)
	return edges
}

func hasAt(text string, i int, c byte) bool { return i < len(text) && text[i] == c }
