package study

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// A Growth says what the means of a family do as the size grows.
type Growth string

const (
	// Power means that they lie on a rising straight line if both axes are logarithmic.
	Power Growth = "power"
	// Bounded means that they have stopped growing, or are proved to stop.
	Bounded Growth = "bounded"
	// Unclear means that the sizes or the seeds are too few, or that neither of those fits.
	Unclear Growth = "unclear"
)

const (
	// With fewer sizes or seeds, nothing is said about a random family.
	fewestSizes, fewestSeeds = 3, 5
	// A slope below flat counts as no growth.
	flat = 0.2
	// The slopes over the small and the large sizes may differ by this share of the whole slope.
	mostBend = 0.4
)

// A logPoint is a mean on logarithmic axes, with the margin of its confidence interval.
type logPoint struct{ x, y, margin float64 }

// growthOf compares the slope over the smaller half of the sizes with that over the larger half.
// Each test must hold at the least favourable end of the confidence intervals.
func (s *Subject) growthOf(family []Point, meanOf func(Point) (float64, *Interval)) (_ Growth, exponent *float64) {
	isRandom := family[0].IsRandom
	if len(family) < 2 || isRandom && len(family) < fewestSizes {
		return Unclear, nil
	}
	if family[0].Family == s.BoundedFamily {
		return Bounded, nil
	}
	var points []logPoint
	for _, p := range family {
		mean, interval := meanOf(p)
		if isRandom && p.Seeds < fewestSeeds {
			return Unclear, nil
		}
		if mean > 0 {
			points = append(points, logPoint{math.Log(float64(p.Size)), math.Log(mean), (interval[1] - mean) / mean})
		}
	}
	switch {
	case len(points) == 0:
		return Bounded, nil
	case len(points) < 2 || isRandom && len(points) < fewestSizes:
		return Unclear, nil
	}

	whole, _ := slope(points)
	smaller, larger := halves(points)
	early, earlyMargin := slope(smaller)
	late, lateMargin := slope(larger)
	isStraight := math.Abs(early-late)+earlyMargin+lateMargin <= mostBend*whole
	switch {
	case len(points) == 2 && whole > 0, late-lateMargin >= flat && isStraight:
		return Power, new(math.Round(100*whole) / 100)
	case late+lateMargin < flat:
		return Bounded, nil
	}
	return Unclear, nil
}

// halves divides the x axis in the middle. Each half reaches across that, so neither is a few points close together.
func halves(points []logPoint) (smaller, larger []logPoint) {
	const rounding = 1e-9
	middle := (points[0].x + points[len(points)-1].x) / 2
	i := slices.IndexFunc(points, func(p logPoint) bool { return p.x > middle-rounding })
	if points[i].x < middle+rounding {
		return points[:i+1], points[i:]
	}
	return points[:i+1], points[i-1:]
}

// slope fits a straight line by least squares. Its margin comes from those of the points, which are independent.
func slope(points []logPoint) (_, margin float64) {
	var xs, ys []float64
	for _, p := range points {
		xs = append(xs, p.x)
		ys = append(ys, p.y)
	}
	_, fitted := stat.LinearRegression(xs, ys, nil, false)
	centre, variance := stat.PopMeanVariance(xs, nil)
	for _, p := range points {
		weight := (p.x - centre) / (variance * float64(len(points)))
		margin = math.Hypot(margin, weight*p.margin)
	}
	return fitted, margin
}
