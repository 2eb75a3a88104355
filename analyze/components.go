package analyze

import (
	"iter"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Components returns the strongly connected components, in an order in which no edge leads to
// an earlier one. The vertices of each are sorted. It takes O(n+m) time.
func Components(g *graph.Graph) [][]graph.Vertex {
	component, _ := components(g)
	return groupByComponent(component)
}

// WeakComponents returns the components that are connected if the directions of the edges are ignored.
// They are in the order of their lowest vertices, and the vertices of each are sorted. It takes O(n+m) time.
func WeakComponents(g *graph.Graph) [][]graph.Vertex {
	const unplaced = -1
	component := slices.Repeat([]int32{unplaced}, g.Order())
	count := int32(0)
	var stack []graph.Vertex
	place := func(v graph.Vertex) {
		if component[v] == unplaced {
			component[v] = count
			stack = append(stack, v)
		}
	}
	for root := range g.Vertices() {
		if component[root] != unplaced {
			continue
		}
		place(root)
		for len(stack) > 0 {
			v := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for e := range g.Out(v) {
				place(e.To)
			}
			for e := range g.In(v) {
				place(e.From)
			}
		}
		count++
	}
	return groupByComponent(component)
}

// groupByComponent is a counting sort. All groups share one array.
func groupByComponent(component []int32) [][]graph.Vertex {
	sizes := make([]int32, slices.Max(component)+1)
	for _, number := range component {
		sizes[number]++
	}
	groups := make([][]graph.Vertex, len(sizes))
	free := make([]graph.Vertex, len(component))
	for number, size := range sizes {
		groups[number] = free[:0:size]
		free = free[size:]
	}
	for v, number := range component {
		groups[number] = append(groups[number], graph.Vertex(v))
	}
	return groups
}

// eachComponent cuts the sorted vertices into their components.
func eachComponent(component []int32, sorted []graph.Vertex) iter.Seq[[]graph.Vertex] {
	return func(yield func([]graph.Vertex) bool) {
		first := 0
		for i, v := range sorted {
			if i+1 < len(sorted) && component[sorted[i+1]] == component[v] {
				continue
			}
			if !yield(sorted[first : i+1]) {
				return
			}
			first = i + 1
		}
	}
}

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
