package river

import "github.com/jumpgraph/jumpgraph/graph"

// scene has a column for each stone and a row for each length of jump.
func (st *states) scene() *graph.Scene {
	return &graph.Scene{
		Title:    "Cross the River",
		Backdrop: graph.Bands,
		Axes:     [2]string{"stone", "jump"},
		Width:    len(st.stones),
		Height:   int(st.longestJump()) + 1,
		Column:   func(x int) int64 { return st.stones[x] },
		Tile: func(c graph.Cell) graph.Tile {
			if c.X == len(st.stones)-1 {
				return graph.Flag
			}
			return graph.Empty
		},
		Place: func(v graph.Vertex) graph.Cell {
			stone, jump := st.state(v)
			return graph.Cell{X: stone, Y: int(jump)}
		},
	}
}
