package river

import (
	"math"

	"github.com/jumpgraph/jumpgraph/graph"
)

// scene has a column for each stone and a row for each length of jump.
func (n numbering) scene() *graph.Scene {
	return &graph.Scene{
		Title:    "Cross the River",
		Backdrop: graph.Bands,
		Axes:     [2]string{"stone", "jump"},
		Width:    len(n.stones),
		Height:   row(n.longestJump()) + 1,
		Column:   func(x int) int64 { return n.stones[x] },
		Tile: func(c graph.Cell) graph.Tile {
			if c.X == len(n.stones)-1 {
				return graph.Flag
			}
			return graph.Empty
		},
		Place: func(v graph.Vertex) graph.Cell {
			s := n.state(v)
			return graph.Cell{X: s.stone, Y: row(s.jump)}
		},
	}
}

// row leaves room to count the rows, even if a jump is as long as a number can be.
func row(jump int64) int { return int(min(jump, math.MaxInt-1)) }
