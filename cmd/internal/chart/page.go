// Package chart draws with gonum/plot: studies, censuses, the largest graphs, and the expressive range of a survey.
package chart

import (
	"cmp"
	"image/color"
	"io"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/jumpgraph/jumpgraph/export/picture"
)

// A Page says how to write a chart.
type Page struct {
	Format picture.Format
	// Width is in points. If it is 0, the chart is sized for a screen.
	Width float64
}

// usualEm is the size of the text on a screen.
const usualEm = 10

// em returns the size of the text. In print it is about that of a caption.
func (p Page) em() vg.Length {
	if p.Width == 0 {
		return usualEm
	}
	return vg.Length(max(7.5, p.Width/90))
}

// write puts the panels side by side, or one above the other if the page is narrow.
func (p Page) write(w io.Writer, panels ...*panel) error {
	const usualPanelWidth, narrowestInEms = 450, 26
	em, count := p.em(), vg.Length(len(panels))
	width := cmp.Or(vg.Length(p.Width), usualPanelWidth*max(count, 1.25))
	tiles := draw.Tiles{Rows: 1, Cols: len(panels), PadX: 2 * em, PadY: 2 * em, PadTop: em / 2, PadBottom: em / 2, PadLeft: em / 2, PadRight: em}
	if width/count < narrowestInEms*em {
		tiles.Rows, tiles.Cols = tiles.Cols, tiles.Rows
	}
	panelWidth := (width - tiles.PadLeft - tiles.PadRight - vg.Length(tiles.Cols-1)*tiles.PadX) / vg.Length(tiles.Cols)
	var legendHeight vg.Length
	for _, panel := range panels {
		legendHeight = max(legendHeight, panel.legend.height(panelWidth))
	}
	height := vg.Length(tiles.Rows) * (min(0.8*panelWidth, 38*em) + legendHeight + 1.5*em)
	return picture.Draw(w, p.Format, width, height, func(c vg.CanvasSizer) {
		page := newCanvas(c)
		for i, panel := range panels {
			panel.drawIn(tiles.At(page, i%tiles.Cols, i/tiles.Cols), legendHeight)
		}
	})
}

func newCanvas(c vg.CanvasSizer) draw.Canvas {
	page := draw.New(c)
	fillBox(page, color.White, page.Min, page.Max)
	return page
}

func fillBox(c draw.Canvas, fill color.Color, low, high vg.Point) {
	c.FillPolygon(fill, []vg.Point{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}})
}

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}
