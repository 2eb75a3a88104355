package layout

import (
	"math"
	"strings"
	"unicode"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Point is in points of 1/72 inch, from the bottom left of the figure.
type Point = graph.Point

// A Color is written #RRGGBB. The empty one is no colour.
type Color string

// A Dash is a style of line, by its name in Graphviz.
type Dash string

const (
	Solid  Dash = "solid"
	Dashed Dash = "dashed"
	Dotted Dash = "dotted"
)

// A Form is what a shape's points mean.
type Form string

const (
	Polygon Form = "polygon"
	Lines   Form = "lines"   // a segment for each pair of points
	Curve   Form = "curve"   // cubic Béziers that share their ends
	Ellipse Form = "ellipse" // the centre, and the two radii
	Text    Form = "text"    // a point on the baseline
)

// An Anchor is the part of a text that lies at its point.
type Anchor int

const (
	Left Anchor = iota - 1
	Middle
	Right
)

// A Shape is one thing to draw.
type Shape struct {
	Form      Form
	Points    []Point
	Fill      Color // of a text too
	Stroke    Color
	Pen       float64
	Dash      Dash
	DotLength float64 // the length of a dot, to which dashes and gaps are scaled

	Text   string
	Size   float64
	Anchor Anchor
}

// Pattern returns the lengths of the marks and gaps of the shape's line, or nil if it is solid.
func (s Shape) Pattern() []float64 {
	switch s.Dash {
	case Dashed:
		return []float64{3.5 * s.DotLength, 2 * s.DotLength}
	case Dotted:
		return []float64{s.DotLength, 1.5 * s.DotLength}
	}
	return nil
}

// scaled enlarges the shape about the origin.
func (s Shape) scaled(factor float64) Shape {
	points := make([]Point, len(s.Points))
	for i, p := range s.Points {
		points[i] = pt(factor*p.X, factor*p.Y)
	}
	s.Points = points
	s.Pen = factor * s.Pen
	s.DotLength = factor * s.DotLength
	s.Size = Round(factor * s.Size)
	return s
}

// Round keeps two decimals of a length, and never returns -0. Some processors fuse
// a multiplication with an addition, so 1e-6 is added to make ties round alike on all.
func Round(length float64) float64 { return float64(int64(math.Round(length*100+1e-6))) / 100 }

func pt(x, y float64) Point { return Point{X: x, Y: y} }

func box(left, bottom, right, top float64, fill, stroke Color) Shape {
	corners := []Point{pt(left, bottom), pt(right, bottom), pt(right, top), pt(left, top)}
	return Shape{Form: Polygon, Points: corners, Fill: fill, Stroke: stroke, Pen: 1}
}

// label returns a text whose capitals are centred on the height of at.
func label(at Point, text string, size float64, anchor Anchor, color Color) Shape {
	return Shape{Form: Text, Points: []Point{pt(at.X, at.Y-0.35*size)}, Text: text, Size: size, Anchor: anchor, Fill: color}
}

// TextWidth estimates a text's width. It errs on the wide side, because Graphviz
// and browsers choose their own sans-serif font.
func TextWidth(text string, size float64) float64 {
	ems := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ,.:;'|!ijlI", r):
			ems += 0.32
		case strings.ContainsRune("frt-()", r):
			ems += 0.41
		case strings.ContainsRune("mwMW@%", r) || r >= 0x2E80:
			ems += 1
		case unicode.IsUpper(r) || unicode.IsSymbol(r):
			ems += 0.78
		default:
			ems += 0.63
		}
	}
	return ems * size
}
