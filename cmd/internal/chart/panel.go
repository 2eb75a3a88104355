package chart

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/jumpgraph/jumpgraph/export/picture"
)

// A panel is one plot with its legend.
type panel struct {
	*plot.Plot
	em     vg.Length
	legend legend
	x, y   axis
	// lines are added last, so that no band covers one.
	lines []plot.Plotter
}

func newPanel(em vg.Length, title string, x, y axis) *panel {
	p := &panel{Plot: plot.New(), em: em, legend: legend{em: em}, x: x, y: y}
	p.Title.Text = title
	p.Title.TextStyle.Font = sans(1.2 * em)
	p.Title.Padding = 0.7 * em
	x.setUp(&p.X, em)
	y.setUp(&p.Y, em)
	grid := plotter.NewGrid()
	grid.Vertical.Color = color.Gray{0xE8}
	grid.Horizontal.Color = color.Gray{0xE8}
	p.Add(grid)
	return p
}

// place converts some values to the axes. It drops those that a logarithmic axis cannot show.
func (p *panel) place(values plotter.XYs) (points plotter.XYs) {
	for _, value := range values {
		at := plotter.XY{X: p.x.place(value.X), Y: p.y.place(value.Y)}
		if !math.IsInf(at.X, 0) && !math.IsInf(at.Y, 0) {
			points = append(points, at)
		}
	}
	return points
}

// Series differ by marker as well as by colour, for print.
var markers = []draw.GlyphDrawer{
	draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.CrossGlyph{}, draw.SquareGlyph{}, draw.TriangleGlyph{}, draw.PlusGlyph{},
}

func seriesColor(index int) color.Color {
	palette := picture.Palette()
	return palette[index%len(palette)]
}

// addSeries takes points that are already placed. Markers are left out where they would run together.
func (p *panel) addSeries(index int, name string, points plotter.XYs) {
	const mostMarkers = 30
	line := &plotter.Line{XYs: points, LineStyle: draw.LineStyle{Color: seriesColor(index), Width: 0.14 * p.em}}
	marker := draw.GlyphStyle{Color: seriesColor(index), Radius: 0.28 * p.em, Shape: markers[index%len(markers)]}
	dots := &plotter.Scatter{GlyphStyle: marker}
	for some := range slices.Chunk(points, 1+len(points)/mostMarkers) {
		dots.XYs = append(dots.XYs, some[0])
	}
	p.lines = append(p.lines, line, dots)
	p.legend.add(name, line, dots)
}

// addLine is for a series in the background. It has no markers, so its dashes tell it from the others in print.
func (p *panel) addLine(index int, name string, points plotter.XYs) {
	dashes := [][]vg.Length{nil, {0.9 * p.em, 0.2 * p.em}, {0.14 * p.em, 0.2 * p.em}}
	line := &plotter.Line{XYs: points, LineStyle: draw.LineStyle{Color: seriesColor(index), Width: 0.14 * p.em, Dashes: dashes[index%len(dashes)]}}
	p.lines = append(p.lines, line)
	p.legend.add(name, line)
}

// addBand fills the area between two lines with a tint of a series' colour.
func (p *panel) addBand(index int, low, high plotter.XYs) {
	outline := slices.Clone(low)
	for _, at := range slices.Backward(high) {
		outline = append(outline, at)
	}
	p.Add(&plotter.Polygon{XYs: []plotter.XYs{outline}, Color: tint(seriesColor(index))})
	// The edge still shows where another band covers this one.
	edge := draw.LineStyle{Color: seriesColor(index), Width: 0.03 * p.em}
	p.lines = append(p.lines, &plotter.Polygon{XYs: []plotter.XYs{outline}, LineStyle: edge})
}

func tint(c color.Color) color.Color {
	red, green, blue, _ := c.RGBA()
	pale := func(part uint32) uint8 { return uint8(255 - (255-part>>8)/4) }
	return color.RGBA{pale(red), pale(green), pale(blue), 255}
}

// addMarks draws single points in black.
func (p *panel) addMarks(name string, shape draw.GlyphDrawer, radiusInEms vg.Length, points plotter.XYs) {
	if len(points) == 0 {
		return
	}
	marks := &plotter.Scatter{XYs: points, GlyphStyle: draw.GlyphStyle{Color: color.Black, Radius: radiusInEms * p.em, Shape: shape}}
	p.lines = append(p.lines, marks)
	p.legend.add(name, marks)
}

// addBound draws a proved bound as a dashed line, in the order of its points.
func (p *panel) addBound(name string, points plotter.XYs) {
	if len(points) == 0 {
		return
	}
	if len(points) == 1 { // A line needs two ends.
		const half = 0.1
		points = plotter.XYs{{X: points[0].X - half, Y: points[0].Y}, {X: points[0].X + half, Y: points[0].Y}}
	}
	dashed := draw.LineStyle{Color: color.Black, Width: p.em / 10, Dashes: []vg.Length{0.5 * p.em, 0.3 * p.em}}
	line := &plotter.Line{XYs: points, LineStyle: dashed}
	p.lines = append(p.lines, line)
	p.legend.add(name, line)
}

func fromLeftToRight(points plotter.XYs) plotter.XYs {
	slices.SortFunc(points, func(a, b plotter.XY) int { return cmp.Compare(a.X, b.X) })
	return slices.Compact(points)
}

// drawIn leaves room for the legend at the bottom. Panels side by side get the same, so that their axes line up.
func (p *panel) drawIn(c draw.Canvas, legendHeight vg.Length) {
	p.Add(p.lines...)
	p.x.fit(&p.X)
	p.y.fit(&p.Y)
	p.Draw(draw.Crop(c, 0, 0, legendHeight, 0))
	p.legend.draw(draw.Crop(c, 0, 0, 0, legendHeight-c.Size().Y))
}
