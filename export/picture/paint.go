package picture

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"sync"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/font/liberation"
	"gonum.org/v1/plot/vg"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

var sans, boldSans = sansOfWeight(xfont.WeightNormal), sansOfWeight(xfont.WeightBold)

func sansOfWeight(weight xfont.Weight) func() font.Face {
	return sync.OnceValue(func() font.Face {
		return font.NewCache(liberation.Collection()).Lookup(font.Font{Typeface: "Liberation", Variant: "Sans", Weight: weight}, 0)
	})
}

// checkGlyphs rejects text that would come out as empty boxes.
func checkGlyphs(shapes ...shape.Shape) error {
	for _, s := range shapes {
		for _, r := range s.Text {
			if glyph, _ := sans().Face.GlyphIndex(nil, r); glyph == 0 {
				return fmt.Errorf("the built-in font has no %q; SVG, HTML and DOT can show it", r)
			}
		}
	}
	return nil
}

func paint(c vg.Canvas, s shape.Shape) {
	if s.Form == shape.Text {
		face := sans()
		if s.Bold {
			face = boldSans()
		}
		face.Font.Size = vg.Length(s.Size)
		at := vgPoint(s.Points[0])
		at.X -= face.Width(s.Text) * vg.Length(s.Anchor-shape.Left) / 2
		c.SetColor(rgb(s.Fill))
		c.FillString(face, at, s.Text)
		return
	}

	path := outline(s)
	if s.Fill != "" {
		c.SetColor(rgb(s.Fill))
		c.Fill(path)
	}
	if s.Stroke != "" && len(path) > 0 {
		var dashes []vg.Length
		for _, length := range s.Dash.Pattern(s.DotLength) {
			dashes = append(dashes, vg.Length(length))
		}
		c.SetColor(rgb(s.Stroke))
		c.SetLineWidth(vg.Length(s.Pen))
		c.SetLineDash(dashes, 0)
		c.Stroke(path)
	}
}

func outline(s shape.Shape) (path vg.Path) {
	switch s.Form {
	case shape.Lines:
		for pair := range slices.Chunk(s.Points, 2) {
			path.Move(vgPoint(pair[0]))
			path.Line(vgPoint(pair[1]))
		}
	case shape.Polygon:
		path.Move(vgPoint(s.Points[0]))
		for _, p := range s.Points[1:] {
			path.Line(vgPoint(p))
		}
		path.Close()
	case shape.Curve:
		path.Move(vgPoint(s.Points[0]))
		for p := range slices.Chunk(s.Points[1:], 3) {
			path.CubeTo(vgPoint(p[0]), vgPoint(p[1]), vgPoint(p[2]))
		}
	case shape.Ellipse:
		centre, radii := s.Points[0], s.Points[1]
		at := func(x, y float64) vg.Point { return vgPoint(centre.Offset(x*radii.X, y*radii.Y)) }
		const k = 0.5523 // puts the middle of a Bézier on the quarter circle
		path.Move(at(1, 0))
		path.CubeTo(at(1, k), at(k, 1), at(0, 1))
		path.CubeTo(at(-k, 1), at(-1, k), at(-1, 0))
		path.CubeTo(at(-1, -k), at(-k, -1), at(0, -1))
		path.CubeTo(at(k, -1), at(1, -k), at(1, 0))
		path.Close()
	}
	return path
}

func vgPoint(p shape.Point) vg.Point {
	return vg.Point{X: vg.Length(shape.Round(p.X)), Y: vg.Length(shape.Round(p.Y))}
}

func rgb(c shape.Color) color.RGBA {
	value, _ := strconv.ParseUint(string(c[1:]), 16, 24)
	return color.RGBA{R: uint8(value >> 16), G: uint8(value >> 8), B: uint8(value), A: 0xFF}
}

// Palette returns the colours of the kinds of move, which colour-blind readers can
// tell apart. A chart made with [Draw] can use them to match the figures.
func Palette() []color.Color {
	var palette []color.Color
	for _, c := range shape.Screen.Moves {
		palette = append(palette, rgb(c))
	}
	return palette
}
