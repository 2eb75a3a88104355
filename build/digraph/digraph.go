// Package digraph has the puzzle that packages dot, edges and graphml read: a graph that is already written down.
//
// A [Digraph] has all nodes and edges of its file. Choose its start and its goals, and then call [Digraph.Build].
package digraph

import (
	"fmt"
	"iter"
	"slices"
	"sync"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/simple"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Digraph is one graph of a file, as it is written there.
//
// A place in it is a node's ID, or its attribute label or name. A text that fits two nodes is
// an error, and the prefix "id:" or "name:" then says which is meant. If a text fits no node in
// these ways, it may be the first line of one node's label, or in DOT one line of its ID.
type Digraph struct {
	// Start and Goals are places. They begin as the file marks them, and may be changed.
	Start string
	Goals []string

	table draft.Table
	// These indexes are made on first use. They are nil in the zero value.
	byAlias, byShortName func() map[string][]graph.Vertex
	edgeLabels           func() map[graph.Edge]int32
}

// Inputs turns the results of a reader into digraphs. It is only for the readers of this module.
func Inputs(tables []*draft.Table, err error) ([]build.Input[*Digraph], error) {
	var inputs []build.Input[*Digraph]
	for _, t := range tables {
		inputs = append(inputs, build.Input[*Digraph]{Puzzle: newDigraph(t), Line: t.Line, Notes: t.Notes})
	}
	return inputs, err
}

func newDigraph(t *draft.Table) *Digraph {
	d := &Digraph{table: *t}
	d.byAlias = sync.OnceValue(func() map[string][]graph.Vertex { return d.indexBy(d.aliases) })
	d.byShortName = sync.OnceValue(func() map[string][]graph.Vertex { return d.indexBy(t.Details.ShortNames) })
	d.edgeLabels = sync.OnceValue(d.indexEdgeLabels)
	if t.Start != graph.NoVertex {
		d.Start = d.placeOf(t.Start)
	}
	for _, goal := range t.Goals {
		d.Goals = append(d.Goals, d.placeOf(goal))
	}
	return d
}

// Order returns the number of nodes.
func (d *Digraph) Order() int { return d.table.Names.Len() }

func (d *Digraph) name(v graph.Vertex) string { return d.table.Names.Of(v) }

// arcs returns each arc with its tail.
func (d *Digraph) arcs(yield func(graph.Vertex, simple.Arc) bool) {
	var row []simple.Arc
	for from := range graph.Vertex(d.Order()) {
		row = d.table.Out(from, row)
		for _, a := range row {
			if !yield(from, a) {
				return
			}
		}
	}
}

// CostError returns the first error in the costs of the digraph's file, or nil.
// Only the reader's option AllowBadCosts lets a file with such an error be read.
func (d *Digraph) CostError() error { return d.table.CostErr }

// Nodes returns the names of all nodes in file order, whether or not the start reaches them.
func (d *Digraph) Nodes() []string {
	names := make([]string, d.Order())
	for v := range names {
		names[v] = d.name(graph.Vertex(v))
	}
	return names
}

// Edges returns the names at the two ends of every edge of the file. An undirected edge comes both ways.
func (d *Digraph) Edges() iter.Seq2[string, string] {
	return func(yield func(from, to string) bool) {
		for from, a := range d.arcs {
			if !yield(d.name(from), d.name(a.To)) {
				return
			}
		}
	}
}

// Kinds returns the two ends of every edge that has the attribute kind, and that kind.
func (d *Digraph) Kinds() iter.Seq2[[2]string, string] {
	return func(yield func(ends [2]string, kind string) bool) {
		for from, a := range d.arcs {
			if kind := d.table.Kinds[a.Move]; kind != draft.PlainKind && !yield([2]string{d.name(from), d.name(a.To)}, kind) {
				return
			}
		}
	}
}

// Sources returns the places of the nodes that no other node has an edge to.
func (d *Digraph) Sources() (places []string) {
	entered := make([]bool, d.Order())
	for from, a := range d.arcs {
		entered[a.To] = entered[a.To] || a.To != from
	}
	for v := range graph.Vertex(d.Order()) {
		if !entered[v] {
			places = append(places, d.placeOf(v))
		}
	}
	return places
}

// WhyNoMove implements [build.Puzzle].
func (d *Digraph) WhyNoMove(from, move string) string {
	found, err := d.locate(from)
	if found == nil {
		return err.Error()
	}
	v := found[0] // from is the name of a vertex, so the node with that ID is meant.
	leaving := slices.DeleteFunc(d.table.Out(v, nil), func(a simple.Arc) bool { return a.To == v })
	if len(leaving) == 0 {
		return "no edge leaves " + from
	}
	if !slices.ContainsFunc(leaving, func(a simple.Arc) bool { return d.table.Kinds[a.Move] == move }) {
		return fmt.Sprintf("no edge of kind %s leaves %s", move, from)
	}
	return ""
}

// WhyNoEdge implements [build.Puzzle].
func (d *Digraph) WhyNoEdge(from, to string) string {
	return fmt.Sprintf("there is no edge from %s to %s", from, to)
}
