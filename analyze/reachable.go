package analyze

import (
	"context"
	"slices"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/traverse"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Reachable returns the vertices that from reaches, itself included, lowest first.
// The way may lead through goals. It is gonum's breadth-first search, and takes O(n+m) time.
func Reachable(ctx context.Context, g *graph.Graph, from graph.Vertex) ([]graph.Vertex, error) {
	if err := checkVertices(g, from); err != nil {
		return nil, err
	}
	var reached []graph.Vertex
	var search traverse.BreadthFirst
	search.Walk(g.Gonum(), from, func(n gonum.Node, _ int) (stop bool) {
		reached = append(reached, n.(graph.Vertex))
		return ctx.Err() != nil
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	slices.Sort(reached)
	return reached, nil
}

// Between returns the vertices that from reaches and that reach one of the targets, lowest first.
// The way may lead through goals. It takes O(n+m) time.
func Between(ctx context.Context, g *graph.Graph, from graph.Vertex, targets []graph.Vertex) ([]graph.Vertex, error) {
	if err := checkVertices(g, targets...); err != nil {
		return nil, err
	}
	reached, err := Reachable(ctx, g, from)
	leadsOn := reachesAny(g, targets)
	return slices.DeleteFunc(reached, func(v graph.Vertex) bool { return !leadsOn[v] }), err
}
