package graph

import "slices"

// Depths returns for each vertex the fewest moves that lead to it from the start.
// It takes O(n+m) time.
func (g *Graph) Depths() []int32 {
	depth := slices.Repeat([]int32{-1}, g.Order())
	depth[Start] = 0
	queue := append(make([]Vertex, 0, g.Order()), Start)
	for next := 0; next < len(queue); next++ {
		for e := range g.Out(queue[next]) {
			if depth[e.To] < 0 {
				depth[e.To], queue = depth[e.From]+1, append(queue, e.To)
			}
		}
	}
	return depth
}
