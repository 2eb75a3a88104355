package export

import (
	"github.com/jumpgraph/jumpgraph/export/style"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Options say what to show. The zero value shows the whole graph and no answer, so a
// file cannot give away a route that it was not given.
// An option has no effect on a format that lacks what it acts on.
type Options struct {
	// Route is drawn in bold, unless it is nil.
	Route *graph.Route
	// HasWaypoints says that Route had to pass some places. If a move is switched off in HTML, no other route then takes its place.
	HasWaypoints bool
	// DeadEnds are drawn in pale colours. With them and no Route, the title says that there is no route.
	DeadEnds []graph.Vertex
	// PuzzleOnly draws the world, the stones or the board without the graph.
	PuzzleOnly bool
	// Title replaces the summary above the figure.
	Title string
	// Print draws in black, white and grey.
	Print bool
	// Columns are the first and the last column to show, as the axis numbers them. Nil shows all.
	Columns *[2]int64
	// Plain leaves positions and scenery out of DOT, so that Graphviz lays the graph out.
	Plain bool
	// AllEdges draws every edge of a crowded graph, such as a level's, and not just the route's.
	AllEdges bool
	// Width is the figure's width in points of 1/72 inch. No text is then smaller than 6 points. With 0, the figure grows as needed.
	Width float64
	// Wrap cuts the figure into rows of this many columns. With 0, it is cut only where that is needed.
	Wrap int
	// Edits are cells to mark on a grid: as added if they contain a brick, and otherwise as removed.
	Edits []graph.Cell
	// Trail is drawn on a grid as the path of a play, with a dot on each point.
	Trail []graph.Point
	// Trace is drawn as 16:9 slides, in place of the Route. TikZ then has beamer overlays.
	Trace *graph.Trace
	// Steps are the first and the last step of the Trace to show. Nil shows all.
	Steps *[2]int

	// VertexStyle, EdgeStyle and CellStyle, which may be nil, set the colour and the label of any vertex, edge or cell
	// of a grid. They must give the same result each time. They have no effect on a Trace, or on the data formats.
	VertexStyle func(graph.Vertex) style.Style
	EdgeStyle   func(graph.Edge) style.Style
	CellStyle   func(graph.Cell) style.Style
	// Keys explain those styles in the legend.
	Keys []style.Key

	HideTitle   bool // leaves out the title
	HideLegend  bool // leaves out the legend
	HideScenery bool // leaves out the world, the stones or the board
	HideAxes    bool // leaves out the numbers of the columns and rows
	HideNames   bool // draws the vertices as dots
}
