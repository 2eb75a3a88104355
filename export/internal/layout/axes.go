package layout

import (
	"math"
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph"
)

func (f *Figure) hasAxes() bool { return !f.HideAxes && f.Scene.Backdrop != graph.Blank }

// axisWidth is the room left of a panel, and axisHeight that below it.
func (f *Figure) axisWidth() float64 {
	if !f.hasAxes() {
		return 0
	}
	widest := TextWidth(strconv.FormatInt(f.rowNumber(f.rows-1), 10), f.axisSize)
	if f.Scene.Backdrop != graph.Grid {
		widest = max(widest, TextWidth(f.Scene.Axes[0], f.axisSize), TextWidth(f.Scene.Axes[1], f.axisSize))
	}
	return widest + f.axisSize/2
}

func (f *Figure) axisHeight() float64 {
	if !f.hasAxes() {
		return 0
	}
	return 1.5 * f.axisSize
}

func (f *Figure) columnLabel(x int) string { return strconv.FormatInt(f.Scene.Column(x), 10) }

func (f *Figure) axisLabel(at Point, text string, anchor Anchor) Shape {
	class := "column number"
	if anchor == Right {
		class = "row number"
	}
	return label(at, text, f.axisSize, anchor, f.theme.faint).as(class)
}

// axisStep returns the distance between two numbers of an axis, in cells, if each needs this many.
func (f *Figure) axisStep(cells float64) int64 {
	step := roundStep(cells)
	if f.isLevel() && f.Detail > Labelled {
		return max(step, 5)
	}
	return step
}

// axes numbers the columns and the rows, as many as have room.
func (f *Figure) axes(p Panel) []Shape {
	if !f.hasAxes() {
		return nil
	}
	shapes := f.columnNumbers(p)
	side := p.left - f.axisSize/2
	top := f.strip.height
	if f.Scene.Backdrop != graph.Grid {
		shapes = append(shapes, f.axisLabel(pt(side, -f.axisSize), f.Scene.Axes[0], Right))
	}
	switch {
	case f.Scene.Backdrop == graph.Strip:
		if f.showsCaptions() {
			shapes = append(shapes, f.axisLabel(pt(side, f.boxHeight()/2), f.Scene.Axes[1], Right))
		}
		return shapes
	case f.Scene.Backdrop == graph.Bands && f.PuzzleOnly:
		return shapes
	case f.Scene.Backdrop == graph.Bands:
		shapes = append(shapes, f.axisLabel(pt(side, top-f.axisSize/3), f.Scene.Axes[1], Right))
		top -= f.axisSize
	}

	step := f.axisStep(1.15 * f.axisSize / f.rowPitch)
	for y := range f.rows {
		at := pt(side, f.strip.firstRow+float64(y)*f.rowPitch)
		number := f.rowNumber(y)
		// The first row has its number too, if the next one is far enough.
		wanted := number%step == 0 || y == 0 && float64(step-number)*f.rowPitch > f.axisSize
		if wanted && at.Y < top-0.3*f.axisSize {
			shapes = append(shapes, f.axisLabel(at, strconv.FormatInt(number, 10), Right))
		}
	}
	return shapes
}

func (f *Figure) columnNumbers(p Panel) (shapes []Shape) {
	step := f.axisStep((TextWidth(f.columnLabel(f.right), f.axisSize) + f.axisSize/3) / f.cell)
	ticks := Shape{Form: Lines, Class: "tick", Stroke: f.theme.faint, Pen: f.axisSize / 16}
	free := p.left - f.axisSize/4 // where the next label may begin
	if f.Scene.Backdrop == graph.Grid {
		free = p.left - f.axisWidth()
	}
	for x := p.first; x <= p.last; x++ {
		at := f.strip.centres[x-f.left]
		text := f.columnLabel(x)
		half := TextWidth(text, f.axisSize) / 2
		// Stones can lie anywhere, so each that has room gets its number. So does the first
		// column of a panel, if that leaves room for the next round one.
		toRound := (step - f.Scene.Column(x)%step) % step
		wanted := toRound == 0 || f.Scene.Backdrop == graph.Bands || x == p.first && float64(toRound)*f.cell > 2*half+f.axisSize
		if !wanted || at-half < free || at+half+p.shift.X > f.Width {
			continue
		}
		shapes = append(shapes, f.axisLabel(pt(at, -f.axisSize), text, Middle))
		ticks.Points = append(ticks.Points, pt(at, 0), pt(at, -f.axisSize/3))
		free = at + half + f.axisSize/4
	}
	if len(shapes) > 0 && len(shapes) <= p.last-p.first {
		shapes = append(shapes, ticks)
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
