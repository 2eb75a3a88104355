package scenery

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// edits frames the cells that a repair or a what-if has changed. One tile is easy to miss in a long level.
func edits(s *layout.Strip, p layout.Panel) (shapes []shape.Shape) {
	for _, cell := range s.Edits {
		if p.Contains(cell.X) {
			shapes = append(shapes, editMark(s.Theme, s.At(cell.Point()), s.Cell, editAt(s.View, cell))...)
		}
	}
	return shapes
}

func editAt(view *layout.View, cell graph.Cell) string {
	if view.Tile(cell.X, cell.Y) == graph.Brick {
		return "added"
	}
	return "removed"
}

// editMark is a plus or a cross in a square frame.
func editMark(theme *shape.Theme, centre shape.Point, side float64, edit string) []shape.Shape {
	sign := shape.Shape{Form: shape.Lines, Class: edit, Points: points(-1, -1, 1, 1, -1, 1, 1, -1), Stroke: theme.Alarm}
	if edit == "added" {
		sign.Points, sign.Stroke = points(-1, 0, 1, 0, 0, -1, 0, 1), theme.Added
	}
	sign = shape.Transform([]shape.Shape{sign}, 0.28*side, centre)[0]
	frame := shape.Box(centre.X-side/2, centre.Y-side/2, centre.X+side/2, centre.Y+side/2, "", sign.Stroke).As(edit)
	pen := min(side/7, 4)
	return []shape.Shape{frame.WithPen(pen), sign.WithPen(pen)}
}

func editEntries(s *layout.Strip) (entries []shape.Entry) {
	const side = 1.1
	for _, edit := range []string{"added", "removed"} {
		if slices.ContainsFunc(s.Edits, func(c graph.Cell) bool { return editAt(s.View, c) == edit }) {
			entries = append(entries, entry(edit, side, func(at shape.Point) []shape.Shape {
				return editMark(s.Theme, at.Offset(side*s.LegendSize/2, 0), side*s.LegendSize, edit)
			}))
		}
	}
	return entries
}
