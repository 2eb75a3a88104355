package dot

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
)

// Some edges of a file are no edges of its graph: those that only shape the drawing, those that a comparison shows as lost, and those that cost infinity.

// chooseEdges marks the attribute sets of the edges to keep, and counts the others.
func (f *finisher) chooseEdges() {
	edgesWith := make([]int32, f.edgeSets.Len())
	for _, e := range f.edges.All() {
		edgesWith[e.set]++
	}
	f.used = make([]bool, f.edgeSets.Len())
	for i, set := range f.edgeSets.All() {
		_, cost := f.costOf(set)
		switch {
		case f.isOurExport() && set[lostAttribute].in(f.text) == "true":
			f.draft.Lost += int(edgesWith[i])
		case f.isLayoutOnly(set):
			f.draft.Invisible += int(edgesWith[i])
		case decimal.IsInfinity(cost):
			f.draft.Infinite += int(edgesWith[i])
		default:
			f.used[i] = edgesWith[i] > 0
		}
	}
}

func (f *finisher) keptEdges(yield func(*edge) bool) {
	for _, e := range f.edges.All() {
		if f.used[e.set] && !yield(e) {
			return
		}
	}
}

func (f *finisher) isLayoutOnly(set *attributes) bool {
	if f.options.KeepInvisible || !strings.Contains(set[styleAttribute].in(f.text), "invis") {
		return false
	}
	// Package export hides real edges to keep a level's picture clear. It gives each of those a kind.
	return !f.isOurExport() || set[kindAttribute] == absent
}

func (f *finisher) isOurExport() bool { return f.about["jumpgraph_format"] != absent }
