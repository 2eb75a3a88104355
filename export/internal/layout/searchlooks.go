package layout

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// These are the looks of vertices and edges during a search.

// isSlide reports whether the figure is part of a [Film], and so is seen from the back of a room.
func (f *Figure) isSlide() bool { return f.Trace != nil && !f.medium.canZoom() }

// A vertexLook is a vertex at some steps of a search.
type vertexLook struct {
	vertex   graph.Vertex
	status   Status
	distance string
}

func (f *Figure) searchStyle(status Status, isGoal bool) NodeStyle {
	s := NodeStyle{Class: status.String(), Radii: pt(f.radius, f.radius), Pen: f.pen, FontSize: f.nameSize}
	switch status {
	case Unseen:
		s.Fill, s.Stroke, s.Ink = white, f.theme.deadLine, f.theme.faint
		s.Pen *= 0.7
	case Waiting:
		s.Fill, s.Stroke, s.Ink = f.theme.waiting.fill, f.theme.waiting.line, f.theme.waiting.line
	case Current:
		s.Fill, s.Stroke, s.Ink = f.theme.waiting.line, f.theme.waiting.line, white
	case Done:
		s.Fill, s.Stroke, s.Ink = f.theme.done, f.theme.done, white
	}
	if f.Detail > Labelled && status != Unseen {
		s.Radii = pt(2*f.radius, 2*f.radius)
	}
	if isGoal {
		s.Ring = f.ringGap
	}
	if isGoal && status == Unseen {
		s.Class, s.Fill, s.Stroke = "goal", f.theme.goal, f.theme.ink
	}
	return s
}

// searchNode holds the distance, if the axes name the vertex. Otherwise it holds the name.
func (f *Figure) searchNode(look vertexLook) []Shape {
	v := look.vertex
	node := Node{Centre: f.onPage(f.centre(v)), NodeStyle: f.searchStyle(look.status, f.Graph.IsGoal(v))}
	switch {
	case f.hasOvals():
		node.Label = f.shortLabel(v)
		node.Radii = f.radii(v)
	case f.Detail == Labelled:
		node.Label = look.distance
		node.FontSize = min(1.15*f.radius, 1.75*f.radius/TextWidth(look.distance, 1))
	}
	return classed(node.Class, emboldened(node.Shapes()))
}

// glow lies round the current vertex, under its edges.
func (f *Figure) glow(v graph.Vertex) []Shape {
	width := 0.4 * f.radius
	if f.Detail > Labelled {
		width = 4 * f.radius
	}
	radii := add(f.outline(v), pt(width, width))
	return []Shape{{Form: Ellipse, Class: "glow", Points: []Point{f.onPage(f.centre(v)), radii}, Fill: f.theme.glow}}
}

// searchTag hangs beside a vertex what it does not hold: its distance, or its name while the panel speaks of it.
func (f *Figure) searchTag(look vertexLook) []Shape {
	v := look.vertex
	centre := f.onPage(f.centre(v))
	size := 0.85 * f.radius
	switch {
	case f.hasOvals() && look.distance != "":
		return f.tag(add(centre, pt(0.7*f.radii(v).X, f.radius+0.3*size)), look.distance, size)
	case f.Detail > Labelled || f.hasOvals() || f.Scene.Backdrop == graph.Strip: // A board's axis lies right under its vertices.
		return nil
	case look.status == Waiting || look.status == Current:
		return f.tag(add(centre, pt(0, -f.radius-size)), f.shortLabel(v), size)
	}
	return nil
}

func (f *Figure) tag(centre Point, text string, size float64) []Shape {
	plate := pill(centre, pt(TextWidth(text, size)/2+0.3*size, 0.62*size))
	plate.Fill, plate.Stroke, plate.Pen = white, f.theme.waiting.fill, size/14
	return classed("tag", emboldened([]Shape{plate, label(centre, text, size, Middle, f.theme.waiting.line)}))
}

// searchArrow is bold in the search tree, and thin and grey outside it.
func (f *Figure) searchArrow(e graph.Edge, isInTree bool) Arrow {
	style := f.MoveStyle(e.Move, false)
	if isInTree {
		style.Pen *= 1.9
		style.Head *= 1.3
		style.DotLength *= 1.4
	} else {
		style.Pen *= 0.75
		style.Color = f.theme.deadLine
	}
	return f.styledArrow(e, style)
}

// pill is a box with round corners.
func pill(centre, half Point) Shape {
	corner := 0.6 * min(half.X, half.Y)
	var points []Point
	// Each side is followed by the corner after it, anticlockwise from the bottom.
	along := pt(1, 0)
	for _, sign := range []Point{pt(1, -1), pt(1, 1), pt(-1, 1), pt(-1, -1)} {
		next := pt(-along.Y, along.X)
		tip := add(centre, pt(sign.X*half.X, sign.Y*half.Y))
		before := func(share float64) Point { return add(tip, pt(-share*corner*along.X, -share*corner*along.Y)) }
		after := func(share float64) Point { return add(tip, pt(share*corner*next.X, share*corner*next.Y)) }
		if points != nil {
			points = append(points, straight(points[len(points)-1], before(1))[1:3]...)
		}
		points = append(points, before(1), before(0.45), after(0.45), after(1))
		along = next
	}
	return Shape{Form: Curve, Points: slices.Concat(points, straight(points[len(points)-1], points[0])[1:])}
}

func classed(class string, shapes []Shape) []Shape {
	for i, s := range shapes {
		shapes[i].Class = class
		if s.Form == Text {
			shapes[i].Class += " text"
		}
	}
	return shapes
}

func emboldened(shapes []Shape) []Shape {
	for i, s := range shapes {
		shapes[i].Bold = s.Form == Text
	}
	return shapes
}
