package chart

import (
	"fmt"
	"image/color"
	"io"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/jumpgraph/jumpgraph/analyze/survey"
	"github.com/jumpgraph/jumpgraph/export/picture"
)

const mostGroups = 24

// WriteRange draws the expressive range of each group: how many of its levels have each linearity and leniency.
// All panels have the same axes.
func WriteRange(w io.Writer, format picture.Format, groups []survey.Group) error {
	if len(groups) > mostGroups {
		return fmt.Errorf("a picture can show at most %d groups, and there are %d", mostGroups, len(groups))
	}
	low, high := -0.1, 0.0
	for _, group := range groups {
		for _, row := range group.Rows {
			low, high = min(low, row.Leniency), max(high, row.Leniency)
		}
	}
	low, high = math.Floor(low*20)/20, math.Ceil(high*20)/20

	const panelWidth, panelHeight, keyHeight = 340, 330, 34
	columns := min(len(groups), max(3, int(math.Ceil(math.Sqrt(float64(len(groups)))))))
	rows := (len(groups) + columns - 1) / columns
	width, height := vg.Length(columns*panelWidth), vg.Length(rows*panelHeight+keyHeight)
	return picture.Draw(w, format, width, height, func(c vg.CanvasSizer) {
		page := newCanvas(c)
		tiles := draw.Tiles{Rows: rows, Cols: columns, PadX: 20, PadY: 16, PadTop: 10, PadBottom: keyHeight + 6, PadLeft: 10, PadRight: 16}
		for i, group := range groups {
			rangePanel(group, low, high).Draw(tiles.At(page, i%columns, i/columns))
		}
		drawShadeKey(page)
	})
}

func rangePanel(group survey.Group, low, high float64) *plot.Plot {
	name := group.Name
	if letters := []rune(name); len(letters) > 40 { // The end of a path tells it from the others.
		name = "…" + string(letters[len(letters)-39:])
	}
	x, y := axis{label: "linearity (1 is a straight line)"}, axis{label: "leniency (higher is safer)"}
	panel := newPanel(usualEm, name+"\n"+shareFinished(group), x, y).Plot
	panel.X.Tick.Marker, panel.Y.Tick.Marker = plot.DefaultTicks{}, plot.DefaultTicks{}
	panel.X.Min, panel.X.Max, panel.Y.Min, panel.Y.Max = 0, 1, low, high

	h := &histogram{total: len(group.Rows)}
	binOf := func(share float64) int { return min(int(share*bins), bins-1) }
	for _, row := range group.Rows {
		h.counts[binOf(row.Linearity)][binOf((row.Leniency-low)/(high-low))]++
	}
	panel.Add(h)
	return panel
}

// shareFinished goes by the verdicts of plays, if the group has them.
func shareFinished(group survey.Group) string {
	if !group.HasPlays() {
		return fmt.Sprintf("%d of %d can be finished", len(group.Finishable().Rows), len(group.Rows))
	}
	finished := group.Count(func(r survey.Row) bool { return r.Frames != nil })
	return fmt.Sprintf("%d of %d finished, terrain only", finished, len(group.Rows))
}

const bins = 25

// A histogram fills a plot's whole area with its bins.
type histogram struct {
	counts [bins][bins]int
	total  int
}

// Plot implements [plot.Plotter].
func (h *histogram) Plot(c draw.Canvas, _ *plot.Plot) {
	corner := func(x, y int) vg.Point { return vg.Point{X: c.X(float64(x) / bins), Y: c.Y(float64(y) / bins)} }
	for x, column := range h.counts {
		for y, count := range column {
			if count > 0 {
				fillBox(c, shadeOf(100*float64(count)/float64(h.total)), corner(x, y), corner(x+1, y+1))
			}
		}
	}
}

// shades get darker with the share of a group's levels, in percent, so that they hold in print too.
var shades = []struct {
	from  float64
	color color.RGBA
}{
	{0, color.RGBA{0xCF, 0xE3, 0xF2, 0xFF}}, {0.5, color.RGBA{0x9C, 0xC6, 0xE4, 0xFF}}, {2, color.RGBA{0x54, 0x9F, 0xCE, 0xFF}},
	{5, color.RGBA{0x12, 0x6B, 0xAC, 0xFF}}, {15, color.RGBA{0x08, 0x30, 0x5C, 0xFF}},
}

func shadeOf(percent float64) (fill color.Color) {
	for _, shade := range shades {
		if percent >= shade.from {
			fill = shade.color
		}
	}
	return fill
}

func drawShadeKey(page draw.Canvas) {
	const side, y = 12, 12
	style := draw.TextStyle{Color: color.Black, Font: sans(10), Handler: plot.DefaultTextHandler}
	x := vg.Length(12)
	write := func(text string) {
		page.FillText(style, vg.Point{X: x, Y: y}, text)
		x += style.Width(text) + 8
	}
	write("Levels in a cell:")
	for _, shade := range shades {
		fillBox(page, shade.color, vg.Point{X: x, Y: y}, vg.Point{X: x + side, Y: y + side})
		x += side + 3
		if shade.from == 0 {
			write("some")
		} else {
			write(fmt.Sprintf("%g%%+", shade.from))
		}
	}
}
