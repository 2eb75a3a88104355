package web

import (
	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// styles are the looks that a script may give to the parts of the graph.
type styles struct {
	Styles    map[string]nodeStyle `json:"styles"`
	Moves     []moveStyle          `json:"moves"`
	Highlight highlight            `json:"highlight"`
}

type highlight struct {
	Color shape.Color `json:"color"`
	Pen   float64     `json:"pen"`
}

func newStyles(f *figure.Figure) styles {
	if f.PuzzleOnly {
		return styles{Styles: map[string]nodeStyle{}, Moves: []moveStyle{}}
	}
	stroke := f.Styles.Highlight(nil)
	return styles{nodeStyles(f), moveStyles(f), highlight{stroke.Stroke, shape.Round(stroke.Pen)}}
}

type nodeStyle struct {
	Fill     shape.Color `json:"fill"`
	Stroke   shape.Color `json:"stroke"`
	Ink      shape.Color `json:"ink"`
	Pen      float64     `json:"pen"`
	Dash     []float64   `json:"dash"`
	Radius   float64     `json:"radius"`
	FontSize float64     `json:"fontSize"`
}

func nodeStyles(f *figure.Figure) map[string]nodeStyle {
	byRole := f.Styles.ByRole()
	for status := film.Unseen; status <= film.Done; status++ {
		byRole[status.String()] = film.NodeStyle(f.Strip, status, false)
	}
	styles := map[string]nodeStyle{}
	for role, s := range byRole {
		styles[role] = packNodeStyle(s)
	}
	return styles
}

func packNodeStyle(s shape.NodeStyle) nodeStyle {
	return nodeStyle{s.Fill, s.Stroke, s.Ink, shape.Round(s.Pen), rounded(s.Dash.Pattern(s.Pen)), shape.Round(s.Radii.Y), s.FontSize}
}

// An edgeStyle is that of one edge, in place of its move's.
type edgeStyle struct {
	Color     shape.Color `json:"color"`
	Pen       float64     `json:"pen"`
	StandsOut bool        `json:"standsOut"`
}

type moveStyle struct {
	Name     string      `json:"name"`
	Label    string      `json:"label"`
	Color    shape.Color `json:"color"`
	Muted    shape.Color `json:"muted"`
	Pen      float64     `json:"pen"`
	RoutePen float64     `json:"routePen"`
	Dash     []float64   `json:"dash"`
	Hollow   bool        `json:"hollow"`
}

func moveStyles(f *figure.Figure) []moveStyle {
	styles := []moveStyle{}
	for i, name := range f.Graph.Moves() {
		move := graph.Move(i)
		s := f.Styles.Move(move, false)
		styles = append(styles, moveStyle{
			Name: name, Label: f.Styles.MoveLabel(move),
			Color: s.Color, Muted: f.Styles.Move(move, true).Color,
			Pen: shape.Round(f.Styles.OffRoute(s).Pen), RoutePen: shape.Round(f.Styles.OnRoute(s).Pen),
			Dash:   rounded(s.Dash.Pattern(s.DotLength)),
			Hollow: s.Hollow,
		})
	}
	return styles
}
