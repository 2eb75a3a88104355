package dot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

func (f *finisher) note(topic build.Topic, format string, args ...any) {
	f.notes = append(f.notes, build.Note{Topic: topic, Text: fmt.Sprintf(format, args...)})
}

func (f *finisher) takeNotes() {
	f.noteEdges()
	if !f.options.IgnoreCosts && !f.options.CostsOnlyChoose {
		first := len(f.notes)
		f.noteCosts()
		for _, note := range f.notes[first:] {
			f.costNotes[note] = true
		}
	}
	f.noteNames()
	f.noteLayout()
	if isTrue(f.about["partial"].in(f.text)) {
		f.note(build.Other, "this file contains only some columns of a larger graph")
	}
}

func (f *finisher) noteEdges() {
	parallel := f.parallel
	if f.undirected {
		f.note(build.Other, "this graph is undirected, so each edge goes both ways and counts twice in m")
		parallel /= 2
	}
	if f.invisible > 0 {
		f.note(build.Invisible, "edges with style=invis only affect the layout, so they are left out (%d in all)", f.invisible)
	}
	if f.infinite > 0 {
		f.note(build.Other, "edges that cost infinity are left out (%d in all)", f.infinite)
	}
	if f.loops > 0 {
		f.note(build.Other, "self-loops are removed (%d in all)", f.loops)
	}
	if parallel > 0 {
		f.note(build.Other, "where several edges join the same two nodes, only the cheapest is kept (%d removed)", parallel)
	}
}

// anyEdge reports whether the attributes of some edge pass a test.
func (f *finisher) anyEdge(test func(*attributes) bool) bool {
	for i, set := range f.edgeSets.all() {
		if f.used[i] && test(set) {
			return true
		}
	}
	return false
}

func (f *finisher) noteCosts() {
	lacksCost := func(set *attributes) bool {
		_, text := f.costOf(set)
		return text == ""
	}
	hasOnlyLabel := func(set *attributes) bool {
		if set[labelAttribute] == absent {
			return false
		}
		_, err := parseDecimal(strings.TrimSpace(set[labelAttribute].in(f.text)))
		return err != errNotANumber && lacksCost(set)
	}
	costsItsWeight := func(set *attributes) bool {
		if set[weightAttribute] == absent {
			return false
		}
		a, text := f.costOf(set)
		return a == weightAttribute && text != "" && text != "1"
	}
	switch {
	case f.options.CostAttribute != "" && f.anyEdge(lacksCost):
		f.note(build.Other, "each edge that has no attribute %s costs 1", scan.Quote(f.options.CostAttribute))
	case f.anyEdge(hasOnlyLabel):
		f.note(build.NumericLabels, "some edges have a number as their label but no cost, so they cost 1")
	}
	if f.anyEdge(costsItsWeight) {
		f.note(build.Layout, "weight is used as an edge's cost, although in Graphviz it only affects the layout")
	}
	if f.rounded {
		f.note(build.Other, "the costs are rounded to %d decimal places, so that every sum stays exact", f.digraph.decimals)
	}
}

func (f *finisher) noteNames() {
	switch pair := decode(f.numberPair); {
	case strings.Contains(pair, ","):
		f.note(build.SplitName, "%s is read as two nodes; put quotes around a name such as %s", pair, scan.Quote(pair))
	case pair != "":
		f.note(build.SplitName, "%s is read as a node and a port; if it is one name, put it in quotes", pair)
	}
	if f.splitName != "" {
		f.note(build.SplitName, "%s is read as two names; if it is one, put it in quotes", scan.Quote(decode(f.splitName)))
	}
	if f.arrowName != "" {
		f.note(build.SplitName, "%s is read as a name, since → is not an edge; write ->", scan.Quote(decode(f.arrowName)))
	}
}

func (f *finisher) noteLayout() {
	hasDir := func(misleading ...string) bool {
		return f.anyEdge(func(set *attributes) bool { return slices.Contains(misleading, set[dirAttribute].in(f.text)) })
	}
	switch {
	case f.undirected && hasDir("forward", "back"):
		f.note(build.Layout, "dir only adds an arrowhead; an edge a -- b still leads both ways")
	case !f.undirected && hasDir("back", "both", "none"):
		f.note(build.Layout, "dir only moves an arrowhead; an edge a -> b still leads from a to b, and not back")
	}
}

// countDropped counts the edges that a graph cannot hold.
func (d *Digraph) countDropped() (loops, parallel int) {
	latestTail := slices.Repeat([]graph.Vertex{-1}, d.order()) // of the edges into each node
	for from := range graph.Vertex(d.order()) {
		for _, a := range d.out(from) {
			if a.To == from {
				loops++
			} else if latestTail[a.To] == from {
				parallel++
			}
			latestTail[a.To] = from
		}
	}
	return loops, parallel
}
