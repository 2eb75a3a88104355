package figure

import (
	"cmp"

	"github.com/jumpgraph/jumpgraph/export/internal/scenery"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/export/style"
	"github.com/jumpgraph/jumpgraph/graph"
)

// These apply the styles that the options give to single vertices and edges.

// restyleNode changes the style that a vertex has by its role.
func (s *Styles) restyleNode(n shape.NodeStyle, r role, own style.Style) shape.NodeStyle {
	theme := s.content.Theme
	if own.Lost {
		n.Class, n.Fill, n.Stroke, n.Ink = "lost", shape.White, theme.DeadLine, theme.DeadLine
		if !s.hasDots() {
			n.Dash = shape.Dashed
		}
	}
	if own.Color != "" {
		n.Class = "shade " + own.Color[1:]
		n.Fill, n.Stroke, n.Ink = shape.Color(own.Color), theme.Ink, shape.Color(own.Color).Ink()
		n.Pen, n.Dash = s.PlainVertex().Pen, ""
	}
	if s.hasDots() && (own.Color != "" || own.Lost || own.Crossed) { // A small dot could not show its style.
		radius := max(n.Radii.X, 1.9*s.sizes.Radius)
		n.Radii = shape.Pt(radius, radius)
		n.Pen = 0.6 * s.PlainVertex().Pen
	}
	if own.Bold || own.Color != "" && r.start {
		n.Class += " bold"
		n.Pen = 3 * s.PlainVertex().Pen
	}
	if own.Crossed {
		n.Class, n.Stroke, n.Ink, n.Dash = "crossed", theme.Alarm, theme.Alarm, ""
		n.Pen = 1.5 * s.PlainVertex().Pen
	}
	return n
}

// restyleArrow changes the style that an edge has by its kind of move.
func (s *Styles) restyleArrow(a shape.ArrowStyle, own style.Style) shape.ArrowStyle {
	if own.Lost {
		a.Color = s.content.Theme.Lost
	}
	if own.Color != "" {
		a.Color = shape.Color(own.Color)
	}
	if own.Bold {
		a.Pen = s.OnRoute(s.Move(graph.Move(a.Move), false)).Pen
	}
	if own.Bold && !own.Lost {
		a.Pen *= 1.5
		a.Head *= 1.25
		a.DotLength *= 1.4
	}
	return a
}

// Crosses returns those on the vertices and the edges in one panel.
func (f *Figure) Crosses(panel int) (shapes []shape.Shape) {
	if f.VertexStyle == nil && f.EdgeStyle == nil {
		return nil
	}
	s := f.Strip
	for v := range f.Vertices() {
		if f.StyleOfVertex(v).Crossed && f.PanelAt(s.Centre(v)) == panel {
			shapes = append(shapes, f.Styles.crossAround(f.OnPage(s.Centre(v)), f.Outline(v), 2*s.Pen))
		}
	}
	for e := range f.Edges() {
		if !f.StyleOfEdge(e).Crossed {
			continue
		}
		curve := f.router.Curve(e)
		if middle := curve.At(0.45 * curve.End()); f.PanelAt(middle) == panel {
			shapes = append(shapes, f.Styles.crossAt(f.OnPage(middle), max(4.5*s.Pen, 0.45*s.AxisSize))...)
		}
	}
	return shapes
}

// crossAround draws only the four ends of a cross, so that the name between them can still be read.
func (s *Styles) crossAround(centre, radii shape.Point, pen float64) shape.Shape {
	cross := shape.Shape{Form: shape.Lines, Class: "cross", Stroke: s.content.Theme.Alarm, Pen: pen}
	const onOutline = 0.7 // A diagonal meets an ellipse at this share of its radii.
	length := max(0.5*radii.Y, 2*pen)
	for _, sign := range []shape.Point{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		inner := centre.Offset(sign.X*onOutline*radii.X, sign.Y*onOutline*radii.Y)
		cross.Points = append(cross.Points, inner, inner.Offset(sign.X*length, sign.Y*length))
	}
	return cross
}

