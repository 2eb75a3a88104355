package layout

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// An Arrow is how an edge is drawn.
type Arrow struct {
	// Pieces run from the tail's outline to the back of the arrowhead. There are none
	// where the arrow is hidden or the figure is Bare.
	Pieces []Piece
	Tip    Point
	// Label is the cost, if nothing else in the figure shows it.
	Label      string
	LabelAt    Point
	LabelPanel int
	ArrowStyle
}

// An ArrowStyle is what many arrows share.
type ArrowStyle struct {
	Move      graph.Move
	Muted     bool
	Color     Color
	Dash      Dash
	DotLength float64
	Pen       float64
	Head      float64 // its length, or 0 for none
	Hollow    bool
	Hidden    bool
	FontSize  float64
}

// Arrow returns how e is drawn.
func (f *Figure) Arrow(e graph.Edge) Arrow { return f.styledArrow(e, f.ArrowStyle(e)) }

func (f *Figure) styledArrow(e graph.Edge, style ArrowStyle) Arrow {
	arrow := Arrow{ArrowStyle: style}
	if arrow.Hidden || f.Detail == Bare {
		return arrow
	}
	arrow.Pieces = f.Path(e)
	if len(arrow.Pieces) == 0 {
		return arrow
	}
	last := &arrow.Pieces[len(arrow.Pieces)-1]
	line := bezier(last.Curve)
	arrow.Tip = line[len(line)-1]
	if arrow.Head > 0 {
		last.Curve = line.part(0, line.crossing(line.end(), 0, within(arrow.Tip, pt(arrow.Head, arrow.Head))))
	}
	if at, labelled := f.labels[e]; labelled {
		arrow.Label = f.Graph.FormatCost(e.Cost)
		arrow.LabelAt, arrow.LabelPanel = f.onPage(at), f.panelAt(at)
	}
	return arrow
}

// Path returns the pieces of an edge's curve from the outline of its tail to that of its head.
func (f *Figure) Path(e graph.Edge) []Piece {
	curve := f.curve(e)
	start := curve.crossing(0, curve.end(), within(curve[0], f.outline(e.From)))
	end := curve.crossing(curve.end(), start, within(curve[len(curve)-1], f.outline(e.To)))
	return f.cut(curve.part(start, end))
}

// ArrowStyle returns the part of [Figure.Arrow] that needs no geometry.
func (f *Figure) ArrowStyle(e graph.Edge) ArrowStyle {
	// Without a route every vertex is a dead end, and muting them all would only fade the picture.
	style := f.MoveStyle(e.Move, f.DeadEnd(e.To) && f.Route != nil || f.Unreached(e.From))
	style.Hidden = !f.isDrawn(e)
	if f.Taken(e) {
		style.Pen += f.RoutePen()
		return style
	}
	return f.OffRoute(style)
}

// OffRoute returns a move's style as it is on an edge that the route does not take.
func (f *Figure) OffRoute(style ArrowStyle) ArrowStyle {
	if f.isDense() {
		style.Pen /= 2
		style.Head *= 0.8
	}
	return style
}

// isDense reports whether the edges would hide a rule file's board, if they were as bold as usual.
func (f *Figure) isDense() bool { return f.Scene.AnyDirection && f.Graph.Size() > 3*f.Graph.Order() }

// RoutePen returns how much bolder the route's edges are than the others.
func (f *Figure) RoutePen() float64 {
	if f.Scene.Crowded {
		return 1.3 * f.pen
	}
	return 0.6 * f.pen
}

// MoveStyle returns the style of a kind of move, off the route.
func (f *Figure) MoveStyle(move graph.Move, muted bool) ArrowStyle {
	look := f.looks[move]
	colors := f.theme.moves
	if muted {
		colors = f.theme.mutedMoves
	}
	style := ArrowStyle{
		Move:      move,
		Muted:     muted,
		Color:     colors[(int(look)+int(look)/6)%len(colors)], // After six the lines repeat, so the colours shift.
		Dash:      look.dash(),
		DotLength: 1.2 * f.pen,
		Pen:       f.pen,
		Head:      f.arrowhead,
		Hollow:    look.hollow(),
		FontSize:  max(f.nameSize, smallestType),
	}
	if style.Dash == Dotted {
		style.Pen *= 1.25 // Dots look thinner than a line.
	}
	if f.Scene.Crowded {
		style.Pen /= 2
	}
	if f.hidesEdges {
		style.Head *= 1.6
		style.DotLength *= 1.4
	}
	return style
}

// Shapes returns the arrow's line, and then its head.
func (a Arrow) Shapes() (shapes []Shape) {
	for _, piece := range a.Pieces {
		// The line is drawn from its head. Where two dotted lines run together into one
		// vertex, their dots then coincide, and do not merge into a solid line.
		backwards := slices.Clone(piece.Curve)
		slices.Reverse(backwards)
		shapes = append(shapes, Shape{Form: Curve, Points: backwards, Stroke: a.Color, Pen: a.Pen, Dash: a.Dash, DotLength: a.DotLength})
	}
	if a.Head == 0 || shapes == nil {
		return shapes
	}
	back := shapes[len(shapes)-1].Points[0]
	const halfWidth = 0.36
	dx := (a.Tip.X - back.X) * halfWidth
	dy := (a.Tip.Y - back.Y) * halfWidth
	head := Shape{Form: Polygon, Points: []Point{a.Tip, pt(back.X-dy, back.Y+dx), pt(back.X+dy, back.Y-dx)}, Fill: a.Color}
	if a.Hollow {
		head.Fill = white
		head.Stroke = a.Color
		head.Pen = min(a.Pen, a.Head/8)
	}
	return append(shapes, head)
}

// LabelShapes returns the arrow's label, if it has one.
func (a Arrow) LabelShapes() []Shape {
	if a.Label == "" {
		return nil
	}
	return []Shape{label(a.LabelAt, a.Label, a.FontSize, Middle, a.Color).as("cost")}
}

// HighlightStyle returns the broad stroke that lies under the route, without any points.
func (f *Figure) HighlightStyle() Shape {
	return Shape{Form: Curve, Class: "route", Stroke: f.theme.route, Pen: max(6.5*f.pen, min(f.cell/2, f.axisSize/2))}
}

// Highlight returns that stroke for an edge of the route. It runs out to the border where columns are left out.
func (f *Figure) Highlight(e graph.Edge) (shapes []Shape) {
	if !f.ShowsAnEnd(e) {
		return nil
	}
	for _, piece := range f.cut(f.curve(e)) {
		stroke := f.HighlightStyle()
		stroke.Points = piece.Curve
		shapes = append(shapes, stroke)
	}
	return shapes
}
