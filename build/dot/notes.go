package dot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Note tells of something in the file that may not mean what its author thought.
type Note struct {
	Topic Topic
	Text  string
}

// A Topic is what a note is about, so that a program can pick the notes that matter to it.
type Topic uint8

const (
	// Other is any topic not named here. Later releases may name more.
	Other Topic = iota
	// SplitName is for a word that looks like one name, but that DOT reads as two things.
	SplitName
	// NumericLabels is for edges that have no cost, but a label that looks like one.
	// [Options.CostAttribute] can make it the cost.
	NumericLabels
	// Layout is for an attribute that is often there only to shape a drawing: weight
	// or dir. Only the first graph of a file that needs the note has it.
	Layout
	// Invisible is for edges with style=invis that are left out. [Options.KeepInvisible] keeps them.
	Invisible
)

// Notes returns the notes that came with the digraph, each with its topic.
func (d *Digraph) Notes() []Note { return slices.Clone(d.notes) }

func (f *finisher) note(topic Topic, format string, args ...any) {
	f.digraph.notes = append(f.digraph.notes, Note{topic, fmt.Sprintf(format, args...)})
}

func (f *finisher) takeNotes() {
	f.noteEdges()
	if !f.options.IgnoreCosts && !f.options.CostsOnlyChoose {
		f.noteCosts()
	}
	f.noteNames()
	f.noteLayout()
	if isTrue(f.about["partial"].in(f.text)) {
		f.note(Other, "this file holds only some columns of a larger graph")
	}
}

func (f *finisher) noteEdges() {
	parallel := f.parallel
	if f.undirected {
		f.note(Other, "this graph is undirected, so each edge goes both ways and counts twice in m")
		parallel /= 2
	}
	if f.invisible > 0 {
		f.note(Invisible, "edges with style=invis only shape the drawing, and are left out (%d in all)", f.invisible)
	}
	if f.infinite > 0 {
		f.note(Other, "edges that cost infinity are left out (%d in all)", f.infinite)
	}
	if f.loops > 0 {
		f.note(Other, "loops are dropped (%d in all)", f.loops)
	}
	if parallel > 0 {
		f.note(Other, "of parallel edges only the cheapest is kept (%d dropped)", parallel)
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
		f.note(Other, "edges without the attribute %s each cost 1", scan.Quote(f.options.CostAttribute))
	case f.anyEdge(hasOnlyLabel):
		f.note(NumericLabels, "edges with a number for a label but no cost each cost 1")
	}
	if f.anyEdge(costsItsWeight) {
		f.note(Layout, "weight is taken as an edge's cost, though to Graphviz it only shapes the drawing")
	}
	if f.rounded {
		f.note(Other, "the costs are rounded to %d decimal places, so that every sum stays exact", f.digraph.decimals)
	}
}

func (f *finisher) noteNames() {
	switch pair := decode(f.numberPair); {
	case strings.Contains(pair, ","):
		f.note(SplitName, "%s is read as two nodes; put quotes round a name such as %s", pair, scan.Quote(pair))
	case pair != "":
		f.note(SplitName, "%s is read as a node and a port; if it is one name, put it in quotes", pair)
	}
	if f.splitName != "" {
		f.note(SplitName, "%s is read as two names; if it is one, put it in quotes", scan.Quote(decode(f.splitName)))
	}
	if f.arrowName != "" {
		f.note(SplitName, "%s is read as a name, since → is not an edge; write ->", scan.Quote(decode(f.arrowName)))
	}
}

func (f *finisher) noteLayout() {
	hasDir := func(misleading ...string) bool {
		return f.anyEdge(func(set *attributes) bool { return slices.Contains(misleading, set[dirAttribute].in(f.text)) })
	}
	switch {
	case f.undirected && hasDir("forward", "back"):
		f.note(Layout, "dir only adds an arrowhead; an edge a -- b still leads both ways")
	case !f.undirected && hasDir("back", "both", "none"):
		f.note(Layout, "dir only moves an arrowhead; an edge a -> b still leads from a to b, and not back")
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
