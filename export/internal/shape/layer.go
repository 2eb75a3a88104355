package shape

import "slices"

// A Layer is part of a figure. Its shapes are at the back, and its nodes are at the front.
type Layer struct {
	Shapes []Shape
	Arrows []Arrow
	Nodes  []Node
}

// Flat returns the layer as plain shapes.
func (l Layer) Flat() []Shape {
	shapes := Flatten(l.Shapes...)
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

// A Node is an ellipse with a label.
type Node struct {
	NodeStyle
	Centre   Point
	Label    string // "" for a dot
	IsOval   bool   // it is as wide as its label needs
	IsSample bool   // it stands in the legend
}

// A NodeStyle is what many nodes share.
type NodeStyle struct {
	Class             string
	Radii             Point
	Fill, Stroke, Ink Color
	Pen, FontSize     float64
	Dash              Dash
	Ring              float64 // the distance to a second outline, or 0 for none
}

// Shapes returns the node's outline or outlines, and then its label.
func (n Node) Shapes() []Shape {
	outline := Shape{Form: Ellipse, Points: []Point{n.Centre, n.Radii}, Fill: n.Fill, Stroke: n.Stroke, Pen: n.Pen, Dash: n.Dash, DotLength: n.Pen}
	shapes := append([]Shape{outline}, n.RingShapes()...)
	if n.Label != "" {
		shapes = append(shapes, Label(n.Centre, n.Label, n.FontSize, Middle, n.Ink))
	}
	return shapes
}

// RingShapes returns the node's second outline, if it has one.
func (n Node) RingShapes() []Shape {
	if n.Ring == 0 {
		return nil
	}
	return []Shape{{Form: Ellipse, Points: []Point{n.Centre, n.Radii.Offset(n.Ring, n.Ring)}, Stroke: n.Stroke, Pen: n.Pen}}
}

// An Arrow is a line with an arrowhead and a label.
type Arrow struct {
	ArrowStyle
	Pieces  []Piece // the line up to the back of the arrowhead
	Tip     Point
	Label   string // "" for none
	LabelAt Point
}

// A Piece is the part of a curve that lies in one panel of a page.
type Piece struct {
	Panel int
	Curve Bezier
}

// An ArrowStyle is what many arrows share.
type ArrowStyle struct {
	Move      int  // the number of the kind of move that it stands for
	Muted     bool // its colour is the pale one
	Color     Color
	Dash      Dash
	DotLength float64
	Pen       float64
	Head      float64 // the length of the arrowhead, or 0 for none
	Hollow    bool    // the arrowhead is white inside
	Hidden    bool    // a picture leaves the arrow out
	FontSize  float64
}

// Shapes returns the arrow's line, and then its head.
func (a Arrow) Shapes() (shapes []Shape) {
	for _, piece := range a.Pieces {
		// The line is drawn from its head. Where two dotted lines run together into one
		// node, their dots then coincide, and do not merge into a solid line.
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
	head := Shape{Form: Polygon, Points: []Point{a.Tip, back.Offset(-dy, dx), back.Offset(dy, -dx)}, Fill: a.Color}
	if a.Hollow {
		head.Fill, head.Stroke = White, a.Color
		head.Pen = min(a.Pen, a.Head/8)
	}
	return append(shapes, head)
}

// LabelShapes returns the arrow's label, if it has one.
func (a Arrow) LabelShapes() []Shape {
	if a.Label == "" {
		return nil
	}
	return []Shape{Label(a.LabelAt, a.Label, a.FontSize, Middle, a.Color).As("cost")}
}
