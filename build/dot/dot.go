// Package dot builds a graph from Graphviz's DOT language.
//
// It reads what Graphviz reads, to the same nodes and edges. In an undirected graph each
// edge goes both ways. An edge costs its attribute cost, else weight, else 1, and
// its kind of move is its attribute kind. Costs may have decimals: see [graph.Graph.Decimals].
// The attributes start=true and goal=true mark nodes, and label and pos serve pictures.
// An edge that costs inf is no edge, and nor is one with style=invis.
// Package export writes the same, so what it wrote reads back whole.
package dot

import (
	"fmt"
	"iter"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/internal/simple"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Digraph is one graph of a DOT file, as it is written there.
//
// A place in it is a node's ID, or its attribute label or name. A text that fits two nodes is
// an error, and the prefix "id:" or "name:" then says which is meant.
type Digraph struct {
	// Start and Goals are places. They begin as the file marks them, and may be changed.
	Start string
	Goals []string

	nodeTable
	// The arcs of node v are arcs[first[v]:first[v+1]]: in file order, loops and parallel ones included.
	first []int32
	arcs  []simple.Arc
	kinds []string

	// arcLabels has an entry for each arc, or is nil if no arc has a label.
	arcLabels []value
	keptArcs  func() map[graph.Edge]int32

	markedStart string
	startCost   int64 // of the marked start
	decimals    int
	hasGoal     bool
	// costErr is what CostError returns.
	costErr error
}

func (d *Digraph) out(v graph.Vertex) []simple.Arc { return d.arcs[d.first[v]:d.first[v+1]] }

// Nodes returns the names of all nodes in file order, whether or not the start reaches them.
func (d *Digraph) Nodes() []string {
	names := make([]string, d.order())
	for v := range names {
		names[v] = d.name(graph.Vertex(v))
	}
	return names
}

// Edges returns the names at the two ends of every edge of the file. An undirected edge comes both ways.
func (d *Digraph) Edges() iter.Seq2[string, string] {
	return func(yield func(from, to string) bool) {
		for from := range graph.Vertex(d.order()) {
			for _, a := range d.out(from) {
				if !yield(d.name(from), d.name(a.To)) {
					return
				}
			}
		}
	}
}

// Kinds returns the two ends of every edge that has the attribute kind, and that kind.
func (d *Digraph) Kinds() iter.Seq2[[2]string, string] {
	return func(yield func(ends [2]string, kind string) bool) {
		for from := range graph.Vertex(d.order()) {
			for _, a := range d.out(from) {
				if kind := d.kinds[a.Move]; kind != plainKind && !yield([2]string{d.name(from), d.name(a.To)}, kind) {
					return
				}
			}
		}
	}
}

// plainKind is that of an edge without the attribute.
const plainKind = "edge"

// Sources returns the places of the nodes that no other node has an edge to.
func (d *Digraph) Sources() (places []string) {
	entered := make([]bool, d.order())
	for from := range graph.Vertex(d.order()) {
		for _, a := range d.out(from) {
			entered[a.To] = entered[a.To] || a.To != from
		}
	}
	for v := range graph.Vertex(d.order()) {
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
	leaving := slices.DeleteFunc(slices.Clone(d.out(v)), func(a simple.Arc) bool { return a.To == v })
	if len(leaving) == 0 {
		return "no edge leaves " + from
	}
	if !slices.ContainsFunc(leaving, func(a simple.Arc) bool { return d.kinds[a.Move] == move }) {
		return fmt.Sprintf("no edge of kind %s leaves %s", move, from)
	}
	return ""
}

// WhyNoEdge implements [build.Puzzle].
func (d *Digraph) WhyNoEdge(from, to string) string {
	return fmt.Sprintf("there is no edge from %s to %s", from, to)
}
