package layout

import (
	"iter"
	"math"
)

// A bezier is cubic curves that share their ends. Its parameter runs from 0 to
// the number of curves.
type bezier []Point

func mix(a, b Point, t float64) Point { return pt(a.X+t*(b.X-a.X), a.Y+t*(b.Y-a.Y)) }

func straight(from, to Point) bezier {
	return bezier{from, mix(from, to, 1.0/3), mix(from, to, 2.0/3), to}
}

func (b bezier) end() float64 { return float64(len(b) / 3) }

// blossom is de Casteljau's algorithm on curve i, with a parameter for each of its three
// rounds. Three equal ones give a point of the curve. Mixing two values gives the
// control points of the stretch between them.
func (b bezier) blossom(i int, t1, t2, t3 float64) Point {
	p := b[3*i:]
	q0 := mix(p[0], p[1], t1)
	q1 := mix(p[1], p[2], t1)
	q2 := mix(p[2], p[3], t1)
	return mix(mix(q0, q1, t2), mix(q1, q2, t2), t3)
}

func (b bezier) curveAt(t float64) int { return min(int(t), len(b)/3-1) }

func (b bezier) at(t float64) Point {
	i := b.curveAt(t)
	t -= float64(i)
	return b.blossom(i, t, t, t)
}

// part returns the stretch between two parameters.
func (b bezier) part(from, to float64) bezier {
	part := bezier{b.at(from)}
	for i := b.curveAt(from); i <= b.curveAt(to); i++ {
		s := max(from-float64(i), 0)
		t := min(to-float64(i), 1)
		part = append(part, b.blossom(i, s, s, t), b.blossom(i, s, t, t), b.blossom(i, t, t, t))
	}
	return part
}

// crossing goes from one parameter towards another, and returns where the curve stops
// being inside. It takes coarse steps until it is outside, and then bisects.
func (b bezier) crossing(from, to float64, inside func(Point) bool) float64 {
	steps := 16 * b.end()
	for step := (to - from) / steps; steps > 0 && inside(b.at(from+step)); steps-- {
		from += step
	}
	if steps == 0 {
		return to
	}
	to = from + (to-from)/steps
	for range 12 {
		if middle := (from + to) / 2; inside(b.at(middle)) {
			from = middle
		} else {
			to = middle
		}
	}
	return from
}

// beside returns a point at an offset to the left of the curve.
func (b bezier) beside(t, offset float64) Point {
	p, q := b.at(t), b.at(t+0.01)
	scale := offset / distance(p, q)
	return pt(p.X-(q.Y-p.Y)*scale, p.Y+(q.X-p.X)*scale)
}

// length is a little more than that of the curve.
func (b bezier) length() (sum float64) {
	for i := 1; i < len(b); i++ {
		sum += distance(b[i-1], b[i])
	}
	return sum
}

// samples returns points along the curve with their parameters, about this far apart, and its end.
func (b bezier) samples(spacing float64) iter.Seq2[float64, Point] {
	return func(yield func(float64, Point) bool) {
		for i := range len(b) / 3 {
			steps := math.Ceil(b[3*i:3*i+4].length() / spacing)
			for step := 0.0; step < steps; step++ {
				if t := float64(i) + step/steps; !yield(t, b.at(t)) {
					return
				}
			}
		}
		yield(b.end(), b[len(b)-1])
	}
}

// within returns the test for an ellipse.
func within(centre, radii Point) func(Point) bool {
	return func(p Point) bool {
		dx := (p.X - centre.X) / radii.X
		dy := (p.Y - centre.Y) / radii.Y
		return dx*dx+dy*dy < 1
	}
}
