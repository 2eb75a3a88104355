package edges

import (
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

const noHead = -1

// endNames are the pairs of columns that can hold the two ends of an edge.
var endNames = [][2]string{{"source", "target"}, {"from", "to"}, {"src", "dst"}}

// findHead looks for the names of the columns of a table or a matrix, below any titles.
// If it finds them, it sets the head and the separator.
func (r *reader) findHead() (isMatrix, found bool) {
	for _, separator := range []byte(separators) {
		s := r.with(separator)
		edgesAbove := 0 // One line that could be an edge may be a title, or the counts.
		for _, line := range s.sample() {
			isMatrix = line.atMatrix()
			if isMatrix || line.atHeader() {
				r.scanner = s
				r.skipped = 0 // No comment above the head is data.
				r.head = line.start
				return isMatrix, true
			}
			if line.atEdge() {
				edgesAbove++
			}
			if edgesAbove > 1 {
				break
			}
		}
	}
	return false, false
}

// atHeader is false for "a: source target", which is a line of an adjacency list.
func (s *scanner) atHeader() bool {
	_, _, hasEnds := endColumns(s.cells())
	_, _, isAdjacency := s.tail()
	return hasEnds && !(isAdjacency && s.separator == ' ')
}

// endColumns finds the two ends of an edge in a header. "source target 5" is an edge, and no header.
func endColumns(header []cell) (from, to int, found bool) {
	if isEdge(header) && len(header) == 3 {
		return 0, 0, false
	}
	for _, names := range endNames {
		from = columnOf(header, names[0])
		to = columnOf(header, names[1])
		if from >= 0 && to >= 0 {
			return from, to, true
		}
	}
	return 0, 0, false
}

func columnOf(header []cell, name string) int {
	return slices.IndexFunc(header, func(c cell) bool { return strings.EqualFold(strings.TrimSpace(c.text), name) })
}

// A table has the header of a list of edges.
type table struct {
	header   []cell
	from, to int
	// hasDoubtfulRow is set once a line that begins like a comment has been read as a row.
	hasDoubtfulRow bool
}

// readTable reads the header and the rows below it.
func (r *reader) readTable() error {
	if err := r.splitRow(); err != nil {
		return err
	}
	t := table{header: slices.Clone(r.row)}
	t.from, t.to, _ = endColumns(t.header)
	if err := r.checkHeader(t); err != nil {
		return err
	}
	// Rows with spaces or with single quotes are no CSV, and so are split like those of a list.
	r.isTable = r.separator != ' ' && r.text[t.header[t.from].offset] != '\''
	for r.nextLine() {
		if r.atComment() && !r.isRowAfterAll(&t) {
			continue
		}
		if err := r.addRow(t); err != nil {
			return err
		}
		r.rows++
	}
	if r.rows == 0 {
		return r.errorAt(r.head, "there are no edges below this header")
	}
	return nil
}

// isRowAfterAll decides on a line that begins like a comment. CSV has no comments, so
// programs put no quotes around a name such as //lib:a. The first doubtful line gets a note.
func (r *reader) isRowAfterAll(t *table) bool {
	cells := r.cells()
	switch {
	case !t.fits(cells):
		return false
	case r.isNode(cells[0].text):
		return true
	case isClearComment(r.line()):
		if r.isTable && r.skipped == 0 {
			r.skipped = r.start + 1
		}
		return false
	case !t.hasDoubtfulRow:
		t.hasDoubtfulRow = true
		r.draft.Note(build.Other, "line %d is read as an edge; if it is a comment, begin it with # and a space", r.lineNumber(r.start))
	}
	return true
}

// checkHeader rejects two columns with the same meaning.
func (r *reader) checkHeader(t table) error {
	seen := map[string]bool{}
	for _, c := range t.header {
		name := strings.ToLower(c.text)
		isEnd := strings.EqualFold(name, t.header[t.from].text) || strings.EqualFold(name, t.header[t.to].text)
		if seen[name] && (isEnd || r.file.Uses(name)) {
			return r.errorAt(c.offset, "two columns are called %s; remove or rename one", scan.Quote(c.text))
		}
		seen[name] = true
	}
	return nil
}

// fits reports whether a row has both ends of an edge, and no more cells than the header.
func (t table) fits(row []cell) bool {
	return len(row) > max(t.from, t.to) && len(row) <= len(t.header)
}

func (r *reader) addRow(t table) error {
	if err := r.splitRow(); err != nil {
		return err
	}
	row := r.row
	switch {
	case len(row) > len(t.header):
		const cause = "this row has more values than the header has columns; put quotes around a value that contains %s"
		return r.errorAt(row[len(t.header)].offset, cause, separatorNames[r.separator])
	case !t.fits(row):
		const cause = "this row has no value in the column %s; in this file the values are separated by %s"
		return r.errorAt(r.end, cause, scan.Quote(t.header[max(t.from, t.to)].text), separatorNames[r.separator])
	case slices.EqualFunc(row, t.header, func(a, b cell) bool { return a.text == b.text }):
		return r.errorAt(r.start, "the header is repeated here; remove it, or put each graph into a file of its own")
	}
	e, err := r.edgeBetween(row[t.from], row[t.to])
	if err != nil {
		return err
	}
	r.attributes = r.attributes[:0]
	for i, c := range row {
		if i != t.from && i != t.to {
			r.attributes = append(r.attributes, draft.Attribute{Key: t.header[i].text, Text: c.text, Offset: c.offset})
		}
	}
	if cost := r.draft.CostAmong(r.attributes); cost.Text != "" {
		r.attributes = append(r.attributes, r.withDecimalPoint(cost)) // The later value counts.
	}
	e.BothWays = strings.EqualFold(r.attributes.Get("type").Text, "undirected") // as Gephi writes it
	return r.draft.AddDescribedEdge(e, r.attributes, r.start)
}
