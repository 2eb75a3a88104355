package chart

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// An A4 page, in points.
const pageWidth, pageHeight, pageMargin = 595, 842, 56

const introduction = "A board is a row of n cells with costs. From a cell one slides to the next or jumps over it, " +
	"and the task is to reach the last cell at the least total cost. Both methods below use the same rule: the cheapest total " +
	"from a cell is its own cost plus the cheaper of the totals from the next two. The recursive method calls itself for both, " +
	"down to three base cases at the end of the board, and its calls are counted. The table method (dp) fills an array from the end, " +
	"and the iterations of its loop are counted. Neither count depends on the costs."

// writeReport compares the board's two methods on one page.
func writeReport(s *study.Study, w io.Writer) error {
	points := slices.MaxFunc(s.ByFamily(), func(a, b []study.Point) int { return len(a) - len(b) })
	return picture.Draw(w, picture.PDF, pageWidth, pageHeight, func(c vg.CanvasSizer) {
		p := sheet{draw.New(c), pageHeight - pageMargin}
		p.heading("Slide or Jump: recursion against the table method", 17)
		p.paragraph(introduction)
		p.heading("Measurements", 13)
		p.table(points)

		chart := methodPanel(usualEm, s, points)
		chart.Title.Text = ""
		const chartHeight = 205
		p.y -= chartHeight + 6
		area := draw.Crop(p.Canvas, pageMargin, -pageMargin, p.y, p.y+chartHeight-pageHeight)
		chart.drawIn(area, chart.legend.height(area.Size().X))

		p.heading("Conclusion", 13)
		p.paragraph(conclusion(points))
	})
}

func conclusion(points []study.Point) string {
	first := points[0]
	last := points[len(points)-1]
	counts := func(p study.Point) string {
		return fmt.Sprintf("On %d cells the recursion makes %s calls and the table method %d iterations. ",
			p.Size, words.Abbreviate(p.RecursiveCalls), *p.DPIterations)
	}
	text := counts(last)
	if first.Size < last.Size {
		text = counts(first) + text
	}

	var cells, logCalls, iterations []float64
	for _, p := range points {
		if p.Size >= 3 { // Shorter boards are base cases.
			cells = append(cells, float64(p.Size))
			logCalls = append(logCalls, log10(p.RecursiveCalls))
			iterations = append(iterations, float64(*p.DPIterations))
		}
	}
	if len(cells) < 2 {
		return text + "These sizes are too few to show how either count grows."
	}
	_, growth := stat.LinearRegression(cells, logCalls, nil, false)
	_, slope := stat.LinearRegression(cells, iterations, nil, false)
	text += fmt.Sprintf("Fitted over these sizes, each further cell multiplies the calls by %.3f, and adds %.2f to the iterations. ",
		math.Pow(10, growth), slope)
	return text + whyTheyGrowSo
}

const whyTheyGrowSo = "The calls obey C(n) = 1 + C(n-1) + C(n-2), which gives 2·Fib(n-1) - 1, " +
	"so that factor tends to the golden ratio, 1.618. They grow this fast because the same cells are solved again and again. " +
	"The table solves each cell once, in n - 3 iterations. " +
	"So the recursion takes exponential time and the table method linear time, at the price of an array of n totals."

// A sheet is written from the top down. y is the top of what comes next.
type sheet struct {
	draw.Canvas
	y vg.Length
}

func face(size vg.Length) font.Face { return font.DefaultCache.Lookup(sans(size), size) }

func (p *sheet) write(f font.Face, x vg.Length, text string) {
	p.SetColor(color.Black)
	p.FillString(f, vg.Point{X: x, Y: p.y}, text)
}

func (p *sheet) heading(text string, size vg.Length) {
	p.y -= 1.7 * size
	p.write(face(size), pageMargin, text)
	p.y -= 4
}

func (p *sheet) paragraph(text string) {
	f := face(10)
	for words := strings.Fields(text); len(words) > 0; {
		fit := 1
		for fit < len(words) && f.Width(strings.Join(words[:fit+1], " ")) <= pageWidth-2*pageMargin {
			fit++
		}
		p.y -= 13.5
		p.write(f, pageMargin, strings.Join(words[:fit], " "))
		words = words[fit:]
	}
}

// table shows the sizes that fit the page, evenly picked, with the first and the last.
func (p *sheet) table(points []study.Point) {
	const maxRows = 15
	f := face(9.5)
	row := func(cells ...string) {
		p.y -= 12.5
		for i, cell := range cells {
			p.write(f, []vg.Length{110, 250, 360, 500}[i]-f.Width(cell), cell)
		}
	}
	rule := func() {
		p.y -= 4
		p.StrokeLine2(draw.LineStyle{Color: color.Black, Width: 0.5}, pageMargin, p.y, pageWidth-pageMargin, p.y)
	}
	row("cells", "recursive calls", "dp iterations", "calls are")
	rule()
	rows := min(len(points), maxRows)
	for i := range rows {
		point := points[i*(len(points)-1)/max(rows-1, 1)]
		source := "counted"
		if point.FromRecurrence() {
			source = "from the recurrence"
		}
		row(fmt.Sprint(point.Size), words.Abbreviate(point.RecursiveCalls), fmt.Sprint(*point.DPIterations), source)
	}
	rule()
	if rows < len(points) {
		p.paragraph(fmt.Sprintf("The table shows %d of the %d sizes. The chart and the fit use them all.", rows, len(points)))
	}
}
