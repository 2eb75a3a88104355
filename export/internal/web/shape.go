package web

import "github.com/jumpgraph/jumpgraph/export/internal/layout"

// A shape is a [layout.Shape] in few bytes.
type shape struct {
	Form   layout.Form   `json:"form"`
	Points []float64     `json:"points"`
	Fill   layout.Color  `json:"fill,omitempty"`
	Stroke layout.Color  `json:"stroke,omitempty"`
	Pen    float64       `json:"pen,omitempty"`
	Dash   []float64     `json:"dash,omitempty"`
	Text   string        `json:"text,omitempty"`
	Size   float64       `json:"size,omitempty"`
	Bold   bool          `json:"bold,omitempty"`
	Anchor layout.Anchor `json:"anchor,omitempty"`
	Parts  []shape       `json:"parts,omitempty"`
}

func packShapes(shapes []layout.Shape) []shape {
	packed := make([]shape, len(shapes))
	for i, s := range shapes {
		packed[i] = shape{
			Form: s.Form, Points: packPoints(s.Points...),
			Fill: s.Fill, Stroke: s.Stroke, Pen: layout.Round(s.Pen), Dash: rounded(s.Pattern()),
			Text: s.Text, Size: s.Size, Bold: s.Bold, Anchor: s.Anchor,
		}
		if s.Form == layout.Ellipse { // Its second point is two lengths.
			packed[i].Points[3] = layout.Round(s.Points[1].Y)
		}
	}
	return packed
}

// packScenery makes one shape of all the stamps of a kind. Drawn one by one, bricks would be a third of a world's model.
func packScenery(shapes []layout.Shape) []shape {
	packed := []shape{}
	indexOf := map[string]int{}
	for _, s := range shapes {
		if s.Form != layout.Stamp {
			packed = append(packed, packShapes(layout.Layer{Shapes: []layout.Shape{s}}.Flat())...)
			continue
		}
		i, isKnown := indexOf[s.Class]
		if !isKnown {
			i = len(packed)
			indexOf[s.Class] = i
			atOrigin := layout.Shape{Form: s.Form, Parts: s.Parts, Size: s.Size, Points: []layout.Point{{}}}
			packed = append(packed, shape{Form: s.Form, Size: s.Size, Parts: packShapes(layout.Layer{Shapes: []layout.Shape{atOrigin}}.Flat())})
		}
		packed[i].Points = append(packed[i].Points, packPoints(s.Points...)...)
	}
	return packed
}

// packPoints returns x, y, x, y…
func packPoints(points ...layout.Point) []float64 {
	packed := make([]float64, 0, 2*len(points))
	for _, p := range points {
		packed = append(packed, layout.Round(p.X), downwards(p.Y))
	}
	return packed
}

// downwards turns a height into a canvas's y.
func downwards(y float64) float64 { return layout.Round(-y) }

func rounded(lengths []float64) []float64 {
	all := make([]float64, len(lengths))
	for i, length := range lengths {
		all[i] = layout.Round(length)
	}
	return all
}
