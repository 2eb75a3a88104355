package shape

import "math"

// A Point is measured in points of 1/72 inch, from the bottom left of the figure.
type Point struct{ X, Y float64 }

// Pt returns the point x,y.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns the sum of two points.
func (p Point) Add(q Point) Point { return p.Offset(q.X, q.Y) }

// Offset returns the point dx to the right of p and dy above it.
func (p Point) Offset(dx, dy float64) Point { return Pt(p.X+dx, p.Y+dy) }

// Distance returns the distance from p to q.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Mix interpolates from p at t = 0 to q at t = 1.
func (p Point) Mix(q Point, t float64) Point { return Pt(p.X+t*(q.X-p.X), p.Y+t*(q.Y-p.Y)) }

// InEllipse returns a function that reports whether a point is inside an ellipse.
func InEllipse(centre, radii Point) func(Point) bool {
	return func(p Point) bool {
		dx := (p.X - centre.X) / radii.X
		dy := (p.Y - centre.Y) / radii.Y
		return dx*dx+dy*dy < 1
	}
}

// Round keeps two decimals of a length, and never returns -0. Some processors fuse
// a multiplication with an addition, so 1e-6 is added to make ties round alike on all.
func Round(length float64) float64 { return float64(int64(math.Round(length*100+1e-6))) / 100 }

// Clamp limits a length to a range.
func Clamp(length, least, most float64) float64 { return min(max(length, least), most) }
