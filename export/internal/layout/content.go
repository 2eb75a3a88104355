package layout

import (
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Medium is what a figure is for.
type Medium uint8

const (
	// Picture is seen as a whole, so a wide level is wrapped.
	Picture Medium = iota
	// Graphviz is like Picture, but stays in one piece unless the options wrap it.
	Graphviz
	// Explorer can be zoomed, so it keeps its names and its edges at any size.
	Explorer
	// Document is for a page of text, so it has a width even if none is given.
	Document
	// Editor is like Explorer, but is drawn again after each edit, and shows every cell that can be edited.
	Editor
)

func (m Medium) canZoom() bool { return m == Explorer || m == Editor }

// Content is what a view comes to in one medium. It has no lengths yet.
type Content struct {
	*View
	Medium     Medium
	HidesEdges bool         // only the route's edges are drawn
	Stones     map[int]bool // the columns of a river that have a stone; nil if all do
	Rows       int
	EdgeCount  int // the edges that are drawn, or 0 if HidesEdges

	// Vertices that share a cell are arranged in slots, this many across and down. There are never more down than across.
	SlotsAcross, slotsDown int
}

// newContent also returns the most detail that a view of this size can have.
func newContent(view *View, medium Medium) (*Content, Detail, error) {
	c := &Content{View: view, Medium: medium, HidesEdges: view.ShowsOnlyRoute() && medium != Explorer}
	if medium == Editor {
		c.HidesEdges = view.Scene.Crowded
		c.View, c.Stones = spreadStones(view)
	}
	if g := view.Graph; g.Scene() == nil && view.Columns == nil && isMostlyTwoWay(g) {
		c.View = view.withScene(layered(g, columnsByDepth(g)))
	}
	c.SlotsAcross, c.slotsDown = countSlots(c.View)

	rows := 1
	if c.Scene.Backdrop == graph.Grid {
		rows = c.Scene.Height
	} else if c.Stones != nil {
		rows = 6 // This leaves room for the jumps that edits may add.
	}
	vertexRows := c.rowsOfVertices()
	c.Rows = max(rows, vertexRows)
	vertices := 0
	for v := range c.Vertices() {
		vertices++
		if !c.HidesEdges {
			c.EdgeCount += c.Graph.OutDegree(v)
		}
	}
	detail, err := c.mostDetail(vertices)
	if err != nil {
		return c, detail, err
	}
	if medium != Editor { // Its rows must not come and go with each edit.
		c.Rows = max(c.rowsOfScenery(), vertexRows, c.rowsOfPaths())
	}
	return c, detail, c.checkCells()
}

// IsSlide reports whether the figure is part of a slide, and so is seen from the back of a room.
func (c *Content) IsSlide() bool { return c.Trace != nil && !c.Medium.canZoom() }

// IsDrawn reports whether an edge of the view is drawn.
func (c *Content) IsDrawn(e graph.Edge) bool { return !c.HidesEdges || c.StandsOut(e) }

// MarksEnds reports whether the start and the goals are marked on a puzzle without its graph.
// The editor shows a puzzle alone only while that has no start.
func (c *Content) MarksEnds() bool { return c.PuzzleOnly && c.Medium != Editor }

// HasAxes reports whether the columns and the rows are numbered.
func (c *Content) HasAxes() bool { return !c.HideAxes && c.Scene.Backdrop != graph.Blank }

// spreadStones gives a short river a column for every position, so that a stone can be put in the open water.
func spreadStones(view *View) (spread *View, stones map[int]bool) {
	const longest = 300
	river := view.Scene
	if river.Backdrop != graph.Bands || river.Column(river.Width-1) > longest {
		return view, nil
	}
	last := int(river.Column(river.Width - 1))
	stones = map[int]bool{}
	for x := range river.Width {
		stones[int(river.Column(x))] = true
	}
	scene := *river
	scene.Width = last + 2 + max(river.Height, 3) // Beyond the last stone is room for one more jump.
	scene.Column = func(x int) int64 { return int64(x) }
	scene.Place = func(v graph.Vertex) graph.Cell {
		cell := river.Place(v)
		return graph.Cell{X: int(river.Column(cell.X)), Y: cell.Y}
	}
	scene.Tile = func(c graph.Cell) graph.Tile {
		if c.X == last {
			return graph.Flag
		}
		return graph.Empty
	}
	return view.withScene(&scene), stones
}

// rowsOfScenery leaves out the empty rows at the top of a level, all but one.
func (c *Content) rowsOfScenery() int {
	isEmpty := func(y int) bool {
		for x := c.Shown.First; x <= c.Shown.Last; x++ {
			if tile := c.Tile(x, y); tile == graph.Brick || tile == graph.Platform || c.Scene.Look(graph.Cell{X: x, Y: y}) != graph.Plain {
				return false
			}
		}
		return true
	}
	const fewestRows = 5
	rows := c.Rows
	highestStyled := 0
	for cell := range c.StyledCells(c.Shown) {
		highestStyled = max(highestStyled, cell.Y)
	}
	for c.IsLevel() && rows > max(fewestRows, highestStyled+1) && isEmpty(rows-1) && isEmpty(rows-2) {
		rows--
	}
	return rows
}

// rowsOfVertices counts the rows up to the highest vertex, or up to the mark of the start.
func (c *Content) rowsOfVertices() (rows int) {
	if c.MarksEnds() && c.Graph.HasStart() {
		return c.Scene.Place(graph.Start).Y + 1
	}
	for v := range c.Vertices() {
		rows = max(rows, c.Scene.Place(v).Y+1)
	}
	return rows
}

// rowsOfPaths counts the rows that a trail and the flights need. Both go up into the sky above a level.
func (c *Content) rowsOfPaths() (rows int) {
	for _, p := range c.Trail {
		if c.Shown.Contains(int(math.Round(p.X))) {
			rows = max(rows, int(math.Round(p.Y+0.25))+1)
		}
	}
	if !c.Scene.Crowded {
		return rows
	}
	edges := c.EdgesOf(c.Route)
	for e := range c.Edges() {
		if c.IsDrawn(e) || c.IsSlide() {
			edges = append(edges, e)
		}
	}
	for _, e := range edges {
		curve := c.sceneCurve(e, func(p graph.Point) shape.Point { return shape.Point(p) })
		if curve == nil || !c.ShowsAnEnd(e) {
			continue
		}
		for _, p := range curve.Samples(1) {
			rows = max(rows, int(math.Ceil(p.Y-0.1))+1)
		}
	}
	return rows
}

// sceneCurve returns the curve that the scene gives to e, with each point converted, or nil if it gives none.
func (c *Content) sceneCurve(e graph.Edge, convert func(graph.Point) shape.Point) (curve shape.Bezier) {
	if c.Scene.Curve == nil {
		return nil
	}
	given := c.Scene.Curve(e)
	curve = slices.Grow(curve, len(given))
	for _, p := range given {
		curve = append(curve, convert(p))
	}
	return curve
}
