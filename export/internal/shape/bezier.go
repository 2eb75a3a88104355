package shape

import (
	"iter"
	"math"
)

// A Bezier is a chain of cubic curves that share their ends. Its parameter runs from 0 to
// the number of curves.
type Bezier []Point

// Straight returns a straight line.
func Straight(from, to Point) Bezier {
	return Bezier{from, from.Mix(to, 1.0/3), from.Mix(to, 2.0/3), to}
}

// End returns the parameter of the last point.
func (b Bezier) End() float64 { return float64(len(b) / 3) }

// blossom is de Casteljau's algorithm on curve i, with a parameter for each of its three
// rounds. Three equal ones give a point of the curve. Mixing two values gives the
// control points of the stretch between them.
func (b Bezier) blossom(i int, t1, t2, t3 float64) Point {
	p := b[3*i:]
	q0 := p[0].Mix(p[1], t1)
	q1 := p[1].Mix(p[2], t1)
	q2 := p[2].Mix(p[3], t1)
	return q0.Mix(q1, t2).Mix(q1.Mix(q2, t2), t3)
}

func (b Bezier) curveAt(t float64) int { return min(int(t), len(b)/3-1) }

// At returns the point at a parameter.
func (b Bezier) At(t float64) Point {
	i := b.curveAt(t)
	t -= float64(i)
	return b.blossom(i, t, t, t)
}

// Part returns the stretch between two parameters.
func (b Bezier) Part(from, to float64) Bezier {
	part := Bezier{b.At(from)}
	for i := b.curveAt(from); i <= b.curveAt(to); i++ {
		s := max(from-float64(i), 0)
		t := min(to-float64(i), 1)
		part = append(part, b.blossom(i, s, s, t), b.blossom(i, s, t, t), b.blossom(i, t, t, t))
	}
	return part
}

// Crossing goes from one parameter towards another, and returns where the curve stops
// being inside. It takes coarse steps until it is outside, and then bisects.
func (b Bezier) Crossing(from, to float64, inside func(Point) bool) float64 {
	steps := 16 * b.End()
	for step := (to - from) / steps; steps > 0 && inside(b.At(from+step)); steps-- {
		from += step
	}
	if steps == 0 {
		return to
	}
	to = from + (to-from)/steps
	for range 12 {
		if middle := (from + to) / 2; inside(b.At(middle)) {
			from = middle
		} else {
			to = middle
		}
	}
	return from
}

// Beside returns a point at an offset to the left of the curve.
func (b Bezier) Beside(t, offset float64) Point {
	p, q := b.At(t), b.At(t+0.01)
	scale := offset / p.Distance(q)
	return Pt(p.X-(q.Y-p.Y)*scale, p.Y+(q.X-p.X)*scale)
}

// Length returns the length of the control polygon, which is a little more than the curve's.
func (b Bezier) Length() (sum float64) {
	for i := 1; i < len(b); i++ {
		sum += b[i-1].Distance(b[i])
	}
	return sum
}

// Samples returns parameters and points along the curve, about spacing apart. The last is its end.
func (b Bezier) Samples(spacing float64) iter.Seq2[float64, Point] {
	return func(yield func(float64, Point) bool) {
		for i := range len(b) / 3 {
			steps := math.Ceil(b[3*i:3*i+4].Length() / spacing)
			for step := 0.0; step < steps; step++ {
				if t := float64(i) + step/steps; !yield(t, b.At(t)) {
					return
				}
			}
		}
		yield(b.End(), b[len(b)-1])
	}
}
