package web

import "github.com/jumpgraph/jumpgraph/export/internal/shape"

// A packedShape is a [shape.Shape] in few bytes.
type packedShape struct {
	Form   shape.Form    `json:"form"`
	Points []float64     `json:"points"`
	Fill   shape.Color   `json:"fill,omitempty"`
	Stroke shape.Color   `json:"stroke,omitempty"`
	Pen    float64       `json:"pen,omitempty"`
	Dash   []float64     `json:"dash,omitempty"`
	Text   string        `json:"text,omitempty"`
	Size   float64       `json:"size,omitempty"`
	Bold   bool          `json:"bold,omitempty"`
	Anchor shape.Anchor  `json:"anchor,omitempty"`
	Parts  []packedShape `json:"parts,omitempty"`
}

func packShapes(shapes []shape.Shape) []packedShape {
	packed := make([]packedShape, len(shapes))
	for i, s := range shapes {
		packed[i] = packedShape{
			Form: s.Form, Points: packPoints(s.Points...),
			Fill: s.Fill, Stroke: s.Stroke, Pen: shape.Round(s.Pen), Dash: rounded(s.Dash.Pattern(s.DotLength)),
			Text: s.Text, Size: s.Size, Bold: s.Bold, Anchor: s.Anchor,
		}
		if s.Form == shape.Ellipse { // Its second point is two lengths.
			packed[i].Points[3] = shape.Round(s.Points[1].Y)
		}
	}
	return packed
}

// packScenery makes one shape of all the stamps of a kind. Drawn one by one, bricks would be a third of a world's model.
func packScenery(shapes []shape.Shape) []packedShape {
	packed := []packedShape{}
	indexOf := map[string]int{}
	for _, s := range shapes {
		if s.Form != shape.Stamp {
			packed = append(packed, packShapes(shape.Flatten(s))...)
			continue
		}
		i, isKnown := indexOf[s.Class]
		if !isKnown {
			i = len(packed)
			indexOf[s.Class] = i
			atOrigin := s
			atOrigin.Points = []shape.Point{{}}
			packed = append(packed, packedShape{Form: s.Form, Size: s.Size, Parts: packShapes(shape.Flatten(atOrigin))})
		}
		packed[i].Points = append(packed[i].Points, packPoints(s.Points...)...)
	}
	return packed
}

// packPoints returns x, y, x, y…
func packPoints(points ...shape.Point) []float64 {
	packed := make([]float64, 0, 2*len(points))
	for _, p := range points {
		packed = append(packed, shape.Round(p.X), downwards(p.Y))
	}
	return packed
}

// downwards turns a height into a canvas's y.
func downwards(y float64) float64 { return shape.Round(-y) }

func rounded(lengths []float64) []float64 {
	all := make([]float64, len(lengths))
	for i, length := range lengths {
		all[i] = shape.Round(length)
	}
	return all
}
