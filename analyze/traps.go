package analyze

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Traps returns the dead ends, lowest first: the vertices from which no goal can
// be reached, whether or not the start reaches them. It takes O(n+m) time.
func Traps(g *graph.Graph) []graph.Vertex {
	traps := make([]graph.Vertex, 0, g.Order())
	for v, live := range reachesGoal(g) {
		if !live {
			traps = append(traps, graph.Vertex(v))
		}
	}
	return traps
}

// reachesGoal marks the vertices from which a goal can be reached.
func reachesGoal(g *graph.Graph) []bool {
	if g.Topological() { // One backward pass does it, without the index of incoming edges.
		live := make([]bool, g.Order())
		for v := graph.Vertex(g.Order() - 1); v >= 0; v-- {
			live[v] = g.IsGoal(v)
			for e := range g.Out(v) {
				live[v] = live[v] || live[e.To]
			}
		}
		return live
	}

	return reachesAny(g, Goals(g))
}

// reachesAny marks the vertices that reach one of the targets. It is a breadth-first search backwards from those.
func reachesAny(g *graph.Graph, targets []graph.Vertex) []bool {
	marked := setOf(g, targets)
	queue := slices.Clone(targets)
	for next := 0; next < len(queue); next++ {
		for e := range g.In(queue[next]) {
			if !marked[e.From] {
				marked[e.From] = true
				queue = append(queue, e.From)
			}
		}
	}
	return marked
}

// HasRoute reports whether the start reaches a goal. It takes O(n) time, since a graph knows what its start reaches.
func HasRoute(g *graph.Graph) bool {
	for v := range g.Vertices() {
		if g.IsGoal(v) && g.Reached(v) {
			return true
		}
	}
	return false
}
