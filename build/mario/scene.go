package mario

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/graph"
)

// scene draws edges as the classic moves go. The platformer rules replace Curve.
func (w *World) scene(fieldOf func(graph.Vertex) Field) *graph.Scene {
	isGoal := w.goalTest()
	return &graph.Scene{
		Title:    fmt.Sprintf("Mario %d×%d", w.Width(), w.Height()),
		Backdrop: graph.Grid,
		Width:    w.Width(),
		Height:   w.Height(),
		Place:    func(v graph.Vertex) graph.Cell { return fieldOf(v).cell() },
		Column:   func(x int) int64 { return int64(x + 1) },
		Tile: func(c graph.Cell) graph.Tile {
			f := Field{c.X + 1, c.Y + 1}
			if tile := w.Tile(f); tile != graph.Empty || !isGoal(f) {
				return tile
			}
			return graph.Flag
		},
		Curve: func(e graph.Edge) []graph.Point {
			return classicCurve(e.Move, fieldOf(e.From).cell().Point(), fieldOf(e.To).cell().Point())
		},
	}
}

// classicCurve keeps to the fields that a move needs empty.
func classicCurve(move graph.Move, from, to graph.Point) []graph.Point {
	near := func(dx, dy float64) graph.Point { return graph.Point{X: from.X + dx, Y: from.Y + dy} }
	switch move {
	case jump:
		return []graph.Point{from, near(0.25, 1.3), near(-0.05, 2.75), to}
	case fall:
		if from.Y-to.Y < 2 {
			return []graph.Point{from, near(0.9, 0.1), near(0.95, 0), to}
		}
		// Round the corner and then drop straight, or a long fall would cut the brick he stood on.
		drop := to.Y - from.Y + 0.75
		return []graph.Point{
			from, near(0.75, 0.05), near(1, -0.05), near(1, -0.75),
			near(1, -0.75+drop/3), near(1, -0.75+2*drop/3), to,
		}
	}
	return nil
}
