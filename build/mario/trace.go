package mario

import (
	"slices"
	"sync"

	"github.com/jumpgraph/jumpgraph/graph"
)

// flightCurves returns a scene's Curve: a simple arc where one fits, and otherwise a flight's
// own steps, rounded. The edges of one vertex are drawn one after another, so it keeps that
// vertex's flights, and does not fly them again for each edge.
func (w *World) flightCurves(fieldOf func(graph.Vertex) Field) func(graph.Edge) []graph.Point {
	var lock sync.Mutex // A graph may be shared, but a flier has state.
	fliers := map[graph.Move]*flier{}
	return func(e graph.Edge) []graph.Point {
		if e.Move == forward || e.Move == back {
			return nil
		}
		if arc := w.arc(fieldOf(e.From), fieldOf(e.To), e.Move); arc != nil {
			return arc
		}
		lock.Lock()
		defer lock.Unlock()
		if fliers[e.Move] == nil {
			fliers[e.Move] = newFlier(w)
		}
		f := fliers[e.Move]
		from := fieldOf(e.From)
		if f.origin != from {
			f.landings = f.landings[:0]
			f.fly(from, e.Move)
		}
		to := fieldOf(e.To)
		if !slices.ContainsFunc(f.landings, func(l landing) bool { return l.field() == to.pack() }) {
			return nil // The edge leads to a field that a flight only passes through.
		}
		return smooth(f.trace(to))
	}
}

// trace returns the fields of one of the flights just flown, by walking back through the layers from its landing.
func (f *flier) trace(to Field) []Field {
	at := tracePoint{field: to, need: 1, rising: f.move == jump && to.Y > f.origin.Y}
	if at.rising && len(f.stepsBack(at, false)) == 0 {
		at.rising = false // He cannot land there on the way up.
	}
	path := []Field{to}
	for sideways, top := true, to.Y; at.field != f.origin; {
		// For the look of an arc, glide along the top row, and elsewhere take sideways
		// and vertical steps in turn.
		top = max(top, at.field.Y)
		next := f.stepsBack(at, !sideways || at.rising && at.field.Y == top)[0]
		sideways = next.field.Y == at.field.Y
		at = next
		if f.risingAt(at.field.Y).at(at.field.X) >= at.need {
			at.rising = true
		}
		path = append(path, at.field)
	}
	slices.Reverse(path)
	return path
}

// A tracePoint is a field of a flight. need is the least layer value there with which
// the rest of the flight can still be flown.
type tracePoint struct {
	field  Field
	need   int32
	rising bool
}

// stepsBack returns the points from which one step leads to p, the best looking first.
func (f *flier) stepsBack(p tracePoint, sidewaysFirst bool) []tracePoint {
	home, above := -1, 1 // the directions towards the origin, and back along the flight
	if p.field.X < f.origin.X {
		home = 1
	}
	if p.rising {
		above = -1
	}
	steps := []tracePoint{
		{Field{p.field.X, p.field.Y + above}, max(p.need-1, 1), p.rising},
		{Field{p.field.X + home, p.field.Y}, p.need + 1, p.rising},
		{Field{p.field.X - home, p.field.Y}, p.need + 1, p.rising},
	}
	if sidewaysFirst && p.field.X != f.origin.X {
		steps[0], steps[1] = steps[1], steps[0]
	}
	return slices.DeleteFunc(steps, func(step tracePoint) bool { return f.glideAt(step, p.field) < step.need })
}

// glideAt returns the layer value at p, for a flight that goes on to next.
func (f *flier) glideAt(p tracePoint, next Field) int32 {
	if p.field == f.origin && (p.rising && next.Y > p.field.Y || f.move == fall && next.Y == p.field.Y) {
		return f.full
	}
	if p.rising {
		return f.risingAt(p.field.Y).at(p.field.X)
	}
	if i := f.falling[0].y - p.field.Y; 0 <= i && i < len(f.falling) {
		return f.falling[i].at(p.field.X)
	}
	return 0
}

// smooth rounds a path of unit steps into cubic Béziers. They are the B-spline of
// the steps' midpoints, which turns a staircase into a slope and stays inside the path's fields.
func smooth(path []Field) []graph.Point {
	last := path[len(path)-1].cell().Point()
	guides := make([]graph.Point, len(path)-1)
	for i := range guides {
		guides[i] = mix(path[i].cell().Point(), path[i+1].cell().Point(), 0.5)
	}
	curve := []graph.Point{path[0].cell().Point()}
	for i, guide := range guides {
		end := last
		if i+1 < len(guides) {
			end = mix(guide, guides[i+1], 0.5)
		}
		curve = append(curve, mix(curve[len(curve)-1], guide, 2.0/3), mix(end, guide, 2.0/3), end)
	}
	return curve
}
