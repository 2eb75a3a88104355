package web

import (
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
)

// styles are the looks that a script may give to the parts of the graph.
type styles struct {
	Styles    map[string]nodeStyle `json:"styles"`
	Moves     []moveStyle          `json:"moves"`
	Highlight highlight            `json:"highlight"`
}

type highlight struct {
	Color layout.Color `json:"color"`
	Pen   float64      `json:"pen"`
}

func newStyles(f *layout.Figure) styles {
	if f.PuzzleOnly {
		return styles{Styles: map[string]nodeStyle{}, Moves: []moveStyle{}}
	}
	stroke := f.HighlightStyle()
	return styles{nodeStyles(f), moveStyles(f), highlight{stroke.Stroke, layout.Round(stroke.Pen)}}
}

type nodeStyle struct {
	Fill     layout.Color `json:"fill"`
	Stroke   layout.Color `json:"stroke"`
	Ink      layout.Color `json:"ink"`
	Pen      float64      `json:"pen"`
	Dash     []float64    `json:"dash"`
	Radius   float64      `json:"radius"`
	FontSize float64      `json:"fontSize"`
}

func nodeStyles(f *layout.Figure) map[string]nodeStyle {
	styles := map[string]nodeStyle{}
	for role, s := range f.NodeStyles() {
		outline := layout.Node{NodeStyle: s}.Shapes()[0]
		styles[role] = nodeStyle{s.Fill, s.Stroke, s.Ink, layout.Round(s.Pen), rounded(outline.Pattern()), layout.Round(s.Radii.Y), s.FontSize}
	}
	return styles
}

type moveStyle struct {
	Name     string       `json:"name"`
	Label    string       `json:"label"`
	Color    layout.Color `json:"color"`
	Muted    layout.Color `json:"muted"`
	Pen      float64      `json:"pen"`
	RoutePen float64      `json:"routePen"`
	Dash     []float64    `json:"dash"`
	Hollow   bool         `json:"hollow"`
}

func moveStyles(f *layout.Figure) []moveStyle {
	styles := []moveStyle{}
	for i, name := range f.Graph.Moves() {
		move := graph.Move(i)
		s := f.MoveStyle(move, false)
		styles = append(styles, moveStyle{
			Name: name, Label: f.MoveLabel(move),
			Color: s.Color, Muted: f.MoveStyle(move, true).Color,
			Pen: layout.Round(f.OffRoute(s).Pen), RoutePen: layout.Round(s.Pen + f.RoutePen()),
			Dash:   rounded(layout.Shape{Dash: s.Dash, DotLength: s.DotLength}.Pattern()),
			Hollow: s.Hollow,
		})
	}
	return styles
}
