package layout

import (
	"slices"
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph"
)

// An Arrow is how an edge is drawn.
type Arrow struct {
	// Curve runs from the tail's outline to the back of the arrowhead. It is nil
	// where the arrow is hidden or the figure is Bare.
	Curve []Point
	Tip   Point
	// Label is the cost, if nothing else in the figure shows it.
	Label   string
	LabelAt Point
	ArrowStyle
}

// An ArrowStyle is what many arrows share.
type ArrowStyle struct {
	Color     Color
	Dash      Dash
	Pen       float64
	Head      float64 // its length, or 0 for none
	Hollow    bool
	Hidden    bool
	dotLength float64
}

// Arrow returns how e is drawn.
func (f *Figure) Arrow(e graph.Edge) Arrow {
	arrow := Arrow{ArrowStyle: f.ArrowStyle(e)}
	if arrow.Hidden || f.Detail == Bare {
		return arrow
	}
	tail := f.Node(e.From)
	head := f.Node(e.To)
	curve := f.curve(e)
	start := curve.crossing(0, curve.end(), within(tail.Centre, tail.outerRadii()))
	end := curve.crossing(curve.end(), start, within(head.Centre, head.outerRadii()))
	arrow.Tip = curve.at(end)
	if arrow.Head > 0 {
		end = curve.crossing(end, start, within(arrow.Tip, pt(arrow.Head, arrow.Head)))
	}
	arrow.Curve = curve.part(start, end)
	if at, labelled := f.labels[e]; labelled {
		arrow.Label = strconv.FormatInt(e.Cost, 10)
		arrow.LabelAt = at
	}
	return arrow
}

// ArrowStyle returns the part of [Figure.Arrow] that needs no geometry.
func (f *Figure) ArrowStyle(e graph.Edge) ArrowStyle {
	// Without a route every vertex is a dead end, and muting them all would only fade the picture.
	style := f.moveStyle(e.Move, f.DeadEnd(e.To) && f.Route != nil)
	switch {
	case f.Taken(e):
		style.Pen += 0.6 * f.pen
	case f.hidesEdges:
		style.Hidden = true
	case f.Scene.Crowded:
		style.Pen /= 2
	}
	return style
}

func (f *Figure) moveStyle(move graph.Move, muted bool) ArrowStyle {
	look := f.looks[move]
	colors := f.theme.moves
	if muted {
		colors = f.theme.mutedMoves
	}
	style := ArrowStyle{
		Color:     colors[int(look)%len(colors)],
		Dash:      look.dash(),
		Pen:       f.pen,
		Head:      f.arrowhead,
		Hollow:    look.hollow(),
		dotLength: 1.2 * f.pen,
	}
	if style.Dash == Dotted {
		style.Pen *= 1.25 // Dots look thinner than a line.
	}
	return style
}

// Shapes returns the arrow's line, and then its head.
func (a Arrow) Shapes() []Shape {
	// The line is drawn from its head. Where two dotted lines run together into one
	// vertex, their dots then coincide, and do not merge into a solid line.
	backwards := slices.Clone(a.Curve)
	slices.Reverse(backwards)
	shapes := []Shape{{Form: Curve, Points: backwards, Stroke: a.Color, Pen: a.Pen, Dash: a.Dash, DotLength: a.dotLength}}
	if a.Head == 0 {
		return shapes
	}
	back := a.Curve[len(a.Curve)-1]
	const halfWidth = 0.4
	dx := (a.Tip.X - back.X) * halfWidth
	dy := (a.Tip.Y - back.Y) * halfWidth
	head := Shape{Form: Polygon, Points: []Point{a.Tip, pt(back.X-dy, back.Y+dx), pt(back.X+dy, back.Y-dx)}, Fill: a.Color}
	if a.Hollow {
		head.Fill = white
		head.Stroke = a.Color
		head.Pen = min(a.Pen, 1.2)
	}
	return append(shapes, head)
}

// LabelShapes returns the arrow's label, if it has one.
func (a Arrow) LabelShapes() []Shape {
	if a.Label == "" {
		return nil
	}
	return []Shape{label(a.LabelAt, a.Label, nameSize, Middle, a.Color)}
}

// Highlight returns the broad stroke that lies under an edge of the route.
func (f *Figure) Highlight(e graph.Edge) Shape {
	return Shape{Form: Curve, Points: f.curve(e), Stroke: f.theme.route, Pen: 3.5 + 4.4*f.pen}
}

// highlight marks the route, and lets it run out to the border where columns are left out.
func (f *Figure) highlight() (shapes []Shape) {
	inside := func(p Point) bool { return f.area.left <= p.X && p.X <= f.area.right }
	for e := range f.RouteEdges() {
		fromShown := f.Shows(e.From)
		toShown := f.Shows(e.To)
		if !fromShown && !toShown {
			continue
		}
		shape := f.Highlight(e)
		curve := bezier(shape.Points)
		if !toShown {
			shape.Points = curve.part(0, curve.crossing(0, curve.end(), inside))
		} else if !fromShown {
			shape.Points = curve.part(curve.crossing(curve.end(), 0, inside), curve.end())
		}
		shapes = append(shapes, shape)
	}
	return shapes
}
