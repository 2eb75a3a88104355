package analyze

import "github.com/jumpgraph/jumpgraph/graph"

// MustPass returns the vertices that lie on every route, in the order that routes meet them, given any
// one route. The start is always among them. With a nil route there are none. It takes O(n+m) time.
func MustPass(g *graph.Graph, route *graph.Route) []graph.Vertex {
	vertices, _ := unavoidable(g, route)
	return vertices
}

// MustUse is like [MustPass], for the edges that every route uses.
func MustUse(g *graph.Graph, route *graph.Route) []graph.Edge {
	_, edges := unavoidable(g, route)
	return edges
}

// unavoidable finds the dominators of the goals, which all lie on the given route. A vertex or an edge of that
// route is one of them unless some detour leaves the route before it, and rejoins the route after it.
// Each detour is followed only once.
func unavoidable(g *graph.Graph, route *graph.Route) (vertices []graph.Vertex, edges []graph.Edge) {
	if route == nil {
		return nil, nil
	}
	// position counts along the route from 1. A vertex off the route is unseen or seen.
	const unseen, seen = 0, -1
	position := make([]int32, g.Order())
	for i, v := range route.Vertices {
		position[v] = int32(i + 1)
	}

	var stack []graph.Vertex
	var farthest int32 // the highest position at which the detours so far rejoin the route
	for _, v := range route.Vertices {
		if farthest <= position[v] {
			vertices = append(vertices, v)
		}
		// Search from v, through vertices off the route, for where they rejoin it.
		var onward graph.Edge
		stack = append(stack, v)
		for len(stack) > 0 {
			top := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if g.IsGoal(top) {
				return vertices, edges // This way to a goal avoids the rest of the route.
			}
			for e := range g.Out(top) {
				switch {
				case top == v && position[e.To] == position[v]+1:
					onward = e
				case position[e.To] == unseen:
					position[e.To] = seen
					stack = append(stack, e.To)
				default:
					farthest = max(farthest, position[e.To])
				}
			}
		}
		if farthest <= position[v] {
			edges = append(edges, onward)
		}
	}
	return vertices, edges
}
