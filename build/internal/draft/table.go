package draft

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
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

	// The row of node v is rows[first[v]:first[v+1]].
	first []int32
	rows  []packedArc
	codes codebook
	// IsSimple reports that there are no loops and no parallel arcs.
	IsSimple bool
	Kinds    []string

	// StartCost belongs to the marked start.
	StartCost int64
	Decimals  int
	// hasNoCosts makes every edge cost 1.
	hasNoCosts bool
	// CostErr is the error that [Options.AllowBadCosts] let pass.
	CostErr error
}

// Details are what a file says about its nodes and edges beside their names. A reader
// may work them out only when it is asked, since most questions need none of them.
type Details interface {
	// Nodes returns how many nodes, from the first on, may have any.
	Nodes() int
	// Label returns a node's label on one line, or "".
	Label(graph.Vertex) string
	// WrittenLabel returns the label as it stands in the file.
	WrittenLabel(graph.Vertex) string
	// Alias returns the attribute name, or "".
	Alias(graph.Vertex) string
	// ShortNames returns texts that stand for the node if nothing else fits, such as its label's first line.
	ShortNames(graph.Vertex) []string
	Position(graph.Vertex) (graph.Point, bool)
	// EdgeLabel returns the text for an [Traits.Label].
	EdgeLabel(label int32) string
}

// dropCosts makes every edge cost 1.
func (t *Table) dropCosts() {
	t.Decimals = 0
	t.StartCost = 0
	t.hasNoCosts = true
	t.Notes = slices.DeleteFunc(t.Notes, func(note build.Note) bool { return slices.Contains(t.costNotes, note) })
}
