package analyze

import "github.com/jumpgraph/jumpgraph/graph"

// routeOrder returns the vertices between the start and a first goal, in topological
// order. There is no such order if they hold a cycle. live marks the vertices that reach a goal.
func routeOrder(g *graph.Graph, live []bool) (order []graph.Vertex, acyclic bool) {
	if !live[graph.Start] {
		return nil, true
	}
	if !g.Topological() {
		return sortByKahn(g, live)
	}
	// The vertices are in order already. Only those that no route uses must go.
	order = make([]graph.Vertex, 0, g.Order())
	entered := setOf(g, []graph.Vertex{graph.Start})
	for v := range graph.Vertex(g.Order()) {
		if !entered[v] || !live[v] {
			continue
		}
		order = append(order, v)
		if g.IsGoal(v) {
			continue
		}
		for e := range g.Out(v) {
			entered[e.To] = true
		}
	}
	return order, true
}

// sortByKahn is Kahn's topological sort, on the edges that a route can take.
func sortByKahn(g *graph.Graph, live []bool) (order []graph.Vertex, acyclic bool) {
	usable := func(e graph.Edge) bool { return live[e.To] && !g.IsGoal(e.From) }

	// A breadth-first search counts the edges that enter each vertex.
	inDegree := make([]int32, g.Order())
	reached := []graph.Vertex{graph.Start}
	for next := 0; next < len(reached); next++ {
		for e := range g.Out(reached[next]) {
			if !usable(e) {
				continue
			}
			if e.To == graph.Start {
				return nil, false
			}
			inDegree[e.To]++
			if inDegree[e.To] == 1 {
				reached = append(reached, e.To)
			}
		}
	}

	// A vertex is placed once all its predecessors are. Those on a cycle never are.
	order = []graph.Vertex{graph.Start}
	for next := 0; next < len(order); next++ {
		for e := range g.Out(order[next]) {
			if !usable(e) {
				continue
			}
			inDegree[e.To]--
			if inDegree[e.To] == 0 {
				order = append(order, e.To)
			}
		}
	}
	return order, len(order) == len(reached)
}
