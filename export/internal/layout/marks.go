package layout

import "github.com/jumpgraph/jumpgraph/graph"

// A goalRun is goal cells on top of one another, from its own cell up.
type goalRun struct {
	graph.Cell
	height int
}

func (f *Figure) goalRuns(p Panel) (runs []goalRun) {
	for x := p.first; x <= p.last && f.Scene.Tile != nil; x++ {
		for y := range f.rows {
			last := len(runs) - 1
			switch {
			case f.tile(x, y) != graph.Flag:
			case y > 0 && f.tile(x, y-1) == graph.Flag:
				runs[last].height++
			default:
				runs = append(runs, goalRun{graph.Cell{X: x, Y: y}, 1})
			}
		}
	}
	return runs
}

// isRinged reports whether a goal of a puzzle without its graph is drawn as it would be with it.
func (f *Figure) isRinged(goal goalRun) bool {
	isFinish := goal.height > 1 || f.isLevel() || f.Trail != nil || f.Scene.Backdrop == graph.Bands
	return f.marksEnds() && !isFinish
}

// marksEnds is false in the editor, which shows a puzzle alone only while that has no start.
func (f *Figure) marksEnds() bool { return f.PuzzleOnly && f.medium != Editor }

// markedEnds returns the start and the goals of a puzzle without its graph, on the page.
func (f *Figure) markedEnds(p Panel) (nodes []Node) {
	if !f.marksEnds() {
		return nil
	}
	mark := func(cell graph.Cell, r role) {
		node := Node{Centre: add(f.at(cell.Point()), p.shift), Label: f.letter(r), NodeStyle: f.nodeStyle(r)}
		nodes = append(nodes, node)
	}
	for _, goal := range f.goalRuns(p) {
		if f.isRinged(goal) {
			mark(goal.Cell, role{goal: true})
		}
	}
	if start := f.Scene.Place(graph.Start); f.Graph.HasStart() && p.first <= start.X && start.X <= p.last {
		mark(start, role{start: true})
	}
	return nodes
}

// marks draws the goals that are no vertices, and where a level without a route stops.
func (f *Figure) marks(p Panel) (shapes []Shape) {
	for _, cell := range f.flags(p) {
		shapes = append(shapes, f.flag(f.at(cell.Point()), clamp(0.4*f.rowPitch, 0.4*f.axisSize, 19))...)
	}
	if x, ok := f.progressEnd(); ok && p.first <= x && x <= p.last {
		at := f.strip.bounds[x+1-f.left]
		shapes = append(shapes, f.barrier(pt(at, 0), pt(at, f.strip.height)))
	}
	return shapes
}

// flags returns the cells that get a flag. Goal cells on top of one another share
// one flag, in the lowest, and get none if one of them is a vertex.
func (f *Figure) flags(p Panel) (cells []graph.Cell) {
	for _, goal := range f.goalRuns(p) {
		if !f.isRinged(goal) && !f.holdsGoalVertex(goal) {
			cells = append(cells, goal.Cell)
		}
	}
	return cells
}

func (f *Figure) holdsGoalVertex(goal goalRun) bool {
	if f.goalCells == nil {
		f.goalCells = map[graph.Cell]bool{}
		for v := range f.Vertices() {
			if f.Graph.IsGoal(v) {
				f.goalCells[f.Scene.Place(v)] = true
			}
		}
	}
	for y := goal.Y; y < goal.Y+goal.height; y++ {
		if f.goalCells[graph.Cell{X: goal.X, Y: y}] {
			return true
		}
	}
	return false
}

func (f *Figure) flag(centre Point, half float64) []Shape {
	pole, top := centre.X-half/2, centre.Y+half
	pen := f.axisSize / 11
	cloth := []Point{pt(pole, top), pt(pole+1.3*half, top-half/2), pt(pole, centre.Y)}
	return []Shape{
		{Form: Polygon, Class: "flag", Points: cloth, Fill: f.theme.goal, Stroke: f.theme.ink, Pen: pen},
		{Form: Lines, Class: "flagpole", Points: []Point{pt(pole, centre.Y-half), pt(pole, top)}, Stroke: f.theme.ink, Pen: 1.4 * pen},
	}
}

// progressEnd returns the last column that is reached, in a world that is shown to have no route.
func (f *Figure) progressEnd() (x int, shown bool) {
	if !f.Solved() || f.Route != nil || f.Scene.Backdrop != graph.Grid || f.Scene.AnyDirection {
		return 0, false
	}
	for v := range f.Graph.Vertices() {
		if f.Graph.Reached(v) {
			x = max(x, f.Scene.Place(v).X)
		}
	}
	return x, f.left <= x && x <= f.right && x < f.Scene.Width-1
}

func (f *Figure) barrier(from, to Point) Shape {
	pen := f.axisSize / 6
	return Shape{
		Form: Lines, Class: "barrier", Points: []Point{from, to},
		Stroke: f.theme.alarm, Pen: pen, Dash: Dashed, DotLength: 0.75 * pen,
	}
}
