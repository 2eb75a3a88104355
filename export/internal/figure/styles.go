package figure

import (
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Styles give the colours and pens of a view's vertices and edges. They need no positions.
type Styles struct {
	content *layout.Content
	sizes   layout.Sizes
	moves   []move
}

func newStyles(content *layout.Content, sizes layout.Sizes) *Styles {
	return &Styles{content, sizes, describeMoves(content.Graph)}
}

// PlainStyles are for a graph that another program lays out.
func PlainStyles(view *layout.View) *Styles {
	content := &layout.Content{View: view, HidesEdges: view.ShowsOnlyRoute()}
	return newStyles(content, layout.Sizes{Pen: 1.7, Arrowhead: 9, RingGap: layout.GraphvizRingGap, NameSize: 10})
}

// A role is what a vertex is in the picture. It can be several things at once.
type role struct{ start, goal, onRoute, dead, unreached bool }

func (s *Styles) hasDots() bool { return s.sizes.Detail > layout.Labelled }

func (s *Styles) fontSize() float64 { return max(s.sizes.NameSize, layout.SmallestType) }

func (s *Styles) roleOf(v graph.Vertex) role {
	c := s.content
	r := role{start: c.IsStart(v), goal: c.Graph.IsGoal(v), onRoute: c.OnRoute(v), unreached: c.Unreached(v)}
	r.dead = c.DeadEnd(v) && !r.unreached
	// A level's finish is a whole column, and is tinted. Rings all the way up would only hide where the route ends.
	if r.goal && c.HidesEdges && !r.onRoute && s.hasDots() {
		cell := c.Scene.Place(v)
		r.goal = c.Tile(cell.X, cell.Y+1) != graph.Flag && c.Tile(cell.X, cell.Y-1) != graph.Flag
	}
	return r
}

// letter marks the start and the goals where vertices have no names, if there is room for it.
func (s *Styles) letter(r role) string {
	switch {
	case s.sizes.Detail > layout.Dots || s.sizes.NameSize < layout.SmallestType:
	case r.start:
		return "S"
	case r.goal:
		return "G"
	}
	return ""
}

// Vertex returns the style of v.
func (s *Styles) Vertex(v graph.Vertex) shape.NodeStyle {
	r := s.roleOf(v)
	return s.restyleNode(s.ofRole(r), r, s.content.StyleOfVertex(v))
}

// PlainVertex returns the style of a vertex that has no special role.
func (s *Styles) PlainVertex() shape.NodeStyle { return s.ofRole(role{}) }

// ByRole returns the style of each role that a vertex can have.
func (s *Styles) ByRole() map[string]shape.NodeStyle {
	styles := map[string]shape.NodeStyle{}
	for name, r := range map[string]role{
		"vertex": {}, "start": {start: true}, "goal": {goal: true},
		"on route": {onRoute: true}, "dead end": {dead: true}, "not reached": {unreached: true},
	} {
		styles[name] = s.ofRole(r)
	}
	return styles
}

func (s *Styles) ofRole(r role) shape.NodeStyle {
	theme := s.content.Theme
	n := shape.NodeStyle{Class: "vertex", Fill: shape.White, Stroke: theme.Ink, Ink: theme.Ink, Pen: min(0.8*s.sizes.Pen, 1), FontSize: s.fontSize()}
	radius := s.sizes.Radius
	if s.hasDots() {
		n.Fill = theme.Ink
	}
	if s.hasDots() && s.content.HidesEdges { // Without their edges, the dots only show what can be reached.
		n.Class, n.Fill, n.Stroke = "reachable", theme.Faint, theme.Faint
		radius *= 0.7
	}

	switch {
	case r.start:
		n.Class, n.Fill, n.Stroke, n.Ink = "start", theme.Ink, theme.Ink, shape.White
		radius = s.sizes.MarkRadius()
	case r.unreached:
		n.Class, n.Fill, n.Stroke, n.Ink = "not reached", shape.White, theme.DeadLine, theme.Faint
		if !s.hasDots() {
			n.Dash = shape.Dashed
		}
	case r.goal:
		n.Class, n.Fill, n.Stroke = "goal", theme.Goal, theme.Ink
	case r.dead:
		n.Class, n.Fill, n.Stroke, n.Ink = "dead end", theme.DeadFill, theme.DeadLine, theme.Faint
		if s.hasDots() {
			n.Fill = theme.DeadLine
		}
	case r.onRoute && !s.hasDots():
		n.Class = "on route"
		n.Pen *= 2
	case r.onRoute && s.content.HidesEdges:
		n.Class, n.Fill, n.Stroke = "on route", shape.White, theme.Ink
		n.Pen, radius = 1.8*s.sizes.Pen, 1.7*s.sizes.Radius
	}
	if r.goal {
		radius = s.sizes.MarkRadius()
		n.Ring = s.sizes.RingGap
		if n.Class != "goal" {
			n.Class += " goal"
		}
	}
	n.Radii = shape.Pt(radius, radius)
	return n
}
