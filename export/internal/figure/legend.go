package figure

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// The legend names only what is in the figure, so that it gives nothing away.

// EdgeEntries returns the legend's entries for the kinds of move and for the route. em is the size of its text.
func (s *Styles) EdgeEntries(em float64) (entries []shape.Entry) {
	c := s.content
	isShown := make([]bool, len(s.moves))
	for e := range c.Edges() {
		isShown[e.Move] = isShown[e.Move] || (c.IsDrawn(e) || c.IsSlide()) && !c.StyleOfEdge(e).Lost
	}
	for m, shown := range isShown {
		if shown {
			entries = append(entries, s.moveEntry(graph.Move(m), em))
		}
	}
	if !slices.ContainsFunc(c.EdgesOf(c.Route), c.ShowsAnEnd) {
		return entries
	}
	const length = 2
	return append(entries, shape.Entry{Text: "cheapest route", Width: length, Draw: func(at shape.Point) shape.Layer {
		stroke := s.Highlight(shape.Straight(at, at.Offset(length*em, 0)))
		return shape.Layer{Shapes: []shape.Shape{stroke.As("route sample").WithPen(0.7 * em)}}
	}})
}

// MoveLabel returns the legend's text for a kind of move.
func (s *Styles) MoveLabel(m graph.Move) string {
	g := s.content.Graph
	text := fmt.Sprintf("%.40s", shape.OneLine(g.MoveName(m)))
	if cost := g.FormatCost(s.moves[m].cost); cost != "1" && s.hasOneCost(m) && s.content.Scene.Backdrop != graph.Strip {
		text += " (cost " + cost + ")"
	}
	return text
}

func (s *Styles) moveEntry(m graph.Move, em float64) shape.Entry {
	const length = 2.6
	style := s.Move(m, false)
	style.Pen, style.DotLength, style.Head = em/8, em/8, 0.65*em
	return shape.Entry{Text: s.MoveLabel(m), Width: length, Draw: func(at shape.Point) shape.Layer {
		tip := at.Offset(length*em, 0)
		line := shape.Piece{Curve: shape.Straight(at, tip.Offset(-style.Head, 0))}
		return shape.Layer{Arrows: []shape.Arrow{{ArrowStyle: style, Pieces: []shape.Piece{line}, Tip: tip}}}
	}}
}

func (s *Styles) nodeEntries(em float64) (entries []shape.Entry) {
	c := s.content
	var roles, coloredRoles []role
	for v := range c.Vertices() {
		switch r, own := s.roleOf(v), c.StyleOfVertex(v); {
		case own.Lost: // The keys explain it.
		case own.Color != "" && !slices.Contains(coloredRoles, r):
			coloredRoles = append(coloredRoles, r)
		case own.Color == "" && !slices.Contains(roles, r):
			roles = append(roles, r)
		}
	}
	for _, end := range markedEnds(c, c.Shown) {
		roles = append(roles, end.role)
	}
	const large = 0.55
	small := large
	if s.hasDots() {
		small = 0.22
	}
	add := func(sample role, radius float64, matches func(role) bool) {
		if slices.ContainsFunc(roles, matches) {
			entries = append(entries, NodeEntry(s.ofRole(sample), radius, em))
		} else if (sample.start || sample.goal) && slices.ContainsFunc(coloredRoles, matches) {
			entries = append(entries, s.outlineEntry(sample, radius, em))
		}
	}
	add(role{start: true}, large, func(r role) bool { return r.start })
	add(role{goal: true}, large, func(r role) bool { return r.goal })
	add(role{}, small, func(r role) bool { return r == role{} && c.HidesEdges && s.hasDots() })
	add(role{dead: true}, small, func(r role) bool { return r.dead && !r.start })
	add(role{unreached: true}, small, func(r role) bool { return r.unreached })
	return entries
}

// outlineEntry is for the start or a goal that has a colour of its own, and so is known by its outline.
func (s *Styles) outlineEntry(r role, outer, em float64) shape.Entry {
	look := s.ofRole(r)
	look.Fill = shape.White
	thin := NodeEntry(look, outer, em)
	return shape.Entry{Text: thin.Text, Width: thin.Width, Draw: func(at shape.Point) shape.Layer {
		layer := thin.Draw(at)
		if r.start {
			layer.Nodes[0].Pen *= 3
		}
		return layer
	}}
}

// NodeEntry returns the legend's entry for a style of vertex. The outer radius of its sample is in ems.
func NodeEntry(style shape.NodeStyle, outer, em float64) shape.Entry {
	if style.Ring > 0 {
		style.Ring = em / 5
	}
	style.Pen = em / 14
	radius := outer*em - style.Ring
	style.Radii = shape.Pt(radius, radius)
	return shape.Entry{Text: style.Class, Width: 2 * outer, Draw: func(at shape.Point) shape.Layer {
		return shape.Layer{Nodes: []shape.Node{{NodeStyle: style, Centre: at.Offset(outer*em, 0), IsSample: true}}}
	}}
}
