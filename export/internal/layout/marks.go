package layout

import (
	"github.com/jumpgraph/jumpgraph/graph"
)

// marks draws the things that are not vertices: the start of a puzzle without its
// graph, the goals that are not reached, and where a level without a route stops.
func (f *Figure) marks() (shapes []Shape) {
	if f.PuzzleOnly && f.inColumns(graph.Start) {
		start := Node{Centre: f.centre(graph.Start), NodeStyle: f.nodeStyle(role{start: true})}
		if f.Detail == Labelled {
			start.Label = "S"
		}
		shapes = start.Shapes()
	}
	for _, cell := range f.flags() {
		shapes = append(shapes, f.flag(f.at(cell.Point()), max(0.3*detailSpecs[f.Detail].cell, 7))...)
	}
	if x, ok := f.progressEnd(); ok {
		at := f.centres[x-f.left] + f.cell/2
		shapes = append(shapes, f.barrier(pt(at, f.area.bottom), pt(at, f.area.top)))
	}
	return shapes
}

// flags returns the cells that get a flag. Goal cells on top of one another share
// one flag, in the lowest, and get none if one of them is a vertex.
func (f *Figure) flags() (cells []graph.Cell) {
	reached := map[graph.Cell]bool{}
	for v := range f.Vertices() {
		if f.Graph.IsGoal(v) {
			reached[f.Scene.Place(v)] = true
		}
	}
	for x := f.left; x <= f.right; x++ {
		for y := 0; y < f.rows; y++ {
			foot := graph.Cell{X: x, Y: y}
			wanted := f.tile(x, y) == graph.Flag
			for ; y < f.rows && f.tile(x, y) == graph.Flag; y++ {
				wanted = wanted && !reached[graph.Cell{X: x, Y: y}]
			}
			if wanted {
				cells = append(cells, foot)
			}
		}
	}
	return cells
}

func (f *Figure) flag(centre Point, half float64) []Shape {
	pole, top := centre.X-half/2, centre.Y+half
	cloth := []Point{pt(pole, top), pt(pole+1.3*half, top-half/2), pt(pole, centre.Y)}
	return []Shape{
		{Form: Polygon, Points: cloth, Fill: f.theme.goal, Stroke: f.theme.ink, Pen: 1},
		{Form: Lines, Points: []Point{pt(pole, centre.Y-half), pt(pole, top)}, Stroke: f.theme.ink, Pen: 1.4},
	}
}

// progressEnd returns the last column that is reached, in a world that is shown to have no route.
func (f *Figure) progressEnd() (x int, shown bool) {
	if !f.Solved() || f.Route != nil || f.Scene.Backdrop != graph.Grid {
		return 0, false
	}
	for v := range f.Graph.Vertices() {
		x = max(x, f.Scene.Place(v).X)
	}
	return x, f.left <= x && x <= f.right && x < f.Scene.Width-1
}

func (f *Figure) barrier(from, to Point) Shape {
	return Shape{Form: Lines, Points: []Point{from, to}, Stroke: f.theme.alarm, Pen: 2, Dash: Dashed, DotLength: 1.5}
}
