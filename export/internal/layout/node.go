package layout

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Node is how a vertex is drawn.
type Node struct {
	Centre Point
	Label  string // "" where vertices are dots
	NodeStyle
}

// A NodeStyle is what many nodes share.
type NodeStyle struct {
	Radii             Point
	Fill, Stroke, Ink Color
	Pen, FontSize     float64
	Ringed            bool // a second outline marks a goal
}

// ringGap is the distance between a goal's two outlines, which Graphviz fixes.
const ringGap = 4

// role is what a vertex is in the picture. It can be several things at once.
type role struct{ start, goal, onRoute, dead bool }

// Node returns how v is drawn.
func (f *Figure) Node(v graph.Vertex) Node {
	r := role{start: v == graph.Start, goal: f.Graph.IsGoal(v), onRoute: f.OnRoute(v), dead: f.DeadEnd(v)}
	node := Node{Centre: f.centre(v), NodeStyle: f.nodeStyle(r)}
	if f.Detail == Labelled {
		node.Label = f.shortName(v)
	}
	return node
}

// PlainNode returns the style of a vertex that is nothing special.
func (f *Figure) PlainNode() NodeStyle { return f.nodeStyle(role{}) }

func (f *Figure) nodeStyle(r role) NodeStyle {
	s := NodeStyle{
		Radii:    pt(f.radius, f.radius),
		Fill:     white,
		Stroke:   f.theme.ink,
		Ink:      f.theme.ink,
		Pen:      min(f.pen, 1),
		FontSize: nameSize,
	}
	if f.Scene.Backdrop == graph.Blank { // Names from a file can be long, so these are ovals.
		s.Radii.Y = detailSpecs[f.Detail].radius
	}
	switch {
	case r.start:
		s.Fill, s.Ink = f.theme.ink, white
	case r.goal:
		s.Fill = f.theme.goal
	case r.dead:
		s.Fill = f.theme.deadFill
		s.Stroke = f.theme.deadLine
		s.Ink = f.theme.faint
	case r.onRoute:
		s.Pen *= 2
	}
	s.Ringed = r.goal && (f.Detail < Sketch || f.Print)
	if r.start && f.Detail > Labelled {
		s.Radii = pt(f.radius+2, f.radius+2)
	}
	return s
}

// outerRadii are those at which edges stop.
func (s NodeStyle) outerRadii() Point {
	grow := s.Pen / 2
	if s.Ringed {
		grow += ringGap
	}
	return pt(s.Radii.X+grow, s.Radii.Y+grow)
}

func (f *Figure) shortName(v graph.Vertex) string {
	const longest = 40
	name := oneLine(f.Graph.Name(v))
	if short := fmt.Sprintf("%.*s", longest, name); len(short) < len(name) {
		return short + "…"
	}
	return name
}

// Shapes returns the node's outline or outlines, and then its label.
func (n Node) Shapes() []Shape {
	shapes := []Shape{{Form: Ellipse, Points: []Point{n.Centre, n.Radii}, Fill: n.Fill, Stroke: n.Stroke, Pen: n.Pen}}
	if n.Ringed {
		ring := pt(n.Radii.X+ringGap, n.Radii.Y+ringGap)
		shapes = append(shapes, Shape{Form: Ellipse, Points: []Point{n.Centre, ring}, Stroke: n.Stroke, Pen: n.Pen})
	}
	if n.Label != "" {
		shapes = append(shapes, label(n.Centre, n.Label, n.FontSize, Middle, n.Ink))
	}
	return shapes
}
