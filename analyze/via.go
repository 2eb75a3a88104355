package analyze

import (
	"context"
	"errors"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// maxViaWork bounds the vertices and edges that CheapestVia's searches may add up to.
const maxViaWork = 100_000_000

var errViaTooHard = errors.New("the search for a route through that vertex, with no vertex twice, passed the limit of 100 million steps")

// CheapestVia is like [Cheapest] for the routes that pass one of these vertices.
//
// Without cycles it is one search. With them the problem is NP-hard, since the way
// there and the way on must not meet: where they do, it tries keeping each of them
// off that vertex. That is exact and mostly quick, and past a limit it is an error.
func CheapestVia(ctx context.Context, g *graph.Graph, via []graph.Vertex, options Options) (*graph.Route, error) {
	if len(via) == 0 {
		return nil, ErrNoRoute
	}
	type attempt struct {
		candidate
		errand
	}
	open := queue[attempt]{less: func(a, b attempt) bool { return a.precedes(b.candidate, g) }}
	pending := []errand{{from: graph.Start, via: via}}
	for work := 0; work <= maxViaWork; work += 2 * (g.Order() + g.Size()) {
		for _, t := range pending {
			walk, err := t.cheapest(ctx, g, options)
			if err != nil {
				return nil, err
			}
			if walk != nil {
				open.add(attempt{newCandidate(g, walk), t})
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
		pending = []errand{best.errand, best.errand}
		pending[0].before = append(slices.Clip(best.before), twice)
		pending[1].after = append(slices.Clip(best.after), twice)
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
		unfolded, stages := errand{from: graph.Start, via: via}.unfold(g)
		live := reachesGoal(unfolded)
		for e := range unfolded.Edges() {
			if live[e.To] {
				kept[[2]graph.Vertex{stages[e.From].v, stages[e.To].v}] = true
			}
		}
	}
	return g.Subgraph(graph.Start, func(e graph.Edge) bool { return kept[[2]graph.Vertex{e.From, e.To}] }, g.IsGoal)
}
