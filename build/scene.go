package build

import (
	"cmp"
	"fmt"

	"github.com/jumpgraph/jumpgraph/graph"
)

// sceneWithCells returns a copy of a scene, which may be nil, that puts vertex v in
// cells[v]. It fills in what the scene lacks.
func sceneWithCells(given *graph.Scene, cells []graph.Cell, name func(graph.Vertex) string) (*graph.Scene, error) {
	var scene graph.Scene
	if given != nil {
		scene = *given
	}
	scene.Title = cmp.Or(scene.Title, "Graph")
	if scene.Text != nil { // Only a grid has cells to write in.
		scene.Backdrop = cmp.Or(scene.Backdrop, graph.Grid)
	}
	var width, height int
	occupant := make(map[graph.Cell]graph.Vertex, len(cells))
	for i, cell := range cells {
		v := graph.Vertex(i)
		if cell.X < 0 || cell.Y < 0 {
			return nil, fmt.Errorf("the cell %v of the state %s is outside the scene; cells count from 0", cell, name(v))
		}
		if scene.Width > 0 && cell.X >= scene.Width {
			return nil, fmt.Errorf("the cell %v of the state %s is outside the scene, whose Width is %d", cell, name(v), scene.Width)
		}
		if other, taken := occupant[cell]; taken {
			return nil, fmt.Errorf("the states %s and %s share the cell %v; Place must give each its own", name(other), name(v), cell)
		}
		occupant[cell] = v
		width = max(width, cell.X+1)
		height = max(height, cell.Y+1)
	}

	scene.Place = func(v graph.Vertex) graph.Cell { return cells[v] }
	scene.Width = cmp.Or(scene.Width, width)
	scene.Height = cmp.Or(scene.Height, height)
	if scene.Column == nil {
		first := 0
		if scene.Backdrop == graph.Grid {
			first = 1 // as its rows are numbered
		}
		scene.Column = func(x int) int64 { return int64(first + x) }
	}
	return &scene, nil
}
