package layout

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Figure is a view laid out on a page.
//
// The drawing is first laid out as one strip, from 0,0 at its bottom left. That is cut
// into panels of whole columns, which the page holds one below the other.
type Figure struct {
	*View
	Width, Height float64
	Detail        Detail
	Panels        []Panel
	// Omitted names what a set width left no room for, if a reader needs it.
	Omitted string

	medium Medium
	sizes
	theme      theme
	looks      []look
	prices     []int64 // the one cost of each kind of move, or mixedPrices if it has several or none
	hidesEdges bool
	stones     map[int]bool // the columns that hold one; nil if all do

	rows      int
	slots     slotGrid
	edges     int        // that are drawn
	positions *positions // nil unless the graph's own are used
	strip     strip
	perPanel  int // columns

	router      *router
	labels      map[graph.Edge]Point // in the strip
	goalCells   map[graph.Cell]bool  // of the vertices; made when first needed
	stamps      map[stampKind]Shape
	heading     []string
	legendLines [][]legendEntry
	err         error
}

// A Medium is what a figure is for.
type Medium uint8

const (
	// Picture is looked at whole, so a wide level is wrapped.
	Picture Medium = iota
	// Graphviz is the same, but stays in one piece unless it is asked to be wrapped.
	Graphviz
	// Explorer can be zoomed, so it keeps its names and its edges at any size.
	Explorer
	// Document is for a page of text, so it has a width even if none is given.
	Document
	// Editor is like Explorer, but is drawn anew after each edit, and so holds every cell that can be edited.
	Editor
)

func (m Medium) canZoom() bool { return m == Explorer || m == Editor }

const mixedPrices = -1

// NewFigure lays a view out.
func NewFigure(view *View, medium Medium) *Figure {
	f := newUnroutedFigure(view, medium)
	if f.Detail < Sketch && !view.Plain {
		f.router = newRouter(f)
		f.placeLabels()
	}
	return f
}

// Omitted returns [Figure.Omitted] without the work on the edges.
func Omitted(view *View, medium Medium) string { return newUnroutedFigure(view, medium).Omitted }

func newUnroutedFigure(view *View, medium Medium) *Figure {
	f := &Figure{View: view, slots: slotGrid{1, 1}, medium: medium, theme: screen, looks: assignLooks(view.Graph.Moves())}
	if view.Print {
		f.theme = paper
	}
	if f.isSlide() { // The search must stand out from the puzzle.
		f.theme.brick = f.theme.quietBrick
	}
	f.hidesEdges = view.ShowsOnlyRoute() && medium != Explorer
	if medium == Editor {
		f.hidesEdges = view.Scene.Crowded
		f.spreadStones()
	}
	if view.Plain { // Another program lays it out, and needs only the styles.
		f.sizes = sizes{pen: 1.7, arrowhead: 9, ringGap: GraphvizRingGap, nameSize: 10}
		return f
	}
	if g := view.Graph; g.Scene() == nil && view.Columns == nil && isMostlyTwoWay(g) {
		f.View = view.withScene(layered(g, columnsByDepth(g)))
	}
	f.slots = f.findSlots()
	f.chooseDetail()
	f.findPrices()
	f.positions = f.findPositions()
	f.arrange()
	f.frame()
	f.checkPage()
	f.stamps = map[stampKind]Shape{}
	return f
}

// Err returns why the figure cannot be drawn, or nil if it can.
func (f *Figure) Err() error { return f.err }

func (f *Figure) checkPage() {
	const largestArea = 200e6 // square points, and so pixels at the least
	isSet := f.Options.Width > 0 || f.medium == Document
	isTooLarge := f.medium == Picture && f.Width*f.Height > largestArea || isSet && f.Height > LongestPage
	if isTooLarge && f.err == nil {
		f.err = fmt.Errorf("%w: its page would be %.0f by %.0f in", ErrTooLarge, f.Width/72, f.Height/72)
	}
}

func (f *Figure) findPrices() {
	f.prices = slices.Repeat([]int64{mixedPrices}, len(f.looks))
	seen := make([]bool, len(f.looks))
	for e := range f.Graph.Edges() {
		if !seen[e.Move] {
			seen[e.Move] = true
			f.prices[e.Move] = e.Cost
		} else if f.prices[e.Move] != e.Cost {
			f.prices[e.Move] = mixedPrices
		}
	}
}

// isDrawn reports whether an edge of the view is.
func (f *Figure) isDrawn(e graph.Edge) bool { return !f.hidesEdges || f.Taken(e) }

// A Layer is some of a figure, from the back to the front.
type Layer struct {
	Shapes []Shape
	Arrows []Arrow
	Nodes  []Node
}

// Flat returns the layer as plain shapes.
func (l Layer) Flat() []Shape {
	shapes := flatten(l.Shapes)
	var labels []Shape
	for _, arrow := range l.Arrows {
		shapes = append(shapes, arrow.Shapes()...)
		labels = append(labels, arrow.LabelShapes()...)
	}
	shapes = append(shapes, labels...)
	for _, node := range l.Nodes {
		shapes = append(shapes, node.Shapes()...)
	}
	return shapes
}

// Backdrop returns the puzzle and the axes in one panel.
func (f *Figure) Backdrop(p Panel) Layer {
	layer := Layer{Nodes: f.markedEnds(p)}
	for _, part := range []func(Panel) []Shape{f.scenery, f.axes, f.marks, f.editMarks} {
		shapes := part(p)
		layer.Shapes = slices.Grow(layer.Shapes, len(shapes))
		for _, shape := range shapes {
			layer.Shapes = append(layer.Shapes, shape.moved(p.shift))
		}
	}
	layer.Shapes = append(layer.Shapes, f.trail(p)...)
	return layer
}

// Lettering returns the text in the cells of one panel. It is best drawn over the edges.
func (f *Figure) Lettering(p Panel) (layer Layer) {
	for _, shape := range f.cellTexts(p) {
		layer.Shapes = append(layer.Shapes, shape.moved(p.shift))
	}
	return layer
}

// AllLettering returns that of every panel.
func (f *Figure) AllLettering() (shapes []Shape) {
	for _, p := range f.Panels {
		shapes = append(shapes, f.Lettering(p).Shapes...)
	}
	return shapes
}

// Scenery returns all that lies behind the graph: the page, the puzzle, the
// route's highlight, the heading and the legend. A Bare figure has none.
func (f *Figure) Scenery(highlight bool) []Shape {
	if f.Detail == Bare {
		return nil
	}
	return append(f.background(highlight), f.AllLettering()...)
}

func (f *Figure) background(highlight bool) []Shape {
	shapes := []Shape{box(0, 0, f.Width, f.Height, white, "")}
	for _, p := range f.Panels {
		shapes = append(shapes, f.Backdrop(p).Flat()...)
	}
	if highlight {
		for e := range f.RouteEdges() {
			shapes = append(shapes, f.Highlight(e)...)
		}
	}
	return append(shapes, f.Captions().Flat()...)
}

// Shapes returns the whole figure, from the back to the front.
func (f *Figure) Shapes() []Shape {
	var graph Layer
	for e := range f.Edges() {
		if f.isDrawn(e) {
			graph.Arrows = append(graph.Arrows, f.Arrow(e))
		}
	}
	for v := range f.Vertices() {
		graph.Nodes = append(graph.Nodes, f.Node(v))
	}
	return slices.Concat(f.background(true), graph.Flat(), f.AllLettering())
}