// crossAt has a white rim, which sets it off from the edge under it.
func (s *Styles) crossAt(centre shape.Point, half float64) []shape.Shape {
	ends := []shape.Point{centre.Offset(-half, -half), centre.Offset(half, half), centre.Offset(-half, half), centre.Offset(half, -half)}
	return []shape.Shape{
		{Form: shape.Lines, Class: "cross rim", Points: ends, Stroke: shape.White, Pen: 0.8 * half},
		{Form: shape.Lines, Class: "cross", Points: ends, Stroke: s.content.Theme.Alarm, Pen: 0.42 * half},
	}
}

// KeyEntries returns the legend's entries for the keys in the options. em is the size of its text.
func (s *Styles) KeyEntries(em float64) (entries []shape.Entry) {
	for _, key := range s.content.Keys {
		text := shape.OneLine(key.Text)
		switch {
		case key.Scale != nil:
			entries = append(entries, s.scaleEntry(text, key.Scale, em))
		case key.Sample == style.Edge:
			entries = append(entries, s.edgeEntry(text, key.Style, em))
		case key.Sample == style.Cell:
			entries = append(entries, scenery.CellEntry(s.content.View, text, key.Style, em))
		default:
			entries = append(entries, s.vertexEntry(text, key.Style, em))
		}
	}
	return entries
}

func (s *Styles) vertexEntry(text string, own style.Style, em float64) shape.Entry {
	radius := 0.55
	if own.Crossed {
		radius = 0.4
	}
	node := NodeEntry(s.restyleNode(s.PlainVertex(), role{}, own), radius, em)
	const width = 1.1
	return shape.Entry{Text: text, Width: width, Draw: func(at shape.Point) shape.Layer {
		layer := node.Draw(at.Offset((width/2-radius)*em, 0))
		if own.Crossed {
			layer.Shapes = append(layer.Shapes, s.crossAround(at.Offset(width/2*em, 0), shape.Pt(radius*em, radius*em), em/7))
		}
		return layer
	}}
}

func (s *Styles) edgeEntry(text string, own style.Style, em float64) shape.Entry {
	const length = 2.2
	color := s.content.Theme.Ink
	if own.Lost {
		color = s.content.Theme.Lost
	}
	line := shape.Shape{Form: shape.Lines, Class: "edge sample", Stroke: cmp.Or(shape.Color(own.Color), color), Pen: em / 8}
	if own.Bold {
		line.Pen = em / 3
	}
	return shape.Entry{Text: text, Width: length, Draw: func(at shape.Point) shape.Layer {
		line.Points = []shape.Point{at, at.Offset(length*em, 0)}
		shapes := []shape.Shape{line}
		if own.Crossed {
			shapes = append(shapes, s.crossAt(at.Offset(length/2*em, 0), 0.42*em)...)
		}
		return shape.Layer{Shapes: shapes}
	}}
}

// scaleEntry draws the lowest number, the colours and the highest number.
func (s *Styles) scaleEntry(text string, scale *style.Scale, em float64) shape.Entry {
	const boxWidth, gap = 0.8, 0.3 // in ems
	ink := s.content.Theme.Ink
	low, high := shape.OneLine(scale.Low), shape.OneLine(scale.High)
	left := shape.TextWidth(low, 1) + gap
	right := left + boxWidth*float64(len(scale.Colors))
	return shape.Entry{Text: text, Width: right + gap + shape.TextWidth(high, 1) + gap, Draw: func(at shape.Point) shape.Layer {
		box := func(from, to float64, fill, stroke shape.Color) shape.Shape {
			return shape.Box(at.X+from*em, at.Y-0.5*em, at.X+to*em, at.Y+0.5*em, fill, stroke).As("legend scale").WithPen(em / 20)
		}
		var shapes []shape.Shape
		for i, color := range scale.Colors {
			from := left + boxWidth*float64(i)
			shapes = append(shapes, box(from, from+boxWidth, shape.Color(color), ""))
		}
		return shape.Layer{Shapes: append(shapes, box(left, right, "", ink),
			shape.Label(at, low, em, shape.Left, ink).As("legend"),
			shape.Label(at.Offset((right+gap)*em, 0), high, em, shape.Left, ink).As("legend"))}
	}}
}
