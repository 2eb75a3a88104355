package analyze

import (
	"context"
	"math"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A distance is the least cost from a vertex to a goal. It is unsigned to leave
// room for two values beyond every cost that an int64 can hold.
type distance uint64

const (
	tooFar      distance = math.MaxInt64 + 1
	unreachable distance = math.MaxUint64
)

// plus adds a cost. It stops at tooFar, and leaves unreachable as it is.
func (d distance) plus(cost int64) distance { return max(d, min(d+distance(cost), tooFar)) }

// distances returns the distance of every vertex. It is all that the engines differ in.
func (e Engine) distances(ctx context.Context, g *graph.Graph) ([]distance, error) {
	if e == Sweep && g.Topological() {
		return sweep(g), ctx.Err()
	}
	return askGonum(ctx, g)
}

// sweep needs every edge to lead to a higher vertex, whose distance is then known.
func sweep(g *graph.Graph) []distance {
	dist := make([]distance, g.Order())
	for v := graph.Vertex(g.Order() - 1); v >= 0; v-- {
		if g.IsGoal(v) {
			continue
		}
		best := unreachable
		for e := range g.Out(v) {
			best = min(best, dist[e.To].plus(e.Cost))
		}
		dist[v] = best
	}
	return dist
}
