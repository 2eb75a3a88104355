package film

import (
	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// NodeStyle returns the style of a vertex during a search.
func NodeStyle(s *layout.Strip, status Status, isGoal bool) shape.NodeStyle {
	theme := s.Theme
	n := shape.NodeStyle{Class: status.String(), Radii: shape.Pt(s.Radius, s.Radius), Pen: s.Pen, FontSize: s.NameSize}
	switch status {
	case Unseen:
		n.Fill, n.Stroke, n.Ink = shape.White, theme.DeadLine, theme.Faint
		n.Pen *= 0.7
	case Waiting:
		n.Fill, n.Stroke, n.Ink = theme.WaitingFill, theme.WaitingLine, theme.WaitingLine
	case Current:
		n.Fill, n.Stroke, n.Ink = theme.WaitingLine, theme.WaitingLine, shape.White
	case Done:
		n.Fill, n.Stroke, n.Ink = theme.Done, theme.Done, shape.White
	}
	if s.Detail > layout.Labelled && status != Unseen {
		n.Radii = shape.Pt(2*s.Radius, 2*s.Radius)
	}
	if isGoal {
		n.Ring = s.RingGap
	}
	if isGoal && status == Unseen {
		n.Class, n.Fill, n.Stroke = "goal", theme.Goal, theme.Ink
	}
	return n
}

// node draws a vertex. It contains its distance if the axes identify it, and otherwise its name.
func node(f *figure.Figure, l look) []shape.Shape {
	s := f.Strip
	n := shape.Node{Centre: f.OnPage(s.Centre(l.vertex)), NodeStyle: NodeStyle(s, l.status, f.Graph.IsGoal(l.vertex))}
	switch {
	case s.HasOvals():
		n.Label = s.Label(l.vertex)
		n.Radii = s.Radii(l.vertex)
	case s.Detail == layout.Labelled:
		n.Label = l.distance
		n.FontSize = min(1.15*s.Radius, 1.75*s.Radius/shape.TextWidth(l.distance, 1))
	}
	return bold(classed(n.Class, n.Shapes()...))
}

// glow lies around the current vertex, under its edges.
func glow(f *figure.Figure, v graph.Vertex) []shape.Shape {
	width := 0.4 * f.Strip.Radius
	if f.Strip.Detail > layout.Labelled {
		width = 4 * f.Strip.Radius
	}
	points := []shape.Point{f.OnPage(f.Strip.Centre(v)), f.Outline(v).Offset(width, width)}
	return []shape.Shape{{Form: shape.Ellipse, Class: "glow", Points: points, Fill: f.Theme.Glow}}
}

// tag writes beside a vertex what it does not contain: its distance, or its name while the slide's text mentions it.
func tag(f *figure.Figure, l look) []shape.Shape {
	s := f.Strip
	at, text := f.OnPage(s.Centre(l.vertex)), l.distance
	size := 0.85 * s.Radius
	switch {
	case s.HasOvals() && text != "":
		at = at.Offset(0.7*s.Radii(l.vertex).X, s.Radius+0.3*size)
	case s.Detail > layout.Labelled || s.HasOvals() || s.Scene.Backdrop == graph.Strip: // A board's axis lies right under its vertices.
		return nil
	case l.status == Waiting || l.status == Current:
		at, text = at.Offset(0, -s.Radius-size), s.Label(l.vertex)
	default:
		return nil
	}
	plate := roundedBox(at, shape.Pt(shape.TextWidth(text, size)/2+0.3*size, 0.62*size), shape.White, s.Theme.WaitingFill)
	return bold(classed("tag", plate.WithPen(size/14), shape.Label(at, text, size, shape.Middle, s.Theme.WaitingLine)))
}

// treeEdge draws an edge of the search tree in bold.
func treeEdge(f *figure.Figure, e graph.Edge) []shape.Shape {
	style := f.Styles.Move(e.Move, false)
	style.Pen *= 1.9
	style.Head *= 1.3
	style.DotLength *= 1.4
	return f.Arrow(e, style).Shapes()
}

// plainEdge draws any other edge thin and grey.
func plainEdge(f *figure.Figure, e graph.Edge) []shape.Shape {
	style := f.Styles.Move(e.Move, false)
	style.Pen *= 0.75
	style.Color = f.Theme.DeadLine
	return f.Arrow(e, style).Shapes()
}

func roundedBox(centre, half shape.Point, fill, stroke shape.Color) shape.Shape {
	corner := 0.6 * min(half.X, half.Y)
	var points []shape.Point
	// Each side is followed by the corner after it, anticlockwise from the bottom.
	along := shape.Pt(1, 0)
	for _, sign := range []shape.Point{shape.Pt(1, -1), shape.Pt(1, 1), shape.Pt(-1, 1), shape.Pt(-1, -1)} {
		next := shape.Pt(-along.Y, along.X)
		tip := centre.Offset(sign.X*half.X, sign.Y*half.Y)
		before := func(share float64) shape.Point { return tip.Offset(-share*corner*along.X, -share*corner*along.Y) }
		after := func(share float64) shape.Point { return tip.Offset(share*corner*next.X, share*corner*next.Y) }
		if points != nil {
			points = append(points, shape.Straight(points[len(points)-1], before(1))[1:3]...)
		}
		points = append(points, before(1), before(0.45), after(0.45), after(1))
		along = next
	}
	points = append(points, shape.Straight(points[len(points)-1], points[0])[1:]...)
	return shape.Shape{Form: shape.Curve, Points: points, Fill: fill, Stroke: stroke}
}

// classed gives shapes a class. Texts get their own, because TikZ styles them differently.
func classed(class string, shapes ...shape.Shape) []shape.Shape {
	for i, s := range shapes {
		shapes[i].Class = class
		if s.Form == shape.Text {
			shapes[i].Class += " text"
		}
	}
	return shapes
}

func bold(shapes []shape.Shape) []shape.Shape {
	for i, s := range shapes {
		shapes[i].Bold = s.Form == shape.Text
	}
	return shapes
}
