package slide

import (
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph"
)

func (board Board) scene() *graph.Scene {
	return &graph.Scene{
		Title:    "Slide or Jump",
		Backdrop: graph.Strip,
		Width:    len(board),
		Height:   1,
		Place:    func(v graph.Vertex) graph.Cell { return graph.Cell{X: int(v)} },
		Column:   func(x int) int64 { return int64(x) },
		Caption:  func(x int) string { return strconv.FormatInt(board[x], 10) },
		Axes:     [2]string{"cell", "cost"},
		Tile: func(c graph.Cell) graph.Tile {
			if c.X == len(board)-1 {
				return graph.Flag
			}
			return graph.Empty
		},
		Curve: func(e graph.Edge) []graph.Point {
			if e.Move == slide {
				return nil
			}
			const rise = 1.25
			x := float64(e.From)
			return []graph.Point{{X: x}, {X: x + 0.45, Y: rise}, {X: x + 1.55, Y: rise}, {X: x + 2}}
		},
	}
}
