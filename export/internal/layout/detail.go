package layout

import (
	"errors"
	"fmt"
	"math"

	"github.com/jumpgraph/jumpgraph/graph"
)

// ErrTooLarge is wrapped by the error for a figure beyond the limits.
var ErrTooLarge = errors.New("the figure is too large to draw")

// Detail is how much of a figure is drawn. The larger the figure or the smaller its page, the less.
type Detail int

const (
	Labelled Detail = iota // vertices hold their names
	Dots                   // vertices are dots
	Sketch                 // no arrowheads, grid or mortar
	Bare                   // too large for a picture: positions only
)

// A detailLimit is the largest view that gets a Detail.
type detailLimit struct{ side, cells, vertices, edges int }

var detailLimits = [...]detailLimit{
	Labelled: {side: 48, cells: 48 * 48, vertices: 48 * 48, edges: 20_000},
	Dots:     {side: 420, cells: 30_000, vertices: 10_000, edges: 50_000},
	Sketch:   {side: 2_000, cells: 1_000_000, vertices: 100_000, edges: 300_000},
}

// explorerLimit is the largest view for the explorer.
var explorerLimit = detailLimit{side: 20_000, cells: 1_000_000, vertices: 20_000, edges: 100_000}

// chooseDetail picks the most detail that the size of the view allows.
func (f *Figure) chooseDetail() {
	vertices := f.measure()
	columns := f.columns()
	side := max(columns*f.slots.across, f.rows*f.slots.across)
	fits := func(most detailLimit) bool {
		return side <= most.side && columns*f.rows <= most.cells &&
			vertices <= most.vertices && f.edges <= most.edges
	}
	limit := detailLimits[Sketch]
	if f.medium.canZoom() {
		limit = explorerLimit
	}
	if !fits(limit) {
		f.Detail = Bare
		f.err = fmt.Errorf("%w: it has %d by %d cells, %d vertices and %d edges, "+
			"and the limits are %d cells a side, %d in all, %d vertices and %d edges",
			ErrTooLarge, columns, f.rows, vertices, f.edges, limit.side, limit.cells, limit.vertices, limit.edges)
		return
	}
	for !f.medium.canZoom() && !fits(detailLimits[f.Detail]) {
		f.Detail++
		if f.medium == Picture && f.isLevel() { // A level is wrapped, so only its area counts.
			side = f.rows
		}
	}
	f.err = f.checkCells()
	if f.medium == Editor { // Its rows must not come and go with each edit.
		return
	}
	if f.isLevel() {
		f.cropSky()
	}
	if f.Scene.Crowded {
		f.addRowsForCurves()
	}
	f.addRowsForTrail()
}

func (f *Figure) columns() int { return f.right - f.left + 1 }

// measure counts what will be drawn, and sets the number of rows.
func (f *Figure) measure() (vertices int) {
	f.rows = 1
	if f.Scene.Backdrop == graph.Grid {
		f.rows = f.Scene.Height
	}
	if f.stones != nil {
		const fewestRows = 6
		f.rows = fewestRows
	}
	f.addRowsForVertices()
	for v := range f.Vertices() {
		vertices++
		if !f.hidesEdges {
			f.edges += f.Graph.OutDegree(v)
		}
	}
	return vertices
}

func (f *Figure) addRowsForVertices() {
	if f.marksEnds() && f.Graph.HasStart() {
		f.rows = max(f.rows, f.Scene.Place(graph.Start).Y+1)
	}
	for v := range f.Vertices() {
		f.rows = max(f.rows, f.Scene.Place(v).Y+1)
	}
}

// checkCells refuses a scene in which one vertex would hide another.
func (f *Figure) checkCells() error {
	occupant := map[graph.Point]graph.Vertex{}
	for v := range f.Vertices() {
		if other, taken := occupant[f.pointOf(v)]; taken {
			return fmt.Errorf("the vertices %s and %s share the cell %v; the scene must give each its own",
				f.Graph.Name(other), f.Graph.Name(v), f.Scene.Place(v))
		}
		occupant[f.pointOf(v)] = v
	}
	return nil
}

// cropSky leaves out the empty rows at the top of a level, all but one.
func (f *Figure) cropSky() {
	isEmpty := func(y int) bool {
		for x := f.left; x <= f.right; x++ {
			if f.spriteAt(x, y) != noSprite {
				return false
			}
		}
		return true
	}
	const fewestRows = 5
	for f.rows > fewestRows && isEmpty(f.rows-1) && isEmpty(f.rows-2) {
		f.rows--
	}
	f.addRowsForVertices()
}

// addRowsForCurves makes room for flights, which go up into the sky above a level.
func (f *Figure) addRowsForCurves() {
	edges := f.Edges()
	if f.hidesEdges && !f.isSlide() {
		edges = f.RouteEdges()
	}
	for e := range edges {
		curve := bezier(f.sceneCurve(e))
		if curve == nil || !f.ShowsAnEnd(e) {
			continue
		}
		for _, p := range curve.samples(1) {
			f.rows = max(f.rows, int(math.Ceil(p.Y-0.1))+1)
		}
	}
}
