package layout

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/export/style"
	"github.com/jumpgraph/jumpgraph/graph"
)

// These return the styles that the options give to single parts of the figure.

// StyleOfVertex returns the zero style if v has none.
func (w *View) StyleOfVertex(v graph.Vertex) style.Style {
	if w.VertexStyle == nil {
		return style.Style{}
	}
	return w.VertexStyle(v)
}

// StyleOfEdge returns the zero style if e has none.
func (w *View) StyleOfEdge(e graph.Edge) style.Style {
	if w.EdgeStyle == nil {
		return style.Style{}
	}
	return w.EdgeStyle(e)
}

// StandsOut reports whether e is drawn even where most edges are left out.
func (w *View) StandsOut(e graph.Edge) bool {
	s := w.StyleOfEdge(e)
	return w.Taken(e) || s.Bold || s.Crossed
}

// FullLabel returns the whole text for v. [View.Label] makes it fit.
func (w *View) FullLabel(v graph.Vertex) string {
	if label := w.StyleOfVertex(v).Label; label != "" {
		return label
	}
	return w.Graph.Label(v)
}

// EdgeLabel returns the text that is written beside e, where any is.
func (w *View) EdgeLabel(e graph.Edge) string {
	return cmp.Or(shape.OneLine(w.StyleOfEdge(e).Label), w.Graph.FormatCost(e.Cost))
}

var hexColor = regexp.MustCompile(`^#[0-9A-Fa-f]{6}$`)

// checkColors keeps anything but a colour from getting into a file as one.
func (w *View) checkColors() error {
	var err error
	check := func(color string) {
		if color != "" && err == nil && !hexColor.MatchString(color) {
			err = fmt.Errorf("%q is not a colour such as #0072B2", color)
		}
	}
	for _, key := range w.Keys {
		check(key.Style.Color)
		for i := 0; key.Scale != nil && i < len(key.Scale.Colors); i++ {
			check(key.Scale.Colors[i])
		}
	}
	if w.VertexStyle != nil {
		for v := range w.Vertices() {
			check(w.VertexStyle(v).Color)
		}
	}
	if w.EdgeStyle != nil {
		for e := range w.Edges() {
			check(w.EdgeStyle(e).Color)
		}
	}
	for _, s := range w.StyledCells(w.Shown) {
		check(s.Color)
	}
	return err
}

// StyledCells returns the cells of a grid that have a style, in some columns.
func (w *View) StyledCells(columns Span) iter.Seq2[graph.Cell, style.Style] {
	return func(yield func(graph.Cell, style.Style) bool) {
		if w.CellStyle == nil || w.Scene.Backdrop != graph.Grid {
			return
		}
		for x := columns.First; x <= columns.Last; x++ {
			for y := range w.Scene.Height {
				cell := graph.Cell{X: x, Y: y}
				if s := w.CellStyle(cell); s != (style.Style{}) && !yield(cell, s) {
					return
				}
			}
		}
	}
}
