package scenery

import (
	"cmp"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/export/style"
)

// styledCells frames the cells to which the options give a style.
func styledCells(s *layout.Strip, p layout.Panel) (shapes []shape.Shape) {
	for cell, own := range s.StyledCells(p.Span) {
		shapes = append(shapes, cellFrame(s.View, s.At(cell.Point()), s.Cell, own))
	}
	return shapes
}

// cellFrame is thick for a bold style. Otherwise it is thin, around a tint of its colour.
// In print a tint would look like a brick, so there the thin frame is dashed instead.
func cellFrame(view *layout.View, centre shape.Point, side float64, own style.Style) shape.Shape {
	color := cmp.Or(shape.Color(own.Color), view.Theme.Ink)
	pen := max(side/60, 1)
	if own.Bold {
		pen = max(side/14, 2)
	}
	half := side/2 - min(0.04*side, 2) - pen/2
	frame := shape.Box(centre.X-half, centre.Y-half, centre.X+half, centre.Y+half, "", color)
	switch {
	case own.Bold:
	case view.Print:
		frame.Dash, frame.DotLength = shape.Dashed, pen
	default:
		frame.Fill = color.Tint()
	}
	return frame.As("marked cell").WithPen(pen)
}

// CellEntry returns the legend's entry for a style of cell. em is the size of its text.
func CellEntry(view *layout.View, text string, own style.Style, em float64) shape.Entry {
	const side = 1.3
	return entry(text, side, func(at shape.Point) []shape.Shape {
		return []shape.Shape{cellFrame(view, at.Offset(side*em/2, 0), side*em, own)}
	})
}
