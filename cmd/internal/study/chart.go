package study

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/jumpgraph/jumpgraph/export/picture"
)

// WriteChart draws the study in two panels. For the board, a PDF is the whole report.
func (s *Study) WriteChart(w io.Writer, format picture.Format) error {
	if s.Subject == Slide && format == picture.PDF {
		return s.writeReport(w)
	}
	left := s.sizePanel("vertices, n", func(p Point) sizes { return sizes{p.N, p.NMin, p.NMax, p.BoundN, p.ExponentN} })
	var right *plot.Plot
	if s.methods != nil {
		right = s.methodPanel(s.hardestFamily())
	} else {
		right = s.sizePanel("edges, m", func(p Point) sizes { return sizes{p.M, p.MMin, p.MMax, p.BoundM, p.ExponentM} })
	}
	const width, height = 900, 400
	return picture.Draw(w, format, width, height, func(c vg.CanvasSizer) {
		page := draw.New(c)
		page.FillPolygon(color.White, []vg.Point{{}, {X: width}, {X: width, Y: height}, {Y: height}})
		tiles := draw.Tiles{Rows: 1, Cols: 2, PadX: 24, PadTop: 10, PadBottom: 10, PadLeft: 10, PadRight: 16}
		left.Draw(tiles.At(page, 0, 0))
		right.Draw(tiles.At(page, 1, 0))
	})
}

// sizes is what a point says about n, or about m.
type sizes struct {
	median, least, most int
	bound               int64
	exponent            *float64
}

func (s *Study) sizePanel(what string, of func(Point) sizes) *plot.Plot {
	panel := newPanel(s.title+": "+what, s.unit, what)
	logOf := func(count int) float64 { return math.Log10(float64(count)) }
	var bound plotter.XYs
	for i, family := range s.families() {
		var line plotter.XYs
		for _, p := range family {
			x, measured := logOf(p.Size), of(p)
			line = append(line, plotter.XY{X: x, Y: logOf(measured.median)})
			bound = append(bound, plotter.XY{X: x, Y: math.Log10(float64(measured.bound))})
			if measured.least < measured.most {
				spread := plotter.XYs{{X: x, Y: logOf(max(measured.least, 1))}, {X: x, Y: logOf(measured.most)}}
				panel.Add(&plotter.Line{XYs: spread, LineStyle: draw.LineStyle{Color: palette[i%len(palette)], Width: 0.8}})
			}
		}
		name := family[0].Family
		if exponent := of(family[0]).exponent; exponent != nil {
			name += fmt.Sprintf(", slope %.2f", *exponent)
		}
		addSeries(panel, i, name, line)
	}
	slices.SortFunc(bound, func(a, b plotter.XY) int { return cmp.Compare(a.X, b.X) })
	limit := &plotter.Line{XYs: finite(slices.Compact(bound)), LineStyle: draw.LineStyle{Color: color.Black, Width: 1, Dashes: []vg.Length{5, 3}}}
	panel.Add(limit)
	panel.Legend.Add("proved bound", limit)
	return pad(panel)
}

// hardestFamily returns the one on which the recursion ends with the most calls.
func (s *Study) hardestFamily() []Point {
	calls := func(family []Point) float64 { return log10(family[len(family)-1].RecursiveCalls) }
	return slices.MaxFunc(s.families(), func(a, b []Point) int { return cmp.Compare(calls(a), calls(b)) })
}

func (s *Study) methodPanel(family []Point) *plot.Plot {
	panel := newPanel("Operations on the family "+family[0].Family, s.unit, "operations")
	var foreseen plotter.XYs
	for i, m := range s.methods {
		var line plotter.XYs
		for _, p := range family {
			at := plotter.XY{X: math.Log10(float64(p.Size)), Y: log10(m.count(p))}
			line = append(line, at)
			if i == 0 && p.foreseen() {
				foreseen = append(foreseen, at)
			}
		}
		addSeries(panel, i, strings.ReplaceAll(m.name, "_", " "), line)
	}
	if len(foreseen) > 0 {
		rings := &plotter.Scatter{XYs: foreseen, GlyphStyle: draw.GlyphStyle{Color: color.Black, Radius: 5, Shape: draw.RingGlyph{}}}
		panel.Add(rings)
		panel.Legend.Add("from the recurrence", rings)
	}
	return pad(panel)
}
