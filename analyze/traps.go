package analyze

import "github.com/jumpgraph/jumpgraph/graph"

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
	live := make([]bool, g.Order())
	if g.Topological() { // One backward pass does it, without the index of incoming edges.
		for v := graph.Vertex(g.Order() - 1); v >= 0; v-- {
			live[v] = g.IsGoal(v)
			for e := range g.Out(v) {
				live[v] = live[v] || live[e.To]
			}
		}
		return live
	}

	// A breadth-first search backwards from the goals, with found as its queue.
	var found []graph.Vertex
	for v := range g.Vertices() {
		if g.IsGoal(v) {
			live[v] = true
			found = append(found, v)
		}
	}
	for next := 0; next < len(found); next++ {
		for e := range g.In(found[next]) {
			if !live[e.From] {
				live[e.From] = true
				found = append(found, e.From)
			}
		}
	}
	return live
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
