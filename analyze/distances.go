package analyze

import (
	"cmp"
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Distance is the least cost of a path between a vertex and the place where a search began.
// It adds up edges only, without [graph.Graph.StartCost], and the path may lead through goals.
type Distance struct {
	Vertex graph.Vertex
	// Neighbor is the vertex one step closer to that place: the previous one for [DistancesFrom],
	// and the next one for [DistancesTo]. It is [graph.NoVertex] at the place itself.
	Neighbor graph.Vertex
	Cost     int64
}

// DistancesFrom returns the distance from a vertex to each that it reaches, the cheapest first.
// A negative cycle that it reaches is a [*CycleError].
//
// It is Dijkstra's algorithm, or one pass over a graph without cycles, and takes O(m log n) time with the sorting.
// Where there are both cycles and negative costs it is Bellman-Ford, which [Options.MaxSteps] limits.
func DistancesFrom(ctx context.Context, g *graph.Graph, from graph.Vertex, options Options) ([]Distance, error) {
	search := pathSearch{g: g, budget: newBudget(ctx, options, searchingWithNegativeCosts)}
	return search.distances(from)
}

// DistancesTo is like [DistancesFrom], for the paths from each vertex to the nearest of some others.
func DistancesTo(ctx context.Context, g *graph.Graph, to []graph.Vertex, options Options) ([]Distance, error) {
	search := pathSearch{g: g, budget: newBudget(ctx, options, searchingWithNegativeCosts), backward: true}
	return search.distances(to...)
}

const searchingWithNegativeCosts = "searching a graph that has cycles and negative costs"

func (s *pathSearch) distances(sources ...graph.Vertex) ([]Distance, error) {
	if err := checkVertices(s.g, sources...); err != nil {
		return nil, err
	}
	if err := s.run(sources...); err != nil {
		return nil, err
	}
	distances := make([]Distance, 0, s.g.Order())
	for v := range s.g.Vertices() {
		if !s.reached[v] {
			continue
		}
		cost, err := s.cost[v].cost()
		if err != nil {
			return nil, err
		}
		distances = append(distances, Distance{v, s.parent[v], cost})
	}
	slices.SortFunc(distances, func(a, b Distance) int {
		if a.Cost != b.Cost {
			return cmp.Compare(a.Cost, b.Cost)
		}
		return cmp.Compare(a.tieRank(), b.tieRank())
	})
	return distances, nil
}

// tieRank puts the place where the search began before the other vertices of the same cost.
func (d Distance) tieRank() int64 {
	if d.Neighbor == graph.NoVertex {
		return int64(d.Vertex) - 1<<31
	}
	return int64(d.Vertex)
}

// A Pair is two vertices, with the least cost of a path from the first to the second.
type Pair struct {
	From, To graph.Vertex
	Cost     int64
}

// AllPairs returns every pair of vertices that a path joins, the cheapest first. That includes each vertex with itself.
// It searches from each vertex in turn, and fails at once if that could exceed [Options.MaxSteps].
func AllPairs(ctx context.Context, g *graph.Graph, options Options) ([]Pair, error) {
	const bytesPerPair = 16
	search := pathSearch{g: g, budget: newBudget(ctx, options, "finding the distances between all pairs")}
	search.budget.spend(g.Order() * (stepsPerStoredByte*bytesPerPair*g.Order() + stepsPerScannedEdge*g.Size()))
	if err := search.budget.check(); err != nil {
		return nil, err
	}
	pairs := make([]Pair, 0, g.Order()*g.Order()) // The system provides only the memory that is written to.
	for from := range g.Vertices() {
		distances, err := search.distances(from)
		if err != nil {
			return nil, err
		}
		for _, d := range distances {
			pairs = append(pairs, Pair{from, d.Vertex, d.Cost})
		}
	}
	slices.SortFunc(pairs, func(a, b Pair) int {
		return cmp.Or(cmp.Compare(a.Cost, b.Cost), cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	return pairs, nil
}
