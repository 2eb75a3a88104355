package analyze

import "github.com/jumpgraph/jumpgraph/graph"

// MustPass returns the vertices that lie on every route, in the order that routes
// meet them, given any one route. The start is always among them. With a nil route there are none.
//
// They all lie on the given route, and such a vertex is one that no detour from an
// earlier vertex gets past. Each detour is followed only once, so it takes O(n+m) time.
func MustPass(g *graph.Graph, route *graph.Route) []graph.Vertex {
	if route == nil {
		return nil
	}
	path := route.Vertices
	const unseen, seen = 0, -1
	place := make([]int32, g.Order()) // on the route from 1, or else unseen or seen
	for i, v := range path {
		place[v] = int32(i + 1)
	}

	var must, stack []graph.Vertex
	farthest := int32(1) // the farthest place that is reached from before the vertex at hand
	for i, v := range path {
		if farthest == int32(i+1) {
			must = append(must, v)
		}
		for stack = append(stack, v); len(stack) > 0; {
			top := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if g.IsGoal(top) {
				return must // Another goal gets past all that remain.
			}
			for e := range g.Out(top) {
				if place[e.To] == unseen {
					place[e.To] = seen
					stack = append(stack, e.To)
				}
				farthest = max(farthest, place[e.To])
			}
		}
	}
	return must
}
