package layout

import "github.com/jumpgraph/jumpgraph/graph"

// Sizes of text, in points.
const (
	headingSize = 16
	legendSize  = 12
	axisSize    = 11
	nameSize    = 10
	margin      = 14
)

// A Figure is a view laid out on a page.
type Figure struct {
	*View
	Width, Height float64
	Detail        Detail

	detailSpec
	theme       theme
	looks       []look
	prices      []int64 // the one cost of each kind of move, or mixedPrices
	rows        int
	centres     []float64 // of the columns shown
	rowPitch    float64
	area        struct{ left, bottom, right, top float64 }
	firstRow    float64                     // the height of the middle of row 0
	zoom        float64                     // of the heading and the legend
	occupied    map[graph.Cell]graph.Vertex // nil where the figure is too large to steer round vertices
	labels      map[graph.Edge]Point
	legendLines [][]legendEntry
	tooLarge    error
	hidesEdges  bool
}

const mixedPrices = -1

// NewFigure lays a view out. A figure that can be zoomed keeps its labels at any size.
func NewFigure(view *View, zoomable bool) *Figure {
	f := &Figure{View: view, theme: screen, looks: assignLooks(view.Graph.Moves())}
	if view.Print {
		f.theme = paper
	}
	f.hidesEdges = view.Scene.Crowded && view.Solved() && !view.AllEdges && !zoomable
	f.chooseDetail(zoomable)
	f.findPrices()
	f.sizeCells()
	f.placeColumns()
	f.frame()
	f.placeLabels()
	return f
}

func (f *Figure) findPrices() {
	f.prices = make([]int64, len(f.looks))
	seen := make([]bool, len(f.looks))
	for e := range f.Graph.Edges() {
		if !seen[e.Move] {
			seen[e.Move] = true
			f.prices[e.Move] = e.Cost
		} else if f.prices[e.Move] != e.Cost {
			f.prices[e.Move] = mixedPrices
		}
	}
	for move := range f.prices {
		if !seen[move] {
			f.prices[move] = 1
		}
	}
}

// Scenery returns all that lies behind the graph: the page, the puzzle, the
// route's highlight, the heading and the legend. A Bare figure has none.
func (f *Figure) Scenery(highlight bool) []Shape {
	if f.Detail == Bare {
		return nil
	}
	shapes := []Shape{box(0, 0, f.Width, f.Height, white, "")}
	shapes = append(shapes, f.backdrop()...)
	if highlight {
		shapes = append(shapes, f.highlight()...)
	}
	shapes = append(shapes, f.marks()...)
	shapes = append(shapes, f.cellTexts()...)
	heading := label(pt(margin, f.Height/f.zoom-margin-headingSize/2), f.Heading(), headingSize, Left, f.theme.ink)
	for _, shape := range append(f.legend(), heading) {
		shapes = append(shapes, shape.scaled(f.zoom))
	}
	return shapes
}

// Shapes returns the whole figure, from the back to the front.
func (f *Figure) Shapes() []Shape {
	shapes := f.Scenery(true)
	var labels []Shape
	for e := range f.Edges() {
		if arrow := f.Arrow(e); !arrow.Hidden {
			shapes = append(shapes, arrow.Shapes()...)
			labels = append(labels, arrow.LabelShapes()...)
		}
	}
	shapes = append(shapes, labels...)
	for v := range f.Vertices() {
		shapes = append(shapes, f.Node(v).Shapes()...)
	}
	return shapes
}
