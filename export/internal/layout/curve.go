package layout

import (
	"math"
	"sort"

	"github.com/jumpgraph/jumpgraph/graph"
)

func (f *Figure) sceneCurve(e graph.Edge) []graph.Point {
	if f.Scene.Curve == nil {
		return nil
	}
	return f.Scene.Curve(e)
}

// curve returns an edge's curve from centre to centre: the scene's, if it has one,
// and otherwise the most direct that touches no other vertex.
func (f *Figure) curve(e graph.Edge) bezier {
	if given := f.sceneCurve(e); given != nil {
		curve := make(bezier, len(given))
		for i, p := range given {
			curve[i] = f.at(p)
		}
		return curve
	}
	from := f.centre(e.From)
	to := f.centre(e.To)
	if f.occupied == nil || f.Scene.Backdrop == graph.Grid || f.Scene.Backdrop == graph.Strip {
		return straight(from, to)
	}

	// Heights are in rows. An edge that points left always bows, to keep clear of its twin.
	heights := []float64{0, 0.3, -0.3, 0.55, -0.55, 0.75, -0.75, 1, -1}
	if to.X <= from.X {
		heights = []float64{-0.45, -0.7, 0.45, 0.7, -1, 1}
	}
	for _, height := range heights {
		if curve := bow(from, to, height*f.rowPitch); f.isClear(curve, e) {
			return curve
		}
	}
	return f.lane(from, to)
}

// bow returns a curve whose controls lie this far above the straight line, or beside it if that is upright.
func bow(from, to Point, height float64) bezier {
	if height == 0 {
		return straight(from, to)
	}
	dx, dy := 0.0, height
	if from.X == to.X {
		dx = math.Copysign(height, to.Y-from.Y)
		dy = 0
	}
	first := mix(from, to, 0.22)
	second := mix(from, to, 0.78)
	return bezier{from, pt(first.X+dx, first.Y+dy), pt(second.X+dx, second.Y+dy), to}
}

// lane runs between two rows, where no vertex ever is.
func (f *Figure) lane(from, to Point) bezier {
	rise := f.rowPitch / 2
	if to.Y < from.Y || to.Y == from.Y && to.X < from.X {
		rise = -rise
	}
	turn := math.Copysign(min(0.7*f.cell, math.Abs(to.X-from.X)/2), to.X-from.X)
	in := pt(from.X+turn, from.Y+rise)
	out := pt(to.X-turn, from.Y+rise)
	curve := bezier{from, pt(from.X+turn/3, in.Y-rise/4), pt(from.X+turn/2, in.Y)}
	curve = append(curve, straight(in, out)...)
	return append(curve, pt(to.X-turn/2, out.Y), pt(to.X-turn/3, mix(out, to, 0.25).Y), to)
}

// isClear reports whether a curve stays in the drawing, and off all vertices but its own two.
func (f *Figure) isClear(curve bezier, e graph.Edge) bool {
	from, to := curve[0], curve[len(curve)-1]
	radii := f.PlainNode().Radii
	radii = pt(radii.X+2.5*f.pen, radii.Y+2.5*f.pen)
	samples := math.Ceil(math.Hypot(to.X-from.X, to.Y-from.Y)/radii.Y) + 2
	for i := 1.0; i < samples; i++ {
		p := curve.at(i / samples)
		if p.Y < f.area.bottom || p.Y > f.area.top {
			return false
		}
		x := min(sort.SearchFloat64s(f.centres, p.X-radii.X), len(f.centres)-1)
		cell := graph.Cell{X: f.left + x, Y: int(math.Round((p.Y - f.firstRow) / f.rowPitch))}
		if v, ok := f.occupied[cell]; ok && v != e.From && v != e.To && within(f.at(cell.Point()), radii)(p) {
			return false
		}
	}
	return true
}
