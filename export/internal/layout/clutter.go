package layout

import (
	"iter"
	"math"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

// clutter counts what is drawn in each small square of the strip.
type clutter struct {
	grain  float64 // the side of a square
	counts map[[2]int]int
}

func newClutter(grain float64) clutter { return clutter{grain, map[[2]int]int{}} }

func squareOf(p shape.Point, side float64) [2]int {
	return [2]int{int(math.Floor(p.X / side)), int(math.Floor(p.Y / side))}
}

// squares returns the squares that a box touches.
func squares(centre, radii shape.Point, side float64) iter.Seq[[2]int] {
	return func(yield func([2]int) bool) {
		low, high := squareOf(centre.Offset(-radii.X, -radii.Y), side), squareOf(centre.Add(radii), side)
		for x := low[0]; x <= high[0]; x++ {
			for y := low[1]; y <= high[1]; y++ {
				if !yield([2]int{x, y}) {
					return
				}
			}
		}
	}
}

func (c clutter) add(centre, radii shape.Point, weight int) {
	for square := range squares(centre, radii, c.grain) {
		c.counts[square] += weight
	}
}

// trace marks the squares along a curve. A very long one is marked only here and there.
func (c clutter) trace(curve shape.Bezier, weight int) {
	for _, p := range curve.Samples(max(c.grain, curve.Length()/500)) {
		c.add(p, shape.Pt(c.grain/2, c.grain/2), weight)
	}
}

func (c clutter) under(centre, radii shape.Point) (sum int) {
	for square := range squares(centre, radii, c.grain) {
		sum += c.counts[square]
	}
	return sum
}
