package dot

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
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
)

// Notes returns the notes that came with the digraph, each with its topic.
func (d *Digraph) Notes() []Note { return slices.Clone(d.notes) }

func (w *walker) note(topic Topic, format string, args ...any) {
	w.digraph.notes = append(w.digraph.notes, Note{topic, fmt.Sprintf(format, args...)})
}

func (w *walker) takeNotes() {
	loops, parallel := w.digraph.countDropped()
	if loops > 0 {
		w.note(Other, "loops are dropped (%d in all)", loops)
	}
	if parallel > 0 {
		w.note(Other, "of parallel edges only the cheapest is kept (%d dropped)", parallel)
	}
	w.noteMissingCosts()
	if w.numPort != "" {
		w.note(SplitName, "%s is read as a node and a port; if it is one name, put it in quotes", w.numPort)
	}
	if w.src.split != "" {
		w.note(SplitName, "%s is read as two names; if it is one, put it in quotes", scan.Quote(w.src.split))
	}
	if slices.ContainsFunc(w.edges, func(e edge) bool { return e.attrs.arrowAtTail }) {
		w.note(Other, "dir only moves an arrowhead; an edge a -> b still leads from a to b, and not back")
	}
	if isTrue(w.graph["partial"]) {
		w.note(Other, "this file holds only some columns of a larger graph")
	}
}

func (w *walker) noteMissingCosts() {
	lacksCost := func(e edge) bool { return e.attrs.costs == [2]string{} }
	hasOnlyLabel := func(e edge) bool { return lacksCost(e) && e.attrs.label != "" && isNumber(e.attrs.label) }
	switch {
	case w.options.IgnoreCosts:
	case w.options.CostAttribute != "" && slices.ContainsFunc(w.edges, lacksCost):
		w.note(Other, "edges without the attribute %s each cost 1", scan.Quote(w.options.CostAttribute))
	case slices.ContainsFunc(w.edges, hasOnlyLabel):
		w.note(NumericLabels, "edges with a number for a label but no cost each cost 1")
	}
}

// countDropped counts the edges that a graph cannot hold.
func (d *Digraph) countDropped() (loops, parallel int) {
	latestTail := slices.Repeat([]int{-1}, len(d.names)) // of the edges into each node
	for from, arcs := range d.out {
		for _, a := range arcs {
			if int(a.to) == from {
				loops++
			} else if latestTail[a.to] == from {
				parallel++
			}
			latestTail[a.to] = from
		}
	}
	return loops, parallel
}
