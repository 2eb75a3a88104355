package layout

import (
	"errors"
	"fmt"
	"math"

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

// A detailSpec is the largest view that gets a Detail, and the sizes in points that it is drawn with.
type detailSpec struct {
	side, cells, vertices, edges int
	cell, radius, pen, arrowhead float64
}

var detailSpecs = [...]detailSpec{
	Labelled: {side: 48, cells: 48 * 48, vertices: 48 * 48, edges: 20_000, cell: 64, radius: 15, pen: 1.7, arrowhead: 9},
	Dots:     {side: 420, cells: 30_000, vertices: 10_000, edges: 50_000, cell: 20, radius: 3.4, pen: 1, arrowhead: 4.6},
	Sketch:   {side: 2_000, cells: 1_000_000, vertices: 100_000, edges: 300_000, cell: 6, radius: 1.2, pen: 0.5},
	Bare:     {cell: 6, radius: 1.2, pen: 0.5},
}

// TooLarge returns why the figure cannot be a picture, or nil if it can.
func (f *Figure) TooLarge() error { return f.tooLarge }

// zoomableLimit is the largest view for a figure that can be zoomed, which is always Labelled.
var zoomableLimit = detailSpec{side: 20_000, cells: 1_000_000, vertices: 20_000, edges: 100_000}

// chooseDetail picks the most detail that the size of the view allows.
func (f *Figure) chooseDetail(zoomable bool) {
	vertices, edges := f.measure()
	columns := f.right - f.left + 1
	fits := func(most detailSpec) bool {
		return max(columns, f.rows) <= most.side && columns*f.rows <= most.cells &&
			vertices <= most.vertices && edges <= most.edges
	}
	limit := detailSpecs[Sketch]
	if zoomable {
		limit = zoomableLimit
	}
	switch {
	case !fits(limit):
		f.Detail = Bare
	case !zoomable:
		for !fits(detailSpecs[f.Detail]) {
			f.Detail++
		}
	}
	f.detailSpec = detailSpecs[f.Detail]
	if f.Detail == Bare {
		f.tooLarge = fmt.Errorf("%w: it has %d by %d cells, %d vertices and %d edges, "+
			"and the limits are %d cells a side, %d in all, %d vertices and %d edges",
			ErrTooLarge, columns, f.rows, vertices, edges, limit.side, limit.cells, limit.vertices, limit.edges)
		return
	}

	if f.Detail < Sketch {
		f.occupied = make(map[graph.Cell]graph.Vertex, vertices)
		for v := range f.Vertices() {
			f.occupied[f.Scene.Place(v)] = v
		}
	}
	if f.Scene.Crowded {
		f.addRowsForCurves()
	}
}

// measure counts what will be drawn, and sets the number of rows.
func (f *Figure) measure() (vertices, edges int) {
	f.rows = 1
	if f.Scene.Backdrop == graph.Grid {
		f.rows = max(f.Scene.Height, f.Scene.Place(graph.Start).Y+1)
	}
	for v := range f.Vertices() {
		vertices++
		f.rows = max(f.rows, f.Scene.Place(v).Y+1)
		if !f.hidesEdges {
			edges += f.Graph.OutDegree(v)
		}
	}
	return vertices, edges
}

// addRowsForCurves makes room for flights, which go up into the sky above a level.
func (f *Figure) addRowsForCurves() {
	for e := range f.Edges() {
		if f.hidesEdges && !f.Taken(e) {
			continue
		}
		for _, p := range f.sceneCurve(e) {
			f.rows = max(f.rows, int(math.Ceil(p.Y))+1)
		}
	}
}
