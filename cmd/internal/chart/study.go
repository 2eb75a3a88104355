package chart

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/export/picture"
)

// HasReport reports whether a study can be written up as a comparison of recursion and dynamic programming.
func HasReport(subject *study.Subject) bool {
	return slices.ContainsFunc(subject.Methods, func(m study.Method) bool { return m.Name == "dp_iterations" })
}

// WriteStudy draws a study in two panels. If its subject has a report, a PDF without a given width is that report.
func (p Page) WriteStudy(w io.Writer, s *study.Study) error {
	em := p.em()
	switch {
	case HasReport(s.Subject) && p.Format == picture.PDF && p.Width == 0:
		return writeReport(s, w)
	case s.SweepsDensity():
		return p.write(w, densityPanel(em, s), solvablePanel(em, s))
	case s.Methods != nil:
		return p.write(w, sizePanel(em, s, "vertices, n", meanOfN), methodPanel(em, s, hardestFamily(s)))
	}
	return p.write(w, sizePanel(em, s, "vertices, n", meanOfN), sizePanel(em, s, "edges, m", meanOfM))
}

// A mean is what a point says about n, or about m.
type mean struct {
	value    float64
	interval *study.Interval
	bound    *int64
	growth   study.Growth
	exponent *float64
}

func meanOfN(p study.Point) mean { return mean{p.NMean, p.NInterval, p.BoundN, p.GrowthN, p.ExponentN} }
func meanOfM(p study.Point) mean { return mean{p.MMean, p.MInterval, p.BoundM, p.GrowthM, p.ExponentM} }

func sizeOf(p study.Point) float64    { return float64(p.Size) }
func densityOf(p study.Point) float64 { return *p.Density }

// addMeans draws a line, in a band if some of its means are uncertain. It reports whether they are.
func (p *panel) addMeans(index int, name string, points []study.Point, x func(study.Point) float64, of func(study.Point) mean) (hasBand bool) {
	var line, low, high plotter.XYs
	for _, point := range points {
		m := of(point)
		line = append(line, plotter.XY{X: x(point), Y: m.value})
		if m.interval == nil || m.value == 0 {
			continue
		}
		hasBand = hasBand || m.interval[0] < m.interval[1]
		// An interval can reach down to 0, and a logarithmic axis cannot.
		low = append(low, plotter.XY{X: x(point), Y: max(m.interval[0], m.value/10)})
		high = append(high, plotter.XY{X: x(point), Y: m.interval[1]})
	}
	if hasBand {
		p.addBand(index, widened(p.place(low)), widened(p.place(high)))
	}
	p.addSeries(index, name, p.place(line))
	return hasBand
}

// widened gives the band of a single size some width.
func widened(points plotter.XYs) plotter.XYs {
	if len(points) != 1 {
		return points
	}
	const half = 0.02
	return plotter.XYs{{X: points[0].X - half, Y: points[0].Y}, {X: points[0].X + half, Y: points[0].Y}}
}

func (p *panel) explainBands() {
	p.legend.add("95% confidence interval", swatch{tint(color.Gray{0x40})})
}

// sizePanel has a line for each family, and one for the proved bound.
func sizePanel(em vg.Length, s *study.Study, what string, of func(study.Point) mean) *panel {
	p := newPanel(em, s.Title, axis{label: s.Unit, isLog: true}, countAxis(what))
	hasBands := false
	for i, family := range s.ByFamily() {
		name := family[0].Family
		if m := of(family[0]); m.growth == study.Power {
			name += fmt.Sprintf(", slope %.2f", *m.exponent)
		} else if m.growth == study.Bounded {
			name += ", bounded"
		}
		hasBands = p.addMeans(i, name, family, sizeOf, of) || hasBands
	}
	var bound plotter.XYs
	for _, point := range s.Points {
		if m := of(point); m.bound != nil {
			bound = append(bound, plotter.XY{X: sizeOf(point), Y: float64(*m.bound)})
		}
	}
	p.addBound("proved bound", fromLeftToRight(p.place(bound)))
	if hasBands {
		p.explainBands()
	}
	return p
}

// bySize splits a sweep of the density. It keeps as many sizes as there are markers, evenly picked.
func bySize(s *study.Study) (sweeps [][]study.Point) {
	families := s.ByFamily()
	for i := range families[0] {
		var sweep []study.Point
		for _, family := range families {
			sweep = append(sweep, family[i])
		}
		sweeps = append(sweeps, sweep)
	}
	return pickEvenly(sweeps)
}

func pickEvenly[T any](all []T) (picked []T) {
	count := min(len(all), len(markers))
	for i := range count {
		picked = append(picked, all[i*(len(all)-1)/max(count-1, 1)])
	}
	return picked
}

var densityAxis = axis{label: "density of the bricks"}

func densityPanel(em vg.Length, s *study.Study) *panel {
	p := newPanel(em, s.Title+": random worlds", densityAxis, countAxis("mean of n"))
	hasBands := false
	for i, sweep := range bySize(s) {
		hasBands = p.addMeans(i, fmt.Sprint("size ", sweep[0].Size), sweep, densityOf, meanOfN) || hasBands
	}
	if hasBands {
		p.explainBands()
	}
	return p
}

func solvablePanel(em vg.Length, s *study.Study) *panel {
	p := newPanel(em, "Worlds that have a route", densityAxis, axis{label: "share, in percent", from: new(0.0), to: new(2.0)})
	for i, sweep := range bySize(s) {
		var line plotter.XYs
		for _, point := range sweep {
			line = append(line, plotter.XY{X: *point.Density, Y: 100 * *cmp.Or(point.Solvable, new(0.0))})
		}
		p.addSeries(i, fmt.Sprint("size ", sweep[0].Size), line)
	}
	return p
}

// hardestFamily returns the one on which the recursion ends with the most calls.
func hardestFamily(s *study.Study) []study.Point {
	calls := func(family []study.Point) float64 { return log10(family[len(family)-1].RecursiveCalls) }
	return slices.MaxFunc(s.ByFamily(), func(a, b []study.Point) int { return cmp.Compare(calls(a), calls(b)) })
}

// methodPanel has a line for each textbook method. Counts that come from the recurrence get a ring.
func methodPanel(em vg.Length, s *study.Study, family []study.Point) *panel {
	p := newPanel(em, "Operations on the family "+family[0].Family, axis{label: s.Unit, isLog: true}, countAxis("operations"))
	var predicted plotter.XYs
	for i, m := range s.Methods {
		var line plotter.XYs
		for _, point := range family {
			at := plotter.XY{X: math.Log10(sizeOf(point)), Y: log10(m.Count(point))}
			if m.Count(point) != "0" {
				line = append(line, at)
			}
			if m.IsPredicted(point) {
				predicted = append(predicted, at)
			}
		}
		p.addSeries(i, strings.ReplaceAll(m.Name, "_", " "), line)
	}
	p.addMarks("from the recurrence", draw.RingGlyph{}, 0.5, predicted)
	return p
}

// log10 returns the logarithm of a count in decimal, which may be far beyond a float64.
func log10(count string) float64 {
	head := count[:min(len(count), 15)]
	value, _ := strconv.ParseFloat(head, 64)
	return math.Log10(value) + float64(len(count)-len(head))
}
