// Package chart draws with gonum/plot: a study as a chart or a one-page report, and the expressive range of a survey.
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

	"gonum.org/v1/plot"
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

// Write draws a study in two panels. If its subject has a report, a PDF is that report.
func Write(w io.Writer, format picture.Format, s *study.Study) error {
	if HasReport(s.Subject) && format == picture.PDF {
		return writeReport(s, w)
	}
	left := sizePanel(s, "vertices, n", sizesOfN)
	var right *plot.Plot
	if s.Methods != nil {
		right = methodPanel(s, hardestFamily(s))
	} else {
		right = sizePanel(s, "edges, m", sizesOfM)
	}
	const width, height = 900, 400
	return picture.Draw(w, format, width, height, func(c vg.CanvasSizer) {
		page := newPage(c)
		tiles := draw.Tiles{Rows: 1, Cols: 2, PadX: 24, PadTop: 10, PadBottom: 10, PadLeft: 10, PadRight: 16}
		left.Draw(tiles.At(page, 0, 0))
		right.Draw(tiles.At(page, 1, 0))
	})
}

func newPage(c vg.CanvasSizer) draw.Canvas {
	page := draw.New(c)
	fillBox(page, color.White, page.Min, page.Max)
	return page
}

// sizes is what a point says about n, or about m.
type sizes struct {
	median, least, most int
	bound               *int64
	exponent            *float64
}

func sizesOfN(p study.Point) sizes { return sizes{p.N, p.NMin, p.NMax, p.BoundN, p.ExponentN} }
func sizesOfM(p study.Point) sizes { return sizes{p.M, p.MMin, p.MMax, p.BoundM, p.ExponentM} }

// sizePanel has a line for each family, and one for the proved bound.
func sizePanel(s *study.Study, what string, of func(study.Point) sizes) *plot.Plot {
	panel := newPanel(s.Title+": "+what, s.Unit, what)
	logOf := func(count int) float64 { return math.Log10(float64(count)) }
	var bound plotter.XYs
	for i, family := range s.ByFamily() {
		var line plotter.XYs
		for _, p := range family {
			x, measured := logOf(p.Size), of(p)
			line = append(line, plotter.XY{X: x, Y: logOf(measured.median)})
			if measured.bound != nil {
				bound = append(bound, plotter.XY{X: x, Y: math.Log10(float64(*measured.bound))})
			}
			if measured.least < measured.most {
				spread := plotter.XYs{{X: x, Y: logOf(max(measured.least, 1))}, {X: x, Y: logOf(measured.most)}}
				style := draw.LineStyle{Color: seriesColor(i), Width: 0.8}
				panel.Add(&plotter.Line{XYs: spread, LineStyle: style})
			}
		}
		name := family[0].Family
		if exponent := of(family[0]).exponent; exponent != nil {
			name += fmt.Sprintf(", slope %.2f", *exponent)
		}
		addSeries(panel, i, name, line)
	}
	if bound == nil {
		return pad(panel)
	}
	slices.SortFunc(bound, func(a, b plotter.XY) int { return cmp.Compare(a.X, b.X) })
	dashed := draw.LineStyle{Color: color.Black, Width: 1, Dashes: []vg.Length{5, 3}}
	limit := &plotter.Line{XYs: finite(slices.Compact(bound)), LineStyle: dashed}
	panel.Add(limit)
	panel.Legend.Add("proved bound", limit)
	return pad(panel)
}

// hardestFamily returns the one on which the recursion ends with the most calls.
func hardestFamily(s *study.Study) []study.Point {
	calls := func(family []study.Point) float64 { return log10(family[len(family)-1].RecursiveCalls) }
	return slices.MaxFunc(s.ByFamily(), func(a, b []study.Point) int { return cmp.Compare(calls(a), calls(b)) })
}

// methodPanel has a line for each textbook method. Counts that come from the recurrence get a ring.
func methodPanel(s *study.Study, family []study.Point) *plot.Plot {
	panel := newPanel("Operations on the family "+family[0].Family, s.Unit, "operations")
	var predicted plotter.XYs
	for i, m := range s.Methods {
		var line plotter.XYs
		for _, p := range family {
			at := plotter.XY{X: math.Log10(float64(p.Size)), Y: log10(m.Count(p))}
			line = append(line, at)
			if m.IsPredicted(p) {
				predicted = append(predicted, at)
			}
		}
		addSeries(panel, i, strings.ReplaceAll(m.Name, "_", " "), line)
	}
	if len(predicted) > 0 {
		ring := draw.GlyphStyle{Color: color.Black, Radius: 5, Shape: draw.RingGlyph{}}
		rings := &plotter.Scatter{XYs: predicted, GlyphStyle: ring}
		panel.Add(rings)
		panel.Legend.Add("from the recurrence", rings)
	}
	return pad(panel)
}

// log10 returns the logarithm of a count in decimal, which may be far beyond a float64.
func log10(count string) float64 {
	head := count[:min(len(count), 15)]
	value, _ := strconv.ParseFloat(head, 64)
	return math.Log10(value) + float64(len(count)-len(head))
}
