package analyze

import "github.com/jumpgraph/jumpgraph/graph"

// MustPass returns the vertices that lie on every route, in the order that routes
// meet them, given any one route. The start is always among them. With a nil route there are none.
//
// These are the dominators of the goals, and they all lie on the given route. A vertex
// of that route is one of them unless some detour from an earlier vertex rejoins the
// route beyond it. Each detour is followed only once, so it takes O(n+m) time.
func MustPass(g *graph.Graph, route *graph.Route) []graph.Vertex {
	if route == nil {
		return nil
	}
	// position counts along the route from 1. A vertex off the route is unseen or seen.
	const unseen, seen = 0, -1
	position := make([]int32, g.Order())
	for i, v := range route.Vertices {
		position[v] = int32(i + 1)
	}

	var mustPass, stack []graph.Vertex
	farthest := int32(1) // the highest position that is reached from the vertices before v
	for _, v := range route.Vertices {
		if farthest == position[v] {
			mustPass = append(mustPass, v)
		}
		// Search from v, through vertices off the route, for where they rejoin it.
		stack = append(stack, v)
		for len(stack) > 0 {
			top := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if g.IsGoal(top) {
				return mustPass // This way to a goal avoids the rest of the route.
			}
			for e := range g.Out(top) {
				if position[e.To] == unseen {
					position[e.To] = seen
					stack = append(stack, e.To)
				}
				farthest = max(farthest, position[e.To])
			}
		}
	}
	return mustPass
}
