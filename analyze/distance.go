package analyze

import (
	"context"

	"github.com/jumpgraph/jumpgraph/graph"
)

// distances returns for each vertex its distance: the least cost from there to a
// goal, or unreachable. This is the only step in which the engines differ.
func (e Engine) distances(ctx context.Context, g *graph.Graph) ([]Total, error) {
	if e == Sweep && g.Topological() {
		return sweep(g), ctx.Err()
	}
	return distancesByGonum(ctx, g)
}

// sweep is the shortest-path algorithm for a directed acyclic graph. It takes the
// vertices in reverse topological order, so the distances of a vertex's successors
// are known when its turn comes.
func sweep(g *graph.Graph) []Total {
	dist := make([]Total, g.Order())
	for v := graph.Vertex(g.Order() - 1); v >= 0; v-- {
		if g.IsGoal(v) {
			continue
		}
		best := unreachable
		for e := range g.Out(v) {
			best = min(best, dist[e.To].Plus(e.Cost))
		}
		dist[v] = best
	}
	return dist
}
