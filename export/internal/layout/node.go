package layout

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Node is how a vertex is drawn.
type Node struct {
	Centre Point
	Panel  int
	Label  string // "" for a dot
	// IsOval says that it is as wide as its label needs, and IsSample that it stands in the legend.
	IsOval, IsSample bool
	NodeStyle
}

// A NodeStyle is what many nodes share.
type NodeStyle struct {
	Class             string
	Radii             Point
	Fill, Stroke, Ink Color
	Pen, FontSize     float64
	Dash              Dash
	// Ring is the distance to the second outline that marks a goal, or 0 for none.
	Ring float64
}

// role is what a vertex is in the picture. It can be several things at once.
type role struct{ start, goal, onRoute, dead, unreached bool }

func (f *Figure) roleOf(v graph.Vertex) role {
	r := role{start: f.IsStart(v), goal: f.Graph.IsGoal(v), onRoute: f.OnRoute(v), unreached: f.Unreached(v)}
	r.dead = f.DeadEnd(v) && !r.unreached
	// A level's finish is a whole column, and is tinted. Rings all the way up would only hide where the route ends.
	if f.hidesEdges && !r.onRoute && f.Detail > Labelled && f.isInFinish(v) {
		r.goal = false
	}
	return r
}

func (f *Figure) isInFinish(v graph.Vertex) bool {
	cell := f.Scene.Place(v)
	return f.tile(cell.X, cell.Y+1) == graph.Flag || f.tile(cell.X, cell.Y-1) == graph.Flag
}

// Node returns how v is drawn.
func (f *Figure) Node(v graph.Vertex) Node {
	r := f.roleOf(v)
	centre := f.centre(v)
	node := Node{Centre: f.onPage(centre), Panel: f.panelAt(centre), Label: f.letter(r), NodeStyle: f.nodeStyle(r)}
	if f.Detail == Labelled {
		node.Label = f.shortLabel(v)
		node.Radii = f.radii(v)
		node.IsOval = f.hasOvals()
	}
	return node
}

// outline returns the radii at which v's edges stop.
func (f *Figure) outline(v graph.Vertex) Point {
	style := f.StyleOf(v)
	if f.hasOvals() {
		style.Radii = f.radii(v)
	}
	grow := style.Pen/2 + style.Ring
	return add(style.Radii, pt(grow, grow))
}

// radii returns those of v as a plain vertex.
func (f *Figure) radii(v graph.Vertex) Point {
	if !f.hasOvals() {
		return pt(f.radius, f.radius)
	}
	text := TextWidth(f.shortLabel(v), f.nameSize)
	half := text/2 + 0.45*f.nameSize
	if f.medium == Document {
		half = max(half, 0.65*text) // TikZ makes an ellipse hold the corners of its text's box.
	}
	return pt(max(f.radius, half), f.radius)
}

// letter marks the start and the goals where vertices have no names, if there is room for it.
func (f *Figure) letter(r role) string {
	switch {
	case f.Detail > Dots || f.nameSize < smallestType:
	case r.start:
		return "S"
	case r.goal:
		return "G"
	}
	return ""
}

// markRadius is that of the start and the goals.
func (f *Figure) markRadius() float64 {
	if f.Detail == Labelled {
		return f.radius
	}
	return max(2.3*f.radius, min(2, f.axisSize/4))
}

// StyleOf returns the part of [Figure.Node] that needs no geometry.
func (f *Figure) StyleOf(v graph.Vertex) NodeStyle { return f.nodeStyle(f.roleOf(v)) }

// PlainNode returns the style of a vertex that is nothing special.
func (f *Figure) PlainNode() NodeStyle { return f.nodeStyle(role{}) }

func (f *Figure) nodeStyle(r role) NodeStyle {
	s := NodeStyle{Class: "vertex", Fill: white, Stroke: f.theme.ink, Ink: f.theme.ink, FontSize: max(f.nameSize, smallestType)}
	s.Pen = min(0.8*f.pen, 1)
	radius := f.radius
	if f.Detail > Labelled {
		s.Fill = f.theme.ink
	}
	if f.Detail > Labelled && f.hidesEdges { // These only show where he can get to.
		s.Class, s.Fill, s.Stroke = "reachable", f.theme.faint, f.theme.faint
		radius *= 0.7
	}

	switch {
	case r.start:
		s.Class, s.Fill, s.Stroke, s.Ink = "start", f.theme.ink, f.theme.ink, white
		radius = f.markRadius()
	case r.unreached:
		s.Class, s.Fill, s.Stroke, s.Ink = "not reached", white, f.theme.deadLine, f.theme.faint
		if f.Detail == Labelled {
			s.Dash = Dashed
		}
	case r.goal:
		s.Class, s.Fill, s.Stroke = "goal", f.theme.goal, f.theme.ink
	case r.dead:
		s.Class, s.Fill, s.Stroke, s.Ink = "dead end", f.theme.deadFill, f.theme.deadLine, f.theme.faint
		if f.Detail > Labelled {
			s.Fill = f.theme.deadLine
		}
	case r.onRoute && f.Detail > Labelled && f.hidesEdges:
		s.Class, s.Fill, s.Stroke = "on route", white, f.theme.ink
		s.Pen, radius = 1.8*f.pen, 1.7*f.radius
	case r.onRoute && f.Detail == Labelled:
		s.Class = "on route"
		s.Pen *= 2
	}
	if r.goal {
		radius = f.markRadius()
		s.Ring = f.ringGap
		if s.Class != "goal" {
			s.Class += " goal"
		}
	}
	s.Radii = pt(radius, radius)
	return s
}

func (f *Figure) shortLabel(v graph.Vertex) string {
	const longest = 40
	text := OneLine(f.Graph.Label(v))
	if f.CanSet != nil && !f.CanSet(text) {
		text = OneLine(f.Graph.Name(v))
	}
	if len(text) <= longest {
		return text
	}
	if short := fmt.Sprintf("%.*s", longest, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

// Shapes returns the node's outline or outlines, and then its label.
func (n Node) Shapes() []Shape {
	outline := Shape{Form: Ellipse, Points: []Point{n.Centre, n.Radii}, Fill: n.Fill, Stroke: n.Stroke, Pen: n.Pen}
	outline.Dash, outline.DotLength = n.Dash, n.Pen
	shapes := append([]Shape{outline}, n.RingShapes()...)
	if n.Label != "" {
		shapes = append(shapes, label(n.Centre, n.Label, n.FontSize, Middle, n.Ink))
	}
	return shapes
}

// RingShapes returns the node's second outline, if it has one.
func (n Node) RingShapes() []Shape {
	if n.Ring == 0 {
		return nil
	}
	return []Shape{{Form: Ellipse, Points: []Point{n.Centre, add(n.Radii, pt(n.Ring, n.Ring))}, Stroke: n.Stroke, Pen: n.Pen}}
}
