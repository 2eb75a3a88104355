package draft

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/simple"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Table is one graph of a file, with all its nodes and edges in file order.
type Table struct {
	// Line is where the graph begins.
	Line  int
	Notes []build.Note
	// costNotes are those of the notes that are about costs.
	costNotes []build.Note

	Names   Names
	Details Details
	// Start is [graph.NoVertex] if the file marks none.
	Start graph.Vertex
	Goals []graph.Vertex
	// HasGoal is set if the file says that its puzzle has a goal, which need not be among its nodes.
	HasGoal bool

	// The arcs of node v are Arcs[First[v]:First[v+1]], loops and parallel ones included.
	First []int32
	Arcs  []simple.Arc
	// Labels has the [Edge.Label] of each arc. It is nil if no arc has one.
	Labels []int32
	Kinds  []string

	// StartCost belongs to the marked start.
	StartCost int64
	Decimals  int
	// CostErr is the error that [Options.AllowBadCosts] let pass.
	CostErr error
}

// Details are what a file says about its nodes and edges beside their names. A reader
// may work them out only when it is asked, since most questions need none of them.
type Details interface {
	// Label returns a node's label on one line, or "".
	Label(graph.Vertex) string
	// WrittenLabel returns the label as it stands in the file.
	WrittenLabel(graph.Vertex) string
	// Alias returns the attribute name, or "".
	Alias(graph.Vertex) string
	// ShortNames returns texts that stand for the node if nothing else fits, such as its label's first line.
	ShortNames(graph.Vertex) []string
	Position(graph.Vertex) (graph.Point, bool)
	// EdgeLabel returns the text for an [Edge.Label].
	EdgeLabel(label int32) string
}

// Out returns the arcs that leave a node.
func (t *Table) Out(v graph.Vertex) []simple.Arc { return t.Arcs[t.First[v]:t.First[v+1]] }

// dropCosts makes every edge cost 1.
func (t *Table) dropCosts() {
	t.Decimals = 0
	t.StartCost = 0
	for i := range t.Arcs {
		t.Arcs[i].Cost = 1
	}
	t.Notes = slices.DeleteFunc(t.Notes, func(note build.Note) bool { return slices.Contains(t.costNotes, note) })
}

// countDropped counts the arcs that a graph cannot hold. A loop of negative cost is not
// counted, because the graph remembers it.
func (t *Table) countDropped() (loops, parallel int) {
	latestTail := slices.Repeat([]graph.Vertex{graph.NoVertex}, t.Names.Len()) // of the arcs into each node
	for from := range graph.Vertex(t.Names.Len()) {
		for _, a := range t.Out(from) {
			if a.To == from && a.Cost >= 0 {
				loops++
			}
			if a.To != from && latestTail[a.To] == from {
				parallel++
			}
			latestTail[a.To] = from
		}
	}
	return loops, parallel
}
