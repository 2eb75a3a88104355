package layout

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph"
)

// ErrTooLarge is wrapped by the error for a figure beyond the limits.
var ErrTooLarge = errors.New("the figure is too large to draw")

// Detail is how much of a figure is drawn. The larger the figure, the less.
type Detail int

const (
	Labelled Detail = iota // vertices hold their names
	Dots                   // vertices are dots
	Sketch                 // no arrowheads, grid or mortar
	Bare                   // too large for a picture: positions only
)

// A level is the largest view that gets a Detail, and the sizes in points that it is drawn with.
type level struct {
	side, cells, vertices, edges int
	cell, radius, pen, arrowhead float64
}

var levels = [...]level{
	Labelled: {side: 48, cells: 48 * 48, vertices: 48 * 48, edges: 20_000, cell: 64, radius: 15, pen: 1.7, arrowhead: 9},
	Dots:     {side: 420, cells: 30_000, vertices: 10_000, edges: 50_000, cell: 20, radius: 3.4, pen: 1, arrowhead: 4.6},
	Sketch:   {side: 2_000, cells: 1_000_000, vertices: 100_000, edges: 300_000, cell: 6, radius: 1.2, pen: 0.5},
	Bare:     {cell: 6, radius: 1.2, pen: 0.5},
}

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

	level
	theme      theme
	looks      []look
	prices     []int64 // the one cost of each kind of move, or mixedPrices
	rows       int
	centres    []float64 // of the columns shown
	rowPitch   float64
	area       struct{ left, bottom, right, top float64 }
	firstRow   float64 // the height of the middle of row 0
	legendTop  float64
	occupied   map[graph.Cell]graph.Vertex // nil where the figure is too large to steer round vertices
	labels     map[graph.Edge]Point
	tooLarge   error
	hidesEdges bool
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

// TooLarge returns why the figure cannot be a picture, or nil if it can.
func (f *Figure) TooLarge() error { return f.tooLarge }

func (f *Figure) chooseDetail(zoomable bool) {
	var vertices, edges int
	if f.rows = 1; f.Scene.Backdrop == graph.Grid {
		f.rows = max(f.Scene.Height, f.Scene.Place(graph.Start).Y+1)
	}
	for v := range f.Vertices() {
		vertices, f.rows = vertices+1, max(f.rows, f.Scene.Place(v).Y+1)
		if !f.hidesEdges {
			edges += f.Graph.OutDegree(v)
		}
	}
	columns := f.right - f.left + 1
	fits := func(l level) bool {
		return max(columns, f.rows) <= l.side && columns*f.rows <= l.cells && vertices <= l.vertices && edges <= l.edges
	}
	for f.Detail < Bare && !fits(levels[f.Detail]) {
		f.Detail++
	}
	limit := levels[Sketch]
	if zoomable {
		limit = level{side: 20_000, cells: 1_000_000, vertices: 20_000, edges: 100_000}
		if f.Detail = Bare; fits(limit) {
			f.Detail = Labelled
		}
	}
	if f.level = levels[f.Detail]; f.Detail == Bare {
		f.tooLarge = fmt.Errorf("%w: it has %d by %d cells, %d vertices and %d edges, and the limits are %d cells a side, %d in all, %d vertices and %d edges",
			ErrTooLarge, columns, f.rows, vertices, edges, limit.side, limit.cells, limit.vertices, limit.edges)
		return
	}

	if f.Detail < Sketch {
		f.occupied = make(map[graph.Cell]graph.Vertex, vertices)
		for v := range f.Vertices() {
			f.occupied[f.Scene.Place(v)] = v
		}
	}
	if f.Scene.Crowded { // Flights go up into the sky.
		for e := range f.Edges() {
			if f.hidesEdges && !f.Taken(e) {
				continue
			}
			for _, p := range f.sceneCurve(e) {
				f.rows = max(f.rows, int(math.Ceil(p.Y))+1)
			}
		}
	}
}

