package dot

import (
	"slices"
	"strings"
)

// Some edges of a file are no edges of its graph: those that only shape the drawing, and those that cost infinity.

// chooseEdges marks the attribute sets of the edges to keep, and counts the others.
func (f *finisher) chooseEdges() {
	edgesWith := make([]int32, f.edgeSets.length)
	for _, e := range f.edges.all() {
		edgesWith[e.set]++
	}
	f.used = make([]bool, f.edgeSets.length)
	for i, set := range f.edgeSets.all() {
		_, cost := f.costOf(set)
		switch {
		case f.isLayoutOnly(set):
			f.invisible += int(edgesWith[i])
		case isInfinity(cost):
			f.infinite += int(edgesWith[i])
		default:
			f.used[i] = edgesWith[i] > 0
		}
	}
}

func (f *finisher) keptEdges(yield func(*edge) bool) {
	for _, e := range f.edges.all() {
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

// isInfinity knows how Python, R, Java, JavaScript and C print it.
func isInfinity(cost string) bool {
	if cost == "" || isDigit(cost[0]) {
		return false
	}
	return slices.Contains([]string{"inf", "infinity", "∞"}, strings.ToLower(strings.TrimPrefix(cost, "+")))
}
