package analyze

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// exactDijkstra is Dijkstra's algorithm on whole numbers, run backwards from the goals.
// It takes over where distances reach 2^53, which gonum's float64 weights would round.
// It takes O(m log n) time.
func exactDijkstra(ctx context.Context, g *graph.Graph) ([]Total, error) {
	type entry struct {
		v    graph.Vertex
		dist Total
	}
	dist := slices.Repeat([]Total{unreachable}, g.Order())
	open := priorityQueue[entry]{less: func(a, b entry) bool { return a.dist < b.dist }}
	for v := range g.Vertices() {
		if g.IsGoal(v) {
			dist[v] = 0
			open.add(entry{v, 0})
		}
	}
	for open.Len() > 0 && ctx.Err() == nil {
		next := open.take()
		if next.dist > dist[next.v] {
			continue // The vertex was queued again, at a shorter distance.
		}
		for e := range g.In(next.v) {
			if d := next.dist.Plus(e.Cost); d < dist[e.From] {
				dist[e.From] = d
				open.add(entry{e.From, d})
			}
		}
	}
	return dist, ctx.Err()
}
