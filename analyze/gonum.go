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

// blockSize is how many vertices of a topological graph gonum gets at a time. Its searches
// keep a map and a heap, which are faster while they fit the cache. Without blocks the
// slide and river workloads of docs/performance.md take over twice the time and the memory.
const blockSize = 256

// firstRounded is the weight from which on a float64 may have rounded a whole number.
const firstRounded = 1 << 53

// distancesByGonum searches backwards from the goals, with breadth-first search
// where all edges cost the same and with Dijkstra's algorithm elsewhere.
func distancesByGonum(ctx context.Context, g *graph.Graph) ([]Total, error) {
	dist := slices.Repeat([]Total{unreachable}, g.Order())
	size := g.Order()
	if g.Topological() {
		size = min(size, blockSize)
	}
	block := newReversed(ctx, size)
	for end := g.Order(); end > 0; end -= size {
		first := max(end-size, 0)
		block.load(g, graph.Vertex(first), graph.Vertex(end), dist)
		exact := true
		if block.uniformCost > 0 && !block.hasExits {
			block.breadthFirst(dist[first:end])
		} else {
			exact = block.dijkstra(dist[first:end])
		}
		if !exact {
			search := exactSearch{g: g}
			return search.toGoals(ctx, noTarget), ctx.Err()
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return dist, nil
}

// startDistanceByGonum searches backwards from the goals, and stops at the start.
func startDistanceByGonum(ctx context.Context, g *graph.Graph) Total {
	whole := newReversed(ctx, g.Order())
	whole.load(g, 0, graph.Vertex(g.Order()), nil)
	_, weight := path.DijkstraFromTo(whole.source(), graph.Start, whole)
	switch {
	case math.IsInf(weight, 1):
		return unreachable
	case weight >= firstRounded:
		return searchForward(ctx, g).least
	}
	return Total(weight)
}

// breadthFirst fills in the distances of a block whose edges all cost the same.
func (r *reversed) breadthFirst(dist []Total) {
	var search traverse.BreadthFirst
	search.Walk(r, r.source(), func(n gonum.Node, depth int) (stop bool) {
		steps := int64(depth - 1) // The source is at depth 0, and the goals at depth 1.
		switch {
		case depth == 0:
		case steps > math.MaxInt64/r.uniformCost:
			dist[n.ID()] = tooLarge
		default:
			dist[n.ID()] = Total(steps * r.uniformCost)
		}
		return false
	})
}

// dijkstra fills in the distances of any block. It reports false if one of them is
// beyond the whole numbers that a float64 holds exactly.
func (r *reversed) dijkstra(dist []Total) (exact bool) {
	tree := path.DijkstraFrom(r.source(), r)
	for i := range dist {
		weight := tree.WeightTo(int64(i))
		if math.IsInf(weight, 1) {
			continue
		}
		if weight >= firstRounded {
			return false
		}
		dist[i] = Total(weight)
	}
	return true
}
