// Package shape has the parts that figures are made of: points, curves, text, colours and legends.
// It knows no graph. A format that can write a [Shape] can write every figure.
package shape

// A Color is written #RRGGBB. The empty string means no colour.
type Color string

// A Dash is a style of line, by its name in Graphviz.
type Dash string

const (
	Solid  Dash = "solid"
	Dashed Dash = "dashed"
	Dotted Dash = "dotted"
)

// Pattern returns the lengths of a mark and a gap, given the length of a dot. It returns nil for a solid line.
func (d Dash) Pattern(dot float64) []float64 {
	switch d {
	case Dashed:
		return []float64{3.5 * dot, 2 * dot}
	case Dotted:
		return []float64{dot, 1.5 * dot}
	}
	return nil
}

// A Form says what a shape's points mean.
type Form string

const (
	Polygon Form = "polygon"
	Lines   Form = "lines"   // a segment for each pair of points
	Curve   Form = "curve"   // a [Bezier]
	Ellipse Form = "ellipse" // the centre, and the two radii
	Text    Form = "text"    // a point on the baseline

	// [Flatten] turns these into the forms above. TikZ can draw them directly.
	Mesh  Form = "mesh"  // two corners, with lines Size apart between them
	Stamp Form = "stamp" // the middle of a small drawing, whose Parts are scaled by Size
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
	Class     string  // says what it shows, and names its style in TikZ
	Parts     []Shape // the drawing of a Stamp
	Points    []Point
	Fill      Color // also the colour of a text
	Stroke    Color
	Pen       float64 // the width of the stroke
	Dash      Dash
	DotLength float64 // the length of a dot, to which dashes and gaps are scaled

	Text   string
	Size   float64 // of a Text's font, a Mesh's cell or a Stamp
	Bold   bool
	Anchor Anchor
}

// Box returns a rectangle.
func Box(left, bottom, right, top float64, fill, stroke Color) Shape {
	corners := []Point{{left, bottom}, {right, bottom}, {right, top}, {left, top}}
	return Shape{Form: Polygon, Points: corners, Fill: fill, Stroke: stroke, Pen: 1}
}

// As returns the shape with another class.
func (s Shape) As(class string) Shape {
	s.Class = class
	return s
}

// WithPen returns the shape with another width of stroke.
func (s Shape) WithPen(pen float64) Shape {
	s.Pen = pen
	return s
}

// Transform returns copies of shapes that are scaled about the origin, and then shifted.
func Transform(shapes []Shape, scale float64, shift Point) []Shape {
	copies := make([]Shape, len(shapes))
	for i, s := range shapes {
		points := make([]Point, len(s.Points))
		for j, p := range s.Points {
			points[j] = Pt(scale*p.X, scale*p.Y)
			if isRadii := s.Form == Ellipse && j == 1; !isRadii {
				points[j] = points[j].Add(shift)
			}
		}
		s.Points = points
		s.Pen *= scale
		s.DotLength *= scale
		s.Size *= scale
		copies[i] = s
	}
	return copies
}

// Flatten replaces meshes and stamps with plain shapes.
func Flatten(shapes ...Shape) (flat []Shape) {
	for _, s := range shapes {
		switch s.Form {
		case Mesh:
			flat = appendJoined(flat, s.meshLines())
		case Stamp:
			for _, part := range Transform(s.Parts, s.Size, s.Points[0]) {
				flat = appendJoined(flat, part)
			}
		default:
			flat = append(flat, s)
		}
	}
	return flat
}

// appendJoined makes one shape of lines that follow one another in one style, which keeps files small.
func appendJoined(shapes []Shape, next Shape) []Shape {
	if len(next.Points) == 0 {
		return shapes
	}
	if last := len(shapes) - 1; last >= 0 && next.Form == Lines && shapes[last].Form == Lines && shapes[last].Class == next.Class && shapes[last].Pen == next.Pen {
		shapes[last].Points = append(shapes[last].Points, next.Points...)
		return shapes
	}
	return append(shapes, next)
}

func (s Shape) meshLines() Shape {
	low, high := s.Points[0], s.Points[1]
	s.Form, s.Points = Lines, nil
	for x := low.X + s.Size; x < high.X-s.Size/2; x += s.Size {
		s.Points = append(s.Points, Pt(x, low.Y), Pt(x, high.Y))
	}
	for y := low.Y + s.Size; y < high.Y-s.Size/2; y += s.Size {
		s.Points = append(s.Points, Pt(low.X, y), Pt(high.X, y))
	}
	s.Size = 0
	return s
}
