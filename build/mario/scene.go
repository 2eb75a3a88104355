package mario

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Scene says how to draw the world behind a graph whose vertices lie on its fields. It lacks Curve,
// which depends on the moves. The world must not change while the scene is in use.
func (w *World) Scene(fieldOf func(graph.Vertex) Field) *graph.Scene {
	isGoal := w.goalTest()
	scene := &graph.Scene{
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
	}
	if w.legend.looks != nil {
		scene.Look = func(c graph.Cell) graph.Look { return w.Look(Field{c.X + 1, c.Y + 1}) }
	}
	return scene
}

// classicCurve stays within the fields that a move needs empty.
func classicCurve(g *graph.Graph, e graph.Edge) []graph.Point {
	from, to := g.Scene().Place(e.From).Point(), g.Scene().Place(e.To).Point()
	near := func(dx, dy float64) graph.Point { return graph.Point{X: from.X + dx, Y: from.Y + dy} }
	switch e.Move {
	case forward:
		return nil
	case jump:
		return []graph.Point{from, near(0.25, 1.3), near(-0.05, 2.75), to}
	}
	lane := laneOfFall(g, e)
	drop := to.Y - from.Y
	if drop > -2 {
		return []graph.Point{from, near(0.9+lane, 0.1), near(0.95+1.2*lane, 0), to}
	}
	// Round the corner and then drop straight, or a long fall would cut the brick he stood on.
	x := 1 + lane
	return []graph.Point{
		from, near(0.75*x, 0.05), near(x, -0.05), near(x, -0.7),
		near(x, -0.7+(drop+1.7)/3), near(x, -0.7+2*(drop+1.7)/3), near(x, drop+1),
		near(x, drop+0.6), near(x, drop+0.35), to,
	}
}

// laneOfFall returns how far from the middle of its column a fall comes down. Falls onto one
// field each get a lane, the highest on the right so that none crosses another.
func laneOfFall(g *graph.Graph, e graph.Edge) float64 {
	falls, higher := 0, 0
	for other := range g.In(e.To) {
		if other.Move != fall {
			continue
		}
		falls++
		if other.From < e.From { // A column's vertices are numbered from the top.
			higher++
		}
	}
	left, right := -0.36, 0.36
	for onward := range g.Out(e.To) {
		if onward.Move == jump { // That goes up on the right.
			left, right = -0.4, -0.08
		}
	}
	width := min((right-left)/max(float64(falls-1), 1), 0.42)
	return (left+right)/2 + width*(float64(falls-1)/2-float64(higher))
}
