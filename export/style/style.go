// Package style has the types with which a program changes the look of single vertices, edges and cells in an export.
// Package shade makes such styles from the answers of package analyze.
package style

// A Style changes how one part of a figure is drawn. The zero value changes nothing.
type Style struct {
	// Color fills a vertex, draws an edge, or frames a cell. It is written "#RRGGBB".
	Color string
	// Label is written in a vertex instead of its name, or beside an edge instead of its cost, if there is room.
	Label string
	// Bold makes the line thicker. A cell that is not bold is also tinted. A bold edge is drawn even in a game level, where most edges are left out.
	Bold bool
	// Lost draws a vertex or an edge pale, as something that is no longer in the graph. In DOT it gets lost=true.
	Lost bool
	// Crossed draws a cross on a vertex or an edge.
	Crossed bool
}

// A Key is an entry of the legend, which explains a style.
type Key struct {
	Text   string
	Sample Sample
	Style  Style
	// Scale, unless it is nil, is drawn instead of a sample.
	Scale *Scale
}

// A Sample is what a [Key] shows in its style.
type Sample uint8

const (
	Vertex Sample = iota
	Edge
	Cell
)

// A Scale is a row of colours that stand for the numbers from Low to High.
type Scale struct {
	Low, High string
	Colors    []string
}
