package layout

import (
	"math"
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph"
)

// axes numbers the columns and the rows, as many as have room.
func (f *Figure) axes() (shapes []Shape) {
	add := func(at Point, text string, anchor Anchor) {
		shapes = append(shapes, label(at, text, axisSize, anchor, f.theme.faint))
	}
	side := f.area.left - 6
	below := f.area.bottom - 11

	step := roundStep((TextWidth(f.columnLabel(f.right), axisSize) + 8) / f.cell)
	if f.Detail == Labelled {
		step = 1
	}
	for i, x := range f.centres {
		// Stones can lie anywhere, so their labels go by the count of stones, not by position.
		count := f.Scene.Column(f.left + i)
		if f.Scene.Backdrop == graph.Bands {
			count = int64(i)
		}
		if text := f.columnLabel(f.left + i); count%step == 0 && x+TextWidth(text, axisSize)/2 < f.Width {
			add(pt(x, below), text, Middle)
		}
	}
	if f.Scene.Backdrop != graph.Grid {
		add(pt(side, below), f.Scene.Axes[0], Right)
	}

	switch {
	case f.Scene.Backdrop == graph.Strip:
		if f.Detail < Sketch {
			add(pt(side, f.area.bottom+f.stripHeight()/2), f.Scene.Axes[1], Right)
		}
		return shapes
	case f.Scene.Backdrop == graph.Bands && f.PuzzleOnly:
		return shapes
	case f.Scene.Backdrop == graph.Bands:
		add(pt(side, f.area.top+2), f.Scene.Axes[1], Right)
	}
	step = roundStep((axisSize + 4) / f.rowPitch)
	for y := range f.rows {
		at := pt(side, f.at(pt(0, float64(y))).Y)
		if number := f.rowNumber(y); number%step == 0 && at.Y < f.area.top-0.8*axisSize {
			add(at, strconv.FormatInt(number, 10), Right)
		}
	}
	return shapes
}

// roundStep returns the first of 1, 5, 10, 50, 100… that is no less than least.
func roundStep(least float64) int64 {
	step := math.Pow(10, math.Ceil(math.Log10(max(least, 1))))
	if step/2 >= max(least, 1) {
		step /= 2
	}
	return int64(step)
}
