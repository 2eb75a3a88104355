package analyze

import (
	"cmp"
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// CheapestVia is like [Cheapest] for the routes that pass one of these vertices.
//
// In a graph with cycles such a route may pass a vertex twice, once on the way there and once on
// the way on. It still ends at the first goal that it enters. This is one search, in a graph of twice the size.
func CheapestVia(ctx context.Context, g *graph.Graph, via []graph.Vertex, options Options) (*graph.Route, error) {
	if err := cmp.Or(checkEnds(g), checkVertices(g, via...), ctx.Err()); err != nil {
		return nil, err
	}
	p, err := newProduct(ctx, g, via)
	if err != nil {
		return nil, err
	}
	route, err := Cheapest(ctx, p.Graph, options)
	if err != nil {
		return nil, err
	}
	for i, v := range route.Vertices {
		route.Vertices[i] = p.standsFor[v].v
	}
	return route, nil
}

// Through returns the part of g that lies on the way from the start, through one
// of these vertices, to a goal. That is the start alone if there is no such way,
// and nil if g has no start. No way passes a number that is no vertex.
// It takes O(n+m) time.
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
