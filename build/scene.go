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
	var width, height int
	occupants := make(map[graph.Cell]int, len(cells))
	slots := make([]int, len(cells))
	for i, cell := range cells {
		v := graph.Vertex(i)
		if cell.X < 0 || cell.Y < 0 {
			return nil, fmt.Errorf("the cell %v of the state %s is outside the scene; cells count from 0", cell, name(v))
		}
		if scene.Width > 0 && cell.X >= scene.Width {
			return nil, fmt.Errorf("the cell %v of the state %s is outside the scene, whose Width is %d", cell, name(v), scene.Width)
		}
		slots[v] = occupants[cell]
		occupants[cell]++
		width = max(width, cell.X+1)
		height = max(height, cell.Y+1)
	}

	sharesCells := len(occupants) < len(cells)
	if sharesCells && scene.Slot == nil {
		scene.Slot = func(v graph.Vertex) int { return slots[v] }
	}
	if sharesCells || scene.Text != nil || scene.Tile != nil { // Only a grid can show these.
		scene.Backdrop = cmp.Or(scene.Backdrop, graph.Grid)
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
