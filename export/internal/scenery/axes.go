package scenery

import (
	"math"
	"strconv"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// axes numbers the columns and the rows, as many as have room.
func axes(s *layout.Strip, p layout.Panel) []shape.Shape {
	if !s.HasAxes() {
		return nil
	}
	shapes := columnNumbers(s, p)
	side := p.Left - s.AxisSize/2
	top := s.Height
	if s.Scene.Backdrop != graph.Grid {
		shapes = append(shapes, axisLabel(s, shape.Pt(side, -s.AxisSize), s.Scene.Axes[0], shape.Right))
	}
	switch {
	case s.Scene.Backdrop == graph.Strip:
		if s.ShowsCaptions() {
			shapes = append(shapes, axisLabel(s, shape.Pt(side, s.BoxHeight()/2), s.Scene.Axes[1], shape.Right))
		}
		return shapes
	case s.Scene.Backdrop == graph.Bands && s.PuzzleOnly:
		return shapes
	case s.Scene.Backdrop == graph.Bands:
		shapes = append(shapes, axisLabel(s, shape.Pt(side, top-s.AxisSize/3), s.Scene.Axes[1], shape.Right))
		top -= s.AxisSize
	}

	step := axisStep(s, 1.15*s.AxisSize/s.RowPitch)
	for y := range s.Rows {
		at := shape.Pt(side, s.FirstRow+float64(y)*s.RowPitch)
		number := s.RowNumber(y)
		// The first row has its number too, if the next one is far enough.
		wanted := number%step == 0 || y == 0 && float64(step-number)*s.RowPitch > s.AxisSize
		if wanted && at.Y < top-0.3*s.AxisSize {
			shapes = append(shapes, axisLabel(s, at, strconv.FormatInt(number, 10), shape.Right))
		}
	}
	return shapes
}

func columnNumbers(s *layout.Strip, p layout.Panel) (shapes []shape.Shape) {
	step := axisStep(s, (shape.TextWidth(s.ColumnLabel(s.Shown.Last), s.AxisSize)+s.AxisSize/3)/s.Cell)
	ticks := shape.Shape{Form: shape.Lines, Class: "tick", Stroke: s.Theme.Faint, Pen: s.AxisSize / 16}
	free := p.Left - s.AxisSize/4 // where the next label may begin
	if s.Scene.Backdrop == graph.Grid {
		free = p.Left - s.AxisRoom().X
	}
	for x := p.First; x <= p.Last; x++ {
		at := s.MiddleOf(x)
		text := s.ColumnLabel(x)
		half := shape.TextWidth(text, s.AxisSize) / 2
		// Stones can lie anywhere, so each that has room gets its number. So does the first
		// column of a panel, if that leaves room for the next round one.
		toRound := (step - s.Scene.Column(x)%step) % step
		wanted := toRound == 0 || s.Scene.Backdrop == graph.Bands || x == p.First && float64(toRound)*s.Cell > 2*half+s.AxisSize
		if !wanted || at-half < free || at+half+p.Shift.X > s.PageWidth {
			continue
		}
		shapes = append(shapes, axisLabel(s, shape.Pt(at, -s.AxisSize), text, shape.Middle))
		ticks.Points = append(ticks.Points, shape.Pt(at, 0), shape.Pt(at, -s.AxisSize/3))
		free = at + half + s.AxisSize/4
	}
	if len(shapes) > 0 && len(shapes) <= p.Last-p.First {
		shapes = append(shapes, ticks)
	}
	return shapes
}

func axisLabel(s *layout.Strip, at shape.Point, text string, anchor shape.Anchor) shape.Shape {
	class := "column number"
	if anchor == shape.Right {
		class = "row number"
	}
	return shape.Label(at, text, s.AxisSize, anchor, s.Theme.Faint).As(class)
}

// axisStep returns the distance in cells between two numbers of an axis, if each number needs this many cells.
// It is one of 1, 5, 10, 50, 100 and so on.
func axisStep(s *layout.Strip, cells float64) int64 {
	least := max(cells, 1)
	if s.IsLevel() && s.Detail > layout.Labelled {
		least = max(cells, 5)
	}
	step := math.Pow(10, math.Ceil(math.Log10(least)))
	if step/2 >= least {
		step /= 2
	}
	return int64(step)
}
