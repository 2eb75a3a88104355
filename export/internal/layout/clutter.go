package layout

import (
	"iter"
	"math"
)

// clutter counts what is drawn in each small square of the strip.
type clutter struct {
	grain  float64 // the side of a square
	counts map[[2]int]int
}

func newClutter(grain float64) clutter { return clutter{grain, map[[2]int]int{}} }

func squareOf(p Point, side float64) [2]int {
	return [2]int{int(math.Floor(p.X / side)), int(math.Floor(p.Y / side))}
}

// squares returns those that a box touches.
func squares(centre, radii Point, side float64) iter.Seq[[2]int] {
	return func(yield func([2]int) bool) {
		low, high := squareOf(pt(centre.X-radii.X, centre.Y-radii.Y), side), squareOf(add(centre, radii), side)
		for x := low[0]; x <= high[0]; x++ {
			for y := low[1]; y <= high[1]; y++ {
				if !yield([2]int{x, y}) {
					return
				}
			}
		}
	}
}

func (c clutter) add(centre, radii Point, weight int) {
	for square := range squares(centre, radii, c.grain) {
		c.counts[square] += weight
	}
}

// trace marks the squares along a curve. A very long one is marked only here and there.
func (c clutter) trace(curve bezier, weight int) {
	for _, p := range curve.samples(max(c.grain, curve.length()/500)) {
		c.add(p, pt(c.grain/2, c.grain/2), weight)
	}
}

func (c clutter) under(centre, radii Point) (sum int) {
	for square := range squares(centre, radii, c.grain) {
		sum += c.counts[square]
	}
	return sum
}
