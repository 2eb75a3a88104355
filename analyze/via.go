package analyze

import (
	"cmp"
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// CheapestVia is like [Cheapest] for the routes that pass one of these vertices.
//
// Without cycles it is one search. With them the problem is NP-hard, since the path
// to the vertex and the path on from it must not meet. It is solved by branch and
// bound: where the two meet, it tries keeping each of them off that vertex. That is
// exact and mostly quick, and past [Options.MaxSteps] it is an error.
func CheapestVia(ctx context.Context, g *graph.Graph, via []graph.Vertex, options Options) (*graph.Route, error) {
	if err := cmp.Or(checkEnds(g), checkVertices(g, via...), ctx.Err()); err != nil {
		return nil, err
	}
	p, err := newProduct(ctx, g, via)
	if err != nil {
		return nil, err
	}
	dist, err := options.Engine.distances(ctx, p.Graph)
	if err != nil {
		return nil, err
	}
	b := branchAndBound{g: g, product: p, budget: newBudget(ctx, options, "finding a route through that vertex, with no vertex twice,")}
	b.open.less = func(x, y attempt) bool { return x.precedes(y.candidate, g) }
	b.add(dist, nil)

	for len(b.open.items) > 0 {
		best := b.open.take()
		twice, repeats := firstRepeat(g, best.path)
		if !repeats {
			return best.route(g)
		}
		for _, numbers := range p.numbers {
			b.search(ctx, append(slices.Clip(best.avoid), numbers[twice]))
		}
		if err := b.budget.check(); err != nil {
			return nil, err
		}
	}
	return nil, ErrNoRoute
}

type branchAndBound struct {
	g       *graph.Graph
	product *product
	budget  *budget
	open    priorityQueue[attempt]
	// fromStart guides the searches, since avoiding vertices never makes a path cheaper.
	fromStart []Total
}

// An attempt is the cheapest walk that avoids some vertices of the product.
type attempt struct {
	candidate
	avoid []graph.Vertex
}

func (b *branchAndBound) search(ctx context.Context, avoid []graph.Vertex) {
	s := exactSearch{g: b.product.Graph}
	if b.fromStart == nil {
		b.fromStart = s.fromStart(ctx)
	}
	s.avoid, s.estimate = avoid, b.fromStart
	dist := s.toGoals(ctx, graph.Start)
	b.budget.spend(s.steps())
	if ctx.Err() == nil {
		b.add(dist, avoid)
	}
}

func (b *branchAndBound) add(dist []Total, avoid []graph.Vertex) {
	if dist[graph.Start] == unreachable {
		return
	}
	walk := b.product.cheapestWalk(dist)
	b.open.add(attempt{candidate{walk, dist[graph.Start].Plus(b.g.StartCost())}, avoid})
	const overhead, bytesPerVertex = 200, 4
	b.budget.spend(stepsPerStoredByte * (overhead + bytesPerVertex*(cap(walk)+cap(avoid))))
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
// of these vertices, to a goal. That is the start alone if there is no such way,
// and nil if g has no start. No way passes a number that is no vertex.
// With cycles the part may hold more than the routes do. It takes O(n+m) time.
func Through(g *graph.Graph, via []graph.Vertex) *graph.Graph {
	if !g.HasStart() {
		return nil
	}
	via = slices.DeleteFunc(slices.Clone(via), func(v graph.Vertex) bool { return checkVertices(g, v) != nil })
	p, err := newProduct(context.Background(), g, via)
	if err != nil {
		panic(err) // This cannot happen: the product of a valid graph is valid.
	}
	live := reachesGoal(p.Graph)
	kept := map[[2]graph.Vertex]bool{}
	for e := range p.Edges() {
		if live[e.To] {
			kept[[2]graph.Vertex{p.standsFor[e.From].v, p.standsFor[e.To].v}] = true
		}
	}
	isKept := func(e graph.Edge) bool { return kept[[2]graph.Vertex{e.From, e.To}] }
	return g.Subgraph(graph.Start, isKept, g.IsGoal)
}
