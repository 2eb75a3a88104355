package analyze

import (
	"context"
	"errors"

	"github.com/jumpgraph/jumpgraph/graph"
)

// maxViaWork bounds the vertices and edges that CheapestVia's searches may add up to.
const maxViaWork = 100_000_000

var errViaTooHard = errors.New("the search for a route through that vertex, with no vertex twice, passed the limit of 100 million steps")

// CheapestVia is like [Cheapest] for the routes that pass one of these vertices.
//
// Without cycles it is one search. With them the problem is NP-hard, since the path
// to the vertex and the path on from it must not meet. It is solved by branch and
// bound: where the two meet, it tries keeping each of them off that vertex. That is
// exact and mostly quick, and past a limit it is an error.
func CheapestVia(ctx context.Context, g *graph.Graph, via []graph.Vertex, options Options) (*graph.Route, error) {
	if !g.HasGoal() {
		return nil, ErrNoGoal
	}
	if len(via) == 0 {
		return nil, ErrNoRoute
	}
	// An attempt is a search with the walk that it found.
	type attempt struct {
		candidate
		search constrainedSearch
	}
	open := priorityQueue[attempt]{less: func(a, b attempt) bool { return a.precedes(b.candidate, g) }}
	pending := []constrainedSearch{{from: graph.Start, via: via}}
	for work := 0; work <= maxViaWork; work += 2 * (g.Order() + g.Size()) {
		for _, search := range pending {
			walk, err := search.cheapest(ctx, g, options)
			if err != nil {
				return nil, err
			}
			if walk != nil {
				open.add(attempt{newCandidate(g, walk), search})
			}
		}
		if open.Len() == 0 {
			return nil, ErrNoRoute
		}
		best := open.take()
		twice, repeats := firstRepeat(g, best.path)
		if !repeats {
			return best.route(g)
		}
		pending = []constrainedSearch{
			best.search.alsoAvoiding(beforeVia, twice),
			best.search.alsoAvoiding(afterVia, twice),
		}
	}
	return nil, errViaTooHard
}

func firstRepeat(g *graph.Graph, walk []graph.Vertex) (graph.Vertex, bool) {
	seen := make([]bool, g.Order())
	for _, v := range walk {
		if seen[v] {
			return v, true
		}
		seen[v] = true
	}
	return 0, false
}

// Through returns the part of g that lies on the way from the start, through one
// of these vertices, to a goal. That is the start alone if there is no such way.
// With cycles the part may hold more than the routes do. It takes O(n+m) time.
func Through(g *graph.Graph, via []graph.Vertex) *graph.Graph {
	kept := map[[2]graph.Vertex]bool{}
	if len(via) > 0 {
		product, standsFor := constrainedSearch{from: graph.Start, via: via}.product(g)
		live := reachesGoal(product)
		for e := range product.Edges() {
			if live[e.To] {
				kept[[2]graph.Vertex{standsFor[e.From].v, standsFor[e.To].v}] = true
			}
		}
	}
	isKept := func(e graph.Edge) bool { return kept[[2]graph.Vertex{e.From, e.To}] }
	return g.Subgraph(graph.Start, isKept, g.IsGoal)
}
