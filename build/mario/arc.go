package mario

import (
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

const (
	// overshoot is how far above its highest row an arc may go. That is still inside the row.
	overshoot = 0.45
	// clearance is how far an arc stays from solid tiles, in cells.
	clearance = 0.16
)

// A halfShape is that of an arc between one of its ends and its top, where it is level. It
// gives the two control points as shares of the way from that end, across and up.
type halfShape struct{ firstAcross, firstUp, secondAcross float64 }

// halfShapes begin with a parabola's. Then come steeper ones, which go over what is in the
// way, and then those that bend back, and so pass under it.
var halfShapes = []halfShape{
	{1.0 / 3, 2.0 / 3, 2.0 / 3},
	{0.13, 0.67, 0.47}, {0, 0.67, 0.33}, {0, 0.95, 0.1},
	{0.4, 0.35, 0.7}, {0.65, 0.25, 0.6}, {0.75, 0.1, 0.8}, {0.8, 0.3, 0.3}, {1, 0.1, 0.55}, {1.05, 0.05, 0.9},
}

// arc returns a smooth curve for a flight that misses the solid tiles and stays within the
// jump height, or nil if it finds none. It tries parabolas first.
func (w *World) arc(fromField, toField Field, move graph.Move) []graph.Point {
	from, to := fromField.cell().Point(), toField.cell().Point()
	if from.X == to.X {
		return nil
	}
	tops := []float64{from.Y}
	if move == jump {
		tops = w.jumpTops(from, to)
	}
	for _, shapes := range [][]halfShape{halfShapes[:1], halfShapes[:3], halfShapes} {
		for _, shift := range []float64{0, 0.12, -0.12, 0.25, -0.25, 0.45, -0.45, 0.7} {
			for _, top := range tops {
				if curve := w.arcThrough(from, to, top, shift, shapes); curve != nil {
					return curve
				}
			}
		}
	}
	return nil
}

// jumpTops returns the heights to try for the top of a jump, the best looking first.
func (w *World) jumpTops(from, to graph.Point) []float64 {
	highest := from.Y + float64(w.JumpHeight) + overshoot
	lowest := min(max(from.Y, to.Y)+0.3, highest)
	best := min(max(from.Y+0.5+0.28*math.Abs(to.X-from.X), to.Y+0.7), highest)
	if to.X < from.X { // This keeps it apart from the jump the other way.
		best = max(best-0.35, lowest)
	}
	tops := []float64{best}
	for _, share := range []float64{1.0 / 3, 2.0 / 3, 1} {
		tops = append(tops, best+share*(highest-best), best-share*(best-lowest))
	}
	return tops
}

// arcThrough joins two clear halves at a top of this height, or returns nil. The top lies
// where a parabola has it, but shifted by a share of the way.
func (w *World) arcThrough(from, to graph.Point, top, shift float64, shapes []halfShape) []graph.Point {
	rise, drop := math.Sqrt(top-from.Y), math.Sqrt(top-to.Y)
	share := shift
	if rise > 0 {
		share += rise / (rise + drop)
	}
	if share < 0 || share >= 1 || share == 0 && rise > 0 {
		return nil
	}
	peak := graph.Point{X: from.X + share*(to.X-from.X), Y: top}
	up := []graph.Point{from}
	if share > 0 {
		up = w.clearHalf(from, peak, shapes, false)
	}
	if up == nil {
		return nil
	}
	down := w.clearHalf(to, peak, shapes, true)
	switch {
	case down == nil:
		return nil
	case share > 0 && shift == 0 && len(shapes) == 1: // The halves are one parabola, which one Bézier can draw.
		return []graph.Point{from, mix(from, up[1], 1/share), mix(to, down[2], 1/(1-share)), to}
	}
	return append(up, down[1:]...)
}

// clearHalf returns the first of the shapes that is clear, in the direction of flight.
func (w *World) clearHalf(end, peak graph.Point, shapes []halfShape, isLanding bool) []graph.Point {
	at := func(across, up float64) graph.Point {
		return graph.Point{X: end.X + across*(peak.X-end.X), Y: end.Y + up*(peak.Y-end.Y)}
	}
	for _, shape := range shapes {
		half := [4]graph.Point{end, at(shape.firstAcross, shape.firstUp), at(shape.secondAcross, 1), peak}
		if isLanding {
			slices.Reverse(half[:])
		}
		if w.isClear(half) {
			return slices.Clone(half[:])
		}
	}
	return nil
}

func mix(a, b graph.Point, t float64) graph.Point {
	return graph.Point{X: a.X + t*(b.X-a.X), Y: a.Y + t*(b.Y-a.Y)}
}

// isClear reports whether half an arc keeps off the solid tiles, and comes down through no platform.
func (w *World) isClear(curve [4]graph.Point) bool {
	tileAt := func(x, y float64) graph.Tile { return w.Tile(Field{int(math.Round(x)) + 1, int(math.Round(y)) + 1}) }
	a, b, c, d := curve[0], curve[1], curve[2], curve[3]
	steps := math.Ceil((math.Abs(d.X-a.X) + math.Abs(d.Y-a.Y) + 1) / clearance)
	for step := 1.0; step <= steps; step++ {
		t := step / steps
		middle := mix(b, c, t)
		p := mix(mix(mix(a, b, t), middle, t), mix(middle, mix(c, d, t), t), t)
		for _, x := range [...]float64{p.X - clearance, p.X + clearance} {
			below := tileAt(x, p.Y-clearance)
			if below == graph.Brick || below == graph.Platform && d.Y < a.Y || tileAt(x, p.Y+clearance) == graph.Brick {
				return false
			}
		}
	}
	return true
}
