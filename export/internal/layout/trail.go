package layout

import (
	"errors"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A trail is the true path of a play: a line with a dot for each frame, so that the dots' spacing shows the speed.

func (o Options) checkTrail(g *graph.Graph) error {
	if len(o.Trail) == 0 {
		return nil
	}
	scene := g.Scene()
	if scene == nil || scene.Backdrop != graph.Grid {
		return errors.New("a trail can only be drawn on a grid")
	}
	const sky = 10 // rows
	isInside := func(p graph.Point) bool {
		return -1 <= p.X && p.X <= float64(scene.Width) && -sky <= p.Y && p.Y <= float64(scene.Height+sky)
	}
	if slices.ContainsFunc(o.Trail, func(p graph.Point) bool { return !isInside(p) }) {
		return errors.New("the trail goes far outside the grid")
	}
	return nil
}

func (f *Figure) addRowsForTrail() {
	for _, p := range f.Trail {
		if x := int(math.Round(p.X)); f.left <= x && x <= f.right {
			f.rows = max(f.rows, int(math.Round(p.Y+0.25))+1)
		}
	}
}

// trailFallsShort reports whether there is a trail that ends in a column without a goal.
func (f *Figure) trailFallsShort() bool {
	if len(f.Trail) == 0 {
		return false
	}
	x := int(math.Floor(f.Trail[len(f.Trail)-1].X + 0.5))
	for y := range f.Scene.Height + 1 {
		if f.tile(x, y) == graph.Flag {
			return false
		}
	}
	return true
}

// trail returns its shapes in one panel, on the page.
func (f *Figure) trail(p Panel) (shapes []Shape) {
	if len(f.Trail) == 0 {
		return nil
	}
	var line bezier
	var dots []Shape
	for _, point := range f.Trail {
		const floor = -0.5 // In the pit it keeps to the bottom edge, clear of the axis.
		at := f.at(pt(point.X, max(point.Y, floor)))
		if len(line) == 0 {
			line = bezier{at}
		} else if last := line[len(line)-1]; last != at {
			line = append(line, straight(last, at)[1:]...)
		}
		if p.left <= at.X && at.X <= p.right && f.Detail < Sketch {
			dots = append(dots, f.frameDot(add(at, p.shift), f.cell))
		}
	}
	if len(line) == 1 {
		return dots
	}
	for _, piece := range f.cut(line) {
		if f.Panels[piece.Panel] == p {
			shapes = append(shapes, f.trailStrokes(piece.Curve, f.cell)...)
		}
	}
	return append(shapes, dots...)
}

// trailStrokes are a highlight and a line on it, for cells of this side.
func (f *Figure) trailStrokes(curve []Point, side float64) []Shape {
	return []Shape{
		{Form: Curve, Class: "play highlight", Points: curve, Stroke: f.theme.route, Pen: 0.42 * side},
		{Form: Curve, Class: "play", Points: curve, Stroke: f.theme.moves[0], Pen: max(side/20, f.hairline())},
	}
}

func (f *Figure) frameDot(centre Point, side float64) Shape {
	radius := 0.1 * side
	return Shape{Form: Ellipse, Class: "frame", Points: []Point{centre, pt(radius, radius)}, Fill: f.theme.moves[0]}
}

func (f *Figure) trailEntries() []legendEntry {
	if len(f.Trail) == 0 {
		return nil
	}
	what := "play"
	if f.trailFallsShort() {
		what = "attempt"
	}
	const length, dots = 2.4, 3
	return []legendEntry{{length, func(at Point) Layer {
		end, side := add(at, pt(length*f.legendSize, 0)), 1.6*f.legendSize
		shapes := f.trailStrokes(straight(at, end), side)
		for i := range dots {
			shapes = append(shapes, f.frameDot(mix(at, end, (float64(i)+0.5)/dots), side))
		}
		return Layer{Shapes: shapes}
	}, what + ", with a dot for each frame"}}
}
