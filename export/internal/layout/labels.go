package layout

import (
	"math"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// PlaceLabels returns the clearest point of the strip beside each edge whose cost must be written out.
// It leaves out the costs that the legend or the scenery shows. outline is as for [NewRouter].
func PlaceLabels(r *Router, page *Page, outline func(graph.Vertex) shape.Point, isInLegend func(graph.Move) bool) map[graph.Edge]shape.Point {
	const solid = 20
	s := r.strip
	if s.Detail != Labelled || s.EdgeCount > mostEdgesToTidy || !needsLabels(s.View, isInLegend) {
		return nil
	}
	lines, boxes := newClutter(s.NameSize/4), newClutter(s.NameSize/4)
	for v := range s.Vertices() {
		boxes.add(s.Centre(v), outline(v), solid)
	}
	for e := range s.Edges() {
		lines.trace(r.Curve(e), 1)
	}

	labels := map[graph.Edge]shape.Point{}
	for e := range s.Edges() {
		if isInLegend(e.Move) && s.StyleOfEdge(e).Label == "" {
			continue
		}
		// A road that costs the same both ways has one label, beside either of its two edges.
		curves := []shape.Bezier{r.Curve(e)}
		if back, exists := s.Graph.Edge(e.To, e.From); exists && s.EdgeLabel(back) == s.EdgeLabel(e) && back.Move == e.Move && r.areClose(e, back) {
			if e.From > e.To {
				continue
			}
			curves = append(curves, r.Curve(back))
		}
		radii := shape.Pt(shape.TextWidth(s.EdgeLabel(e), s.NameSize)/2, 0.4*s.NameSize)
		// The wider box keeps the label away from other edges, to which it might seem to belong.
		wider := radii.Offset(0.6*s.NameSize, 0.6*s.NameSize)
		at, least := shape.Point{}, math.MaxInt
		for _, curve := range curves {
			lines.trace(curve, -1) // A label should be near its own edge.
			clearest, clutter := clearestBeside(s, page, curve, radii, func(at shape.Point) int {
				return boxes.under(at, radii) + 4*lines.under(at, radii) + lines.under(at, wider)
			})
			lines.trace(curve, 1)
			if clutter <= least {
				at, least = clearest, clutter
			}
		}
		labels[e] = at
		boxes.add(at, radii.Offset(s.NameSize/4, 0), 5*solid)
	}
	return labels
}

// needsLabels is false for a board on which each edge costs the number in the cell that it enters.
func needsLabels(w *View, isInLegend func(graph.Move) bool) bool {
	for e := range w.Edges() {
		isInCell := w.Scene.Backdrop == graph.Strip && w.Scene.Caption(w.Scene.Place(e.To).X) == w.Graph.FormatCost(e.Cost)
		if !isInLegend(e.Move) && !isInCell || w.StyleOfEdge(e).Label != "" {
			return true
		}
	}
	return false
}

// areClose reports whether two opposite edges are drawn side by side, and so are seen as a pair.
func (r *Router) areClose(e, back graph.Edge) bool {
	a, b := r.Curve(e), r.Curve(back)
	return a.At(a.End()/2).Distance(b.At(b.End()/2)) < 0.4*r.strip.RowPitch
}

// clearestBeside tries a box on both sides of a curve, from the middle outwards.
func clearestBeside(s *Strip, page *Page, curve shape.Bezier, radii shape.Point, clutterAt func(shape.Point) int) (best shape.Point, least int) {
	best, least = curve.At(curve.End()/2), math.MaxInt
	for i, share := range []float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82} {
		t := share * curve.End()
		on, unit := curve.At(t), curve.Beside(t, 1)
		across := math.Abs(unit.X-on.X)*radii.X + math.Abs(unit.Y-on.Y)*radii.Y // the box's half extent
		for _, side := range []float64{1, -1} {
			at := curve.Beside(t, side*(across+0.4*s.NameSize))
			x := page.OnPage(at).X
			isInside := radii.X <= x && x+radii.X <= page.Width && radii.Y <= at.Y && at.Y+radii.Y <= s.Height
			if cost := clutterAt(at) + i; cost < least && isInside {
				best, least = at, cost
			}
		}
	}
	return best, least
}
