package figure

import (
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A move says how the edges of one kind are told from the others.
type move struct {
	look int   // its place in the cycle of lines, arrowheads and colours
	cost int64 // the cost of all its edges, or noSingleCost
}

// noSingleCost is for a kind of move that has edges of several costs, or no edges.
const noSingleCost = math.MinInt64

// usualLooks keep a move the same in every picture: solid goes on, dashed rises and dotted drops.
var usualLooks = map[string]int{
	"forward": 0, "slide": 0, "same": 0,
	"jump": 1, "longer": 1,
	"fall": 2, "shorter": 2,
	"back": 3,
}

// describeMoves gives each kind of move its usual look if that is free, and otherwise the first free one.
func describeMoves(g *graph.Graph) []move {
	moves := slices.Repeat([]move{{look: -1, cost: noSingleCost}}, len(g.Moves()))
	isTaken := map[int]bool{}
	for i, name := range g.Moves() {
		if usual, has := usualLooks[name]; has && !isTaken[usual] {
			moves[i].look = usual
			isTaken[usual] = true
		}
	}
	free := 0
	for i := range moves {
		for ; moves[i].look < 0; free++ {
			if !isTaken[free] {
				moves[i].look = free
			}
		}
	}
	isSeen := make([]bool, len(moves))
	for e := range g.Edges() {
		if !isSeen[e.Move] {
			isSeen[e.Move] = true
			moves[e.Move].cost = e.Cost
		} else if moves[e.Move].cost != e.Cost {
			moves[e.Move].cost = noSingleCost
		}
	}
	return moves
}

func (s *Styles) hasOneCost(m graph.Move) bool { return s.moves[m].cost != noSingleCost }

// Edge returns the style of e.
func (s *Styles) Edge(e graph.Edge) shape.ArrowStyle {
	c := s.content
	// Without a route every vertex is a dead end, and muting them all would only fade the picture.
	style := s.Move(e.Move, c.DeadEnd(e.To) && c.Route != nil || c.Unreached(e.From))
	style.Hidden = !c.IsDrawn(e)
	if c.Taken(e) {
		return s.restyleArrow(s.OnRoute(style), c.StyleOfEdge(e))
	}
	return s.restyleArrow(s.OffRoute(style), c.StyleOfEdge(e))
}

// OnRoute makes a move's style bolder, for an edge that the route takes.
func (s *Styles) OnRoute(style shape.ArrowStyle) shape.ArrowStyle {
	if s.content.Scene.Crowded {
		style.Pen += 1.3 * s.sizes.Pen
	} else {
		style.Pen += 0.6 * s.sizes.Pen
	}
	return style
}

// OffRoute makes a move's style thinner, if there are so many edges that they would hide a rule file's board.
func (s *Styles) OffRoute(style shape.ArrowStyle) shape.ArrowStyle {
	if g := s.content.Graph; s.content.Scene.AnyDirection && g.Size() > 3*g.Order() {
		style.Pen /= 2
		style.Head *= 0.8
	}
	return style
}

// Move returns the style of a kind of move.
func (s *Styles) Move(m graph.Move, muted bool) shape.ArrowStyle {
	look := s.moves[m].look
	colors := s.content.Theme.Moves
	if muted {
		colors = s.content.Theme.MutedMoves
	}
	style := shape.ArrowStyle{
		Move:      int(m),
		Muted:     muted,
		Color:     colors[(look+look/6)%len(colors)], // After six looks the lines repeat, so the colours shift.
		Dash:      []shape.Dash{shape.Solid, shape.Dashed, shape.Dotted}[look%3],
		DotLength: 1.2 * s.sizes.Pen,
		Pen:       s.sizes.Pen,
		Head:      s.sizes.Arrowhead,
		Hollow:    look/3%2 == 1,
		FontSize:  s.fontSize(),
	}
	if style.Dash == shape.Dotted {
		style.Pen *= 1.25 // Dots look thinner than a line.
	}
	if s.content.Scene.Crowded {
		style.Pen /= 2
	}
	if s.content.HidesEdges {
		style.Head *= 1.6
		style.DotLength *= 1.4
	}
	return style
}

// Highlight returns the broad stroke that lies under the route, along a curve.
func (s *Styles) Highlight(curve shape.Bezier) shape.Shape {
	pen := max(6.5*s.sizes.Pen, min(s.sizes.Cell/2, s.sizes.AxisSize/2))
	return shape.Shape{Form: shape.Curve, Class: "route", Points: curve, Stroke: s.content.Theme.Route, Pen: pen}
}