func (f *Figure) findPrices() {
	f.prices = make([]int64, len(f.looks))
	seen := make([]bool, len(f.looks))
	for e := range f.Graph.Edges() {
		if !seen[e.Move] {
			seen[e.Move], f.prices[e.Move] = true, e.Cost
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

// sizeCells makes the vertices large enough for their names, and the cells for the vertices.
func (f *Figure) sizeCells() {
	if f.Detail == Labelled {
		for v := range f.Vertices() {
			f.radius = max(f.radius, TextWidth(f.shortName(v), nameSize)/2+3.5)
		}
		f.cell = max(f.cell, 2*f.radius+30)
	}
	f.rowPitch = f.cell
	switch f.Scene.Backdrop {
	case graph.Bands:
		f.rowPitch = 0.9 * f.cell
	case graph.Strip:
		for x := f.left; x <= f.right && f.Detail < Sketch; x++ {
			f.cell = max(f.cell, 1.25*f.rowPitch, TextWidth(f.Scene.Caption(x), f.captionSize())+8)
		}
		f.rowPitch = min(f.cell, 1.1*f.rowPitch)
	case graph.Blank:
		f.cell, f.rowPitch = f.cell+0.6*levels[f.Detail].cell, 1.25*levels[f.Detail].cell
	}
}

func (f *Figure) captionSize() float64 {
	if f.Detail == Labelled {
		return legendSize
	}
	return nameSize
}

func (f *Figure) columnLabel(x int) string { return strconv.FormatInt(f.Scene.Column(x), 10) }

// placeColumns spaces the columns by their numbers, but on a logarithmic scale:
// a far stone must look far, and still be on the page.
func (f *Figure) placeColumns() {
	f.area.left = margin
	switch f.Scene.Backdrop {
	case graph.Grid:
		f.area.left += TextWidth(strconv.Itoa(f.rows), axisSize) + 6
	case graph.Bands, graph.Strip:
		f.area.left += max(TextWidth(f.Scene.Axes[0], axisSize), TextWidth(f.Scene.Axes[1], axisSize)) + 8
	}

	pad := func(x int) float64 {
		if f.Scene.Backdrop != graph.Bands {
			return f.cell / 2
		}
		if f.Detail > Labelled {
			return 0.6 * f.cell
		}
		return max(0.6*f.cell, TextWidth(f.columnLabel(x), axisSize)/2+4)
	}
	f.centres = make([]float64, f.right-f.left+1)
	f.centres[0] = f.area.left + pad(f.left)
	for i := 1; i < len(f.centres); i++ {
		pitch := f.cell
		if x := f.left + i; f.Scene.Backdrop == graph.Bands {
			gap := float64(f.Scene.Column(x) - f.Scene.Column(x-1))
			pitch = max(f.cell*min(1+0.3*math.Log2(gap), 2), pad(x-1)+pad(x)-0.2*f.cell)
		}
		f.centres[i] = f.centres[i-1] + pitch
	}
	f.area.right = f.centres[len(f.centres)-1] + pad(f.right)
}

// frame stacks the legend, the axis, the drawing and the heading, from the bottom up.
func (f *Figure) frame() {
	const narrowest = 330
	f.Width = math.Ceil(max(f.area.right, margin+TextWidth(f.Heading(), headingSize), narrowest) + margin)
	f.legendTop = margin + float64(len(f.legendLines()))*legendPitch
	f.area.bottom = f.legendTop + 28
	below, above := f.rowPitch/2, f.rowPitch/2
	switch {
	case f.Scene.Backdrop == graph.Strip && !f.PuzzleOnly:
		below, above = f.stripHeight()+f.radius+10, 1.05*f.rowPitch
	case f.Scene.Backdrop == graph.Strip:
		below, above = f.stripHeight()+f.radius+10, f.radius+4
	case f.Scene.Backdrop == graph.Blank:
		f.area.bottom, below, above = f.legendTop, 0.85*f.rowPitch, 0.85*f.rowPitch
	}
	f.firstRow = f.area.bottom + below
	f.area.top = f.firstRow + float64(f.rows-1)*f.rowPitch + above
	f.Height = math.Ceil(f.area.top + 12 + headingSize + margin)
}

func (f *Figure) stripHeight() float64 { return 2.6 * f.captionSize() }

// at returns the place on the page of a point of the scene.
func (f *Figure) at(p graph.Point) Point {
	i := min(max(int(math.Round(p.X))-f.left, 0), len(f.centres)-1)
	return pt(f.centres[i]+(p.X-float64(f.left+i))*f.cell, f.firstRow+p.Y*f.rowPitch)
}

func (f *Figure) centre(v graph.Vertex) Point { return f.at(f.Scene.Place(v).Point()) }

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
	shapes = append(shapes, label(pt(margin, f.Height-margin-headingSize/2), f.Heading(), headingSize, Left, f.theme.ink))
	return append(shapes, f.legend()...)
}

// Shapes returns the whole figure, from the back to the front.
func (f *Figure) Shapes() []Shape {
	shapes := f.Scenery(true)
	var labels []Shape
	for e := range f.Edges() {
		if arrow := f.Arrow(e); !arrow.Hidden {
			shapes, labels = append(shapes, arrow.Shapes()...), append(labels, arrow.LabelShapes()...)
		}
	}
	shapes = append(shapes, labels...)
	for v := range f.Vertices() {
		shapes = append(shapes, f.Node(v).Shapes()...)
	}
	return shapes
}
