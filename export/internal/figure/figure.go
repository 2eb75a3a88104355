// Package figure puts a whole page together: the scenery, the vertices and edges in their
// styles, the heading and the legend. All formats draw a [Figure], and so they look alike.
package figure

import (
	"cmp"
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/scenery"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Figure is a view laid out on a page.
type Figure struct {
	*layout.View
	*layout.Page
	Strip    *layout.Strip
	Styles   *Styles
	Captions shape.Layer                // the legend and the heading
	Costs    map[graph.Edge]shape.Point // where in the strip an edge's cost is written, if it is

	router *layout.Router
}

// New lays a view out. An error says that the figure cannot be drawn. Its nodes
// and arrows can still be asked for, since DOT writes those for any graph.
func New(view *layout.View, medium layout.Medium) (*Figure, error) {
	s, stripErr := layout.NewStrip(view, medium)
	f := &Figure{View: s.View, Strip: s, Styles: newStyles(s.Content, s.Sizes)}

	var heading []string
	var legendHeight, headingHeight float64
	if !s.HideLegend && s.Detail != layout.Bare {
		entries := slices.Concat(f.Styles.EdgeEntries(s.LegendSize), f.Styles.nodeEntries(s.LegendSize), f.Styles.KeyEntries(s.LegendSize), scenery.Legend(s))
		f.Captions, legendHeight = shape.Legend(entries, s.LegendSize, s.PageWidth, s.Margin, s.Theme.Ink)
	}
	if !s.HideTitle {
		heading = shape.BreakLines(s.PageWidth-2*s.Margin, s.Heading(), s.HeadingSize)
		headingHeight = (float64(len(heading))*shape.LineSpacing + 0.45) * s.HeadingSize
	}
	page, pageErr := layout.NewPage(s, legendHeight, headingHeight)
	topLeft := shape.Pt(s.Margin, page.Height-s.Margin)
	f.Captions.Shapes = append(f.Captions.Shapes, shape.Paragraph(topLeft, heading, s.HeadingSize, s.Theme.Ink, "heading")...)
	f.Page = page

	f.router = layout.NewRouter(s, f.Outline)
	f.Costs = layout.PlaceLabels(f.router, page, f.Outline, f.Styles.hasOneCost)
	return f, cmp.Or(stripErr, pageErr)
}

// Shapes returns the whole figure, from the back to the front. The first shape is the white page.
func (f *Figure) Shapes() []shape.Shape {
	var layer shape.Layer
	for e := range f.Edges() {
		if f.Strip.IsDrawn(e) {
			layer.Arrows = append(layer.Arrows, f.Arrow(e, f.Styles.Edge(e)))
		}
	}
	for v := range f.Vertices() {
		layer.Nodes = append(layer.Nodes, f.Node(v))
	}
	return slices.Concat(f.Background(), layer.Flat(), f.Lettering())
}

// Background returns all that lies behind the graph: the white page, the puzzle, the route's highlight and the captions.
func (f *Figure) Background() []shape.Shape {
	shapes := []shape.Shape{shape.Box(0, 0, f.Width, f.Height, shape.White, "")}
	for _, layer := range f.Backdrops() {
		shapes = append(shapes, layer.Flat()...)
	}
	return slices.Concat(shapes, f.Highlight(f.EdgesOf(f.Route)...), f.Captions.Flat())
}

// Backdrops returns the puzzle and the axes in each panel.
func (f *Figure) Backdrops() (layers []shape.Layer) {
	for i, shapes := range scenery.Draw(f.Strip, f.Page) {
		layer := shape.Layer{Shapes: shapes}
		for _, end := range markedEnds(f.Strip.Content, f.Panels[i].Span) {
			centre := f.Strip.At(end.cell.Point()).Add(f.Panels[i].Shift)
			layer.Nodes = append(layer.Nodes, shape.Node{Centre: centre, Label: f.Styles.letter(end.role), NodeStyle: f.Styles.ofRole(end.role)})
		}
		layers = append(layers, layer)
	}
	return layers
}

// A markedEnd is the start or a goal of a puzzle without its graph.
type markedEnd struct {
	cell graph.Cell
	role role
}

func markedEnds(c *layout.Content, columns layout.Span) (ends []markedEnd) {
	if !c.MarksEnds() {
		return nil
	}
	for _, cell := range scenery.RingedGoals(c, columns) {
		ends = append(ends, markedEnd{cell, role{goal: true}})
	}
	if c.Graph.HasStart() && columns.Contains(c.Scene.Place(graph.Start).X) {
		ends = append(ends, markedEnd{c.Scene.Place(graph.Start), role{start: true}})
	}
	return ends
}

// Lettering returns what lies over the graph in every panel: the text in the cells, and the crosses.
func (f *Figure) Lettering() (shapes []shape.Shape) {
	for i, p := range f.Panels {
		shapes = slices.Concat(shapes, scenery.Lettering(f.Strip, p), f.Crosses(i))
	}
	return shapes
}

// Node returns how v is drawn.
func (f *Figure) Node(v graph.Vertex) shape.Node {
	r := f.Styles.roleOf(v)
	node := shape.Node{Centre: f.OnPage(f.Strip.Centre(v)), Label: f.Styles.letter(r), NodeStyle: f.Styles.Vertex(v)}
	if f.Strip.Detail == layout.Labelled {
		node.Label = f.Label(v)
		node.Radii = f.Strip.Radii(v)
		node.IsOval = f.Strip.HasOvals()
	}
	return node
}

// Outline returns the radii at which v's edges stop.
func (f *Figure) Outline(v graph.Vertex) shape.Point {
	style := f.Styles.Vertex(v)
	if f.Strip.HasOvals() {
		style.Radii = f.Strip.Radii(v)
	}
	grow := style.Pen/2 + style.Ring
	return style.Radii.Offset(grow, grow)
}

// Arrow returns e in a style. It has no line if the style is hidden, or the figure is too large to draw.
func (f *Figure) Arrow(e graph.Edge, style shape.ArrowStyle) shape.Arrow {
	arrow := shape.Arrow{ArrowStyle: style}
	if !style.Hidden && f.Strip.Detail != layout.Bare {
		arrow.Pieces = f.Path(e)
	}
	if len(arrow.Pieces) == 0 {
		return arrow
	}
	last := &arrow.Pieces[len(arrow.Pieces)-1]
	line := last.Curve
	arrow.Tip = line[len(line)-1]
	if arrow.Head > 0 {
		last.Curve = line.Part(0, line.Crossing(line.End(), 0, shape.InEllipse(arrow.Tip, shape.Pt(arrow.Head, arrow.Head))))
	}
	if at, isWritten := f.Costs[e]; isWritten {
		arrow.Label, arrow.LabelAt = f.EdgeLabel(e), f.OnPage(at)
	}
	return arrow
}

// Path returns the pieces of an edge's curve, from the outline of its tail to that of its head.
func (f *Figure) Path(e graph.Edge) []shape.Piece {
	curve := f.router.Curve(e)
	start := curve.Crossing(0, curve.End(), shape.InEllipse(curve[0], f.Outline(e.From)))
	end := curve.Crossing(curve.End(), start, shape.InEllipse(curve[len(curve)-1], f.Outline(e.To)))
	return f.Cut(curve.Part(start, end))
}

// Highlight returns the broad strokes under some edges of a route. They run out to the border where columns are left out.
func (f *Figure) Highlight(edges ...graph.Edge) (shapes []shape.Shape) {
	for _, e := range edges {
		if !f.ShowsAnEnd(e) {
			continue
		}
		for _, piece := range f.Cut(f.router.Curve(e)) {
			shapes = append(shapes, f.Styles.Highlight(piece.Curve))
		}
	}
	return shapes
}
