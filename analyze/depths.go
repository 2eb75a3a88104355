package analyze

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// depths returns for each vertex the fewest moves that lead to it from the start, or
// -1 if none do. It is a breadth-first search.
func depths(g *graph.Graph) []int32 {
	depth := slices.Repeat([]int32{-1}, g.Order())
	if !g.HasStart() {
		return depth
	}
	depth[graph.Start] = 0
	queue := append(make([]graph.Vertex, 0, g.Order()), graph.Start)
	for next := 0; next < len(queue); next++ {
		for e := range g.Out(queue[next]) {
			if depth[e.To] < 0 {
				depth[e.To] = depth[e.From] + 1
				queue = append(queue, e.To)
			}
		}
	}
	return depth
}
