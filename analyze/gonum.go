package analyze

import (
	"context"
	"math"
	"slices"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/traverse"

	"github.com/jumpgraph/jumpgraph/graph"
)

// blockSize is how many vertices of a topological graph gonum gets at a time.
// Its searches keep a map and a heap, which are far faster while they fit the cache.
const blockSize = 1024

// askGonum searches backwards from the goals, with breadth-first search where
// all steps cost the same and with Dijkstra's algorithm elsewhere.
func askGonum(ctx context.Context, g *graph.Graph) ([]distance, error) {
	dist := slices.Repeat([]distance{unreachable}, g.Order())
	size := g.Order()
	if g.Topological() {
		size = min(size, blockSize)
	}
	view := newReversed(ctx, size)
	for end := g.Order(); end > 0; end -= size {
		first := max(end-size, 0)
		view.load(g, graph.Vertex(first), graph.Vertex(end), dist)
		if view.stepCost > 0 && view.onlyGoals {
			view.breadthFirst(dist[first:end])
		} else if exact := view.dijkstra(dist[first:end]); !exact {
			return exactDijkstra(ctx, g)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return dist, nil
}

func (r *reversed) breadthFirst(dist []distance) {
	var search traverse.BreadthFirst
	search.Walk(r, r.source(), func(n gonum.Node, depth int) bool {
		if depth > 0 { // The source is at depth 0, and the goals at depth 1.
			dist[n.ID()] = tooFar
			if steps := int64(depth - 1); steps <= math.MaxInt64/r.stepCost {
				dist[n.ID()] = distance(steps * r.stepCost)
			}
		}
		return false
	})
}

// dijkstra reports false if a distance is beyond the whole numbers that a float64 holds exactly.
func (r *reversed) dijkstra(dist []distance) (exact bool) {
	tree := path.DijkstraFrom(r.source(), r)
	for i := range dist {
		switch weight := tree.WeightTo(int64(i)); {
		case math.IsInf(weight, 1):
		case weight >= 1<<53:
			return false
		default:
			dist[i] = distance(weight)
		}
	}
	return true
}
