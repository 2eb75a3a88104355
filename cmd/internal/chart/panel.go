package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/jumpgraph/jumpgraph/export/picture"
)

// Series differ by marker as well as by colour, for print.
var markers = []draw.GlyphDrawer{
	draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.CrossGlyph{}, draw.SquareGlyph{},
}

func seriesColor(index int) color.Color {
	palette := picture.Palette()
	return palette[index%len(palette)]
}

func addSeries(panel *plot.Plot, index int, name string, points plotter.XYs) {
	points = finite(points)
	ink := seriesColor(index)
	line := &plotter.Line{XYs: points, LineStyle: draw.LineStyle{Color: ink, Width: 1.4}}
	marker := draw.GlyphStyle{Color: ink, Radius: 3, Shape: markers[index%len(markers)]}
	dots := &plotter.Scatter{XYs: points, GlyphStyle: marker}
	panel.Add(line, dots)
	panel.Legend.Add(name, line, dots)
}

// finite drops the counts of 0, which have no logarithm.
func finite(points plotter.XYs) plotter.XYs {
	return slices.DeleteFunc(points, func(p plotter.XY) bool { return math.IsInf(p.Y, 0) })
}

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

// newPanel makes a log-log plot whose data are already logarithms, since the counts can pass 10^308.
func newPanel(title, across, up string) *plot.Plot {
	panel := plot.New()
	panel.Title.Text = title
	panel.Title.TextStyle.Font = sans(13)
	panel.Title.Padding = 8
	panel.X.Label.Text = across
	panel.Y.Label.Text = up
	for _, axis := range []*plot.Axis{&panel.X, &panel.Y} {
		axis.Label.TextStyle.Font = sans(11)
		axis.Tick.Label.Font = sans(10)
		axis.Tick.Marker = plot.TickerFunc(powersOfTen)
	}
	panel.Legend.Top = true
	panel.Legend.Left = true
	panel.Legend.XOffs = 8
	panel.Legend.TextStyle.Font = sans(10)
	panel.Legend.Padding = 2
	grid := plotter.NewGrid()
	grid.Vertical.Color = color.Gray{0xE8}
	grid.Horizontal.Color = color.Gray{0xE8}
	panel.Add(grid)
	return panel
}

// pad starts the counts at 1, and gives an axis with a single value some width.
func pad(panel *plot.Plot) *plot.Plot {
	if panel.X.Min > panel.X.Max {
		panel.X.Min, panel.X.Max = 0, 0
	}
	margin := 0.02
	if panel.X.Min == panel.X.Max {
		margin = 0.4
	}
	panel.X.Min -= margin
	panel.X.Max += margin
	panel.Y.Min = 0
	panel.Y.Max = max(math.Ceil(panel.Y.Max), 1)
	return panel
}

// powersOfTen labels an axis of logarithms: by 1, 2, 5 if it is short, and else by some of the powers.
func powersOfTen(low, high float64) (ticks []plot.Tick) {
	step, digits := 1, []float64{1}
	for _, next := range []int{2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000} {
		if (high-low)/float64(step) > 10 {
			step = next
		}
	}
	if high-low <= 3 {
		digits = []float64{1, 2, 5}
	}
	for power := 0; float64(power) <= high; power += step {
		for _, digit := range digits {
			tick := plot.Tick{Value: float64(power) + math.Log10(digit), Label: fmt.Sprintf("%ge%d", digit, power)}
			if power < 5 {
				tick.Label = fmt.Sprint(digit * math.Pow10(power))
			}
			if low <= tick.Value && tick.Value <= high {
				ticks = append(ticks, tick)
			}
		}
	}
	return ticks
}
