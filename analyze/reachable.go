package analyze

import (
	"cmp"
	"context"
	"slices"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/traverse"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Reachable returns the vertices that from reaches, itself included, lowest first.
// The way may lead through goals. It takes O(n+m) time.
func Reachable(ctx context.Context, g *graph.Graph, from graph.Vertex) ([]graph.Vertex, error) {
	return Auto.Reachable(ctx, g, from)
}

// Between returns the vertices that from reaches and that reach one of the targets, lowest first.
// The way may lead through goals. It takes O(n+m) time.
func Between(ctx context.Context, g *graph.Graph, from graph.Vertex, targets []graph.Vertex) ([]graph.Vertex, error) {
	return Auto.Between(ctx, g, from, targets)
}

// Reachable is like the function [Reachable], with this engine.
func (e Engine) Reachable(ctx context.Context, g *graph.Graph, from graph.Vertex) ([]graph.Vertex, error) {
	if err := checkVertices(g, from); err != nil {
		return nil, err
	}
	var reached []graph.Vertex
	e.visitFrom(g, from, func(v graph.Vertex) (stop bool) {
		reached = append(reached, v)
		return ctx.Err() != nil
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	slices.Sort(reached)
	return reached, nil
}

// Between is like the function [Between], with this engine.
func (e Engine) Between(ctx context.Context, g *graph.Graph, from graph.Vertex, targets []graph.Vertex) ([]graph.Vertex, error) {
	if err := checkVertices(g, targets...); err != nil {
		return nil, err
	}
	reached, err := e.Reachable(ctx, g, from)
	leadsOn := reachesAny(g, targets)
	return slices.DeleteFunc(reached, func(v graph.Vertex) bool { return !leadsOn[v] }), err
}

// Reaches reports whether from reaches any of the targets. It stops at the first that it meets.
func (e Engine) Reaches(ctx context.Context, g *graph.Graph, from graph.Vertex, targets []graph.Vertex) (found bool, err error) {
	if err := cmp.Or(checkVertices(g, from), checkVertices(g, targets...)); err != nil || len(targets) == 0 {
		return false, err
	}
	isTarget := setOf(g, targets)
	e.visitFrom(g, from, func(v graph.Vertex) (stop bool) {
		found = isTarget[v]
		return found || ctx.Err() != nil
	})
	return found, ctx.Err()
}

// visitFrom visits the vertices that from reaches, until it is told to stop.
func (e Engine) visitFrom(g *graph.Graph, from graph.Vertex, visit func(graph.Vertex) (stop bool)) {
	switch {
	case e.usesGonum(g):
		var search traverse.BreadthFirst
		search.Walk(g.Gonum(), from, func(n gonum.Node, _ int) bool { return visit(n.(graph.Vertex)) })
	case g.Topological():
		visitInOrder(g, from, visit)
	default:
		visitBreadthFirst(g, from, visit)
	}
}

// visitInOrder needs no queue, because every edge leads to a higher vertex. So it reads the rows as they lie in memory.
func visitInOrder(g *graph.Graph, from graph.Vertex, visit func(graph.Vertex) (stop bool)) {
	seen := setOf(g, []graph.Vertex{from})
	for v := from; int(v) < g.Order(); v++ {
		if !seen[v] {
			continue
		}
		if visit(v) {
			return
		}
		for e := range g.Out(v) {
			seen[e.To] = true
		}
	}
}

func visitBreadthFirst(g *graph.Graph, from graph.Vertex, visit func(graph.Vertex) (stop bool)) {
	queue := make([]graph.Vertex, 0, g.Order()) // The system provides only the memory that is written to.
	queue = append(queue, from)
	seen := setOf(g, queue)
	for ; len(queue) > 0 && !visit(queue[0]); queue = queue[1:] {
		for e := range g.Out(queue[0]) {
			if !seen[e.To] {
				seen[e.To] = true
				queue = append(queue, e.To)
			}
		}
	}
}
