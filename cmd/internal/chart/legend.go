package chart

import (
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A legend flows like text below its panel. gonum's own lies inside the plot, where it would cover the data of a small chart.
type legend struct {
	em   vg.Length
	keys []key
}

// A key is a text, after a sample that may be missing.
type key struct {
	text   string
	sample []plot.Thumbnailer
}

// These are in ems.
const sampleWidth, lineHeight = 1.9, 1.35

func (l *legend) add(text string, sample ...plot.Thumbnailer) {
	l.keys = append(l.keys, key{text, sample})
}

func (l *legend) style() draw.TextStyle {
	return draw.TextStyle{Color: color.Black, Font: sans(l.em), YAlign: draw.YCenter, Handler: plot.DefaultTextHandler}
}

// indent is where the text of a key begins.
func (l *legend) indent(k key) vg.Length {
	if k.sample == nil {
		return 0
	}
	return (sampleWidth + 0.4) * l.em
}

// arrange returns the middle of each key's left side, measured from the top left.
func (l *legend) arrange(width vg.Length) (places []vg.Point) {
	at := vg.Point{Y: -lineHeight * l.em}
	for _, k := range l.keys {
		length := l.indent(k) + l.style().Width(k.text)
		if at.X > 0 && at.X+length > width {
			at = vg.Point{Y: at.Y - lineHeight*l.em}
		}
		places = append(places, at)
		at.X += length + l.em
	}
	return places
}

func (l *legend) height(width vg.Length) vg.Length {
	places := l.arrange(width)
	if places == nil {
		return 0
	}
	return l.em/2 - places[len(places)-1].Y
}

func (l *legend) draw(c draw.Canvas) {
	for i, place := range l.arrange(c.Size().X) {
		k, at := l.keys[i], place.Add(vg.Point{X: c.Min.X, Y: c.Max.Y})
		box := vg.Rectangle{Min: at.Add(vg.Point{Y: -0.4 * l.em}), Max: at.Add(vg.Point{X: sampleWidth * l.em, Y: 0.4 * l.em})}
		for _, part := range k.sample {
			part.Thumbnail(&draw.Canvas{Canvas: c.Canvas, Rectangle: box})
		}
		c.FillText(l.style(), at.Add(vg.Point{X: l.indent(k)}), k.text)
	}
}

// A swatch is the sample of an area.
type swatch struct{ color.Color }

// Thumbnail implements [plot.Thumbnailer].
func (s swatch) Thumbnail(c *draw.Canvas) { fillBox(*c, s.Color, c.Min, c.Max) }
