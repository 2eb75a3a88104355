package analyze

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// components finds the strongly connected components, by Kosaraju's algorithm in
// O(n+m) time. It returns the number of each vertex's component, and the vertices
// sorted by it. No edge leads to a component with a lower number.
func components(g *graph.Graph) (component []int32, sorted []graph.Vertex) {
	component = make([]int32, g.Order())
	sorted = make([]graph.Vertex, 0, g.Order())
	if g.Topological() { // Without cycles each vertex is a component.
		for v := range g.Vertices() {
			component[v] = int32(v)
			sorted = append(sorted, v)
		}
		return component, sorted
	}

	// Take the vertices in reverse postorder. A backward search from one that is not
	// yet placed finds exactly its component.
	finished := postorder(g)
	placed := make([]bool, g.Order())
	count := int32(0)
	for _, root := range slices.Backward(finished) {
		if placed[root] {
			continue
		}
		next := len(sorted)
		placed[root] = true
		sorted = append(sorted, root)
		for ; next < len(sorted); next++ {
			component[sorted[next]] = count
			for e := range g.In(sorted[next]) {
				if !placed[e.From] {
					placed[e.From] = true
					sorted = append(sorted, e.From)
				}
			}
		}
		count++
	}
	return component, sorted
}

// postorder returns the vertices in the order that a depth-first search finishes them.
func postorder(g *graph.Graph) []graph.Vertex {
	finished := make([]graph.Vertex, 0, g.Order())
	tried := make([]int32, g.Order()) // how many of each vertex's edges have been followed
	visited := make([]bool, g.Order())
	var stack []graph.Vertex
	enter := func(v graph.Vertex) {
		if !visited[v] {
			visited[v] = true
			stack = append(stack, v)
		}
	}
	for root := range g.Vertices() {
		enter(root)
		for len(stack) > 0 {
			v := stack[len(stack)-1]
			if int(tried[v]) == g.OutDegree(v) {
				stack = stack[:len(stack)-1]
				finished = append(finished, v)
				continue
			}
			enter(g.OutEdge(v, int(tried[v])).To)
			tried[v]++
		}
	}
	return finished
}
