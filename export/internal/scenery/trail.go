package scenery

import (
	"math"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// trail draws the path of a play in one panel, on the page.
// The line has a dot for each frame, so the spacing of the dots shows the speed.
func trail(s *layout.Strip, page *layout.Page, panel int) (shapes []shape.Shape) {
	p := page.Panels[panel]
	var line shape.Bezier
	var dots []shape.Shape
	for _, point := range s.Trail {
		const floor = -0.5 // In a pit, the line stays on the bottom edge, clear of the axis.
		at := s.At(graph.Point{X: point.X, Y: max(point.Y, floor)})
		if len(line) == 0 {
			line = shape.Bezier{at}
		} else if last := line[len(line)-1]; last != at {
			line = append(line, shape.Straight(last, at)[1:]...)
		}
		if p.Left <= at.X && at.X <= p.Right && s.Detail < layout.Sketch {
			dots = append(dots, frameDot(s.Theme, at.Add(p.Shift), s.Cell))
		}
	}
	if len(line) <= 1 {
		return dots
	}
	for _, piece := range page.Cut(line) {
		if piece.Panel == panel {
			shapes = append(shapes, trailStrokes(s, piece.Curve, s.Cell)...)
		}
	}
	return append(shapes, dots...)
}

// trailStrokes are a highlight and a line on it, for cells of this size.
func trailStrokes(s *layout.Strip, curve shape.Bezier, cell float64) []shape.Shape {
	return []shape.Shape{
		{Form: shape.Curve, Class: "play highlight", Points: curve, Stroke: s.Theme.Route, Pen: 0.42 * cell},
		{Form: shape.Curve, Class: "play", Points: curve, Stroke: s.Theme.Moves[0], Pen: max(cell/20, hairline(s))},
	}
}

func frameDot(theme *shape.Theme, centre shape.Point, cell float64) shape.Shape {
	return disc(centre.X, centre.Y, 0.1*cell, theme.Moves[0]).As("frame")
}

// trailFallsShort reports whether there is a trail that ends in a column without a goal.
func trailFallsShort(view *layout.View) bool {
	if len(view.Trail) == 0 {
		return false
	}
	x := int(math.Floor(view.Trail[len(view.Trail)-1].X + 0.5))
	for y := range view.Scene.Height + 1 {
		if view.Tile(x, y) == graph.Flag {
			return false
		}
	}
	return true
}

func trailEntries(s *layout.Strip) []shape.Entry {
	if len(s.Trail) == 0 {
		return nil
	}
	what := "play"
	if trailFallsShort(s.View) {
		what = "attempt"
	}
	const length, dots = 2.4, 3
	return []shape.Entry{entry(what+", with a dot for each frame", length, func(at shape.Point) []shape.Shape {
		end, cell := at.Offset(length*s.LegendSize, 0), 1.6*s.LegendSize
		shapes := trailStrokes(s, shape.Straight(at, end), cell)
		for i := range dots {
			shapes = append(shapes, frameDot(s.Theme, at.Mix(end, (float64(i)+0.5)/dots), cell))
		}
		return shapes
	})}
}
