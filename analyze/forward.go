package analyze

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A forwardSearch is what Dijkstra's algorithm has found, from the start up to the nearest goal.
type forwardSearch struct {
	// least is the cost of that goal, or unreachable.
	least Total
	// cost has the least cost of each vertex, if that is not more than least.
	cost []Total
}

// searchForward takes O(m + n log C) time, where C is the highest cost. It ends early if ctx is done.
func searchForward(ctx context.Context, g *graph.Graph) forwardSearch {
	cost := slices.Repeat([]Total{unreachable}, g.Order())
	cost[graph.Start] = 0
	least := unreachable
	var open radixHeap
	open.add(graph.Start, 0)
	for open.size > 0 && ctx.Err() == nil {
		v, key := open.take()
		if key > least { // The vertices that cost just as much as the goal are needed for the tie rule.
			break
		}
		if key != cost[v] { // It was queued again at a lower cost, and has had its turn.
			continue
		}
		if g.IsGoal(v) {
			least = key
			continue
		}
		for e := range g.Out(v) {
			if through := key.Plus(e.Cost); through < cost[e.To] {
				cost[e.To] = through
				open.add(e.To, through)
			}
		}
	}
	return forwardSearch{least, cost}
}

// isTight reports whether an edge ends a cheapest path to its head, at no more than the cost of
// the nearest goal. The paths of such edges that do lead to a goal are just the cheapest routes.
func (s forwardSearch) isTight(e graph.Edge) bool {
	through := s.cost[e.From].Plus(e.Cost)
	return through == s.cost[e.To] && through <= s.least
}
