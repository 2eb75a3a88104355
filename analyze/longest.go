package analyze

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Longest returns the most expensive route, with the tie rule and the errors of [Cheapest].
// It is dynamic programming over a topological order, and takes O(n+m) time.
// Build the graph with the option KeepMostExpensive, in case several moves lead to the same vertex.
//
// If a cycle lies on the way to a goal, the problem is NP-hard, and the error is a [*CycleError].
func Longest(ctx context.Context, g *graph.Graph) (*graph.Route, error) {
	if err := checkEnds(g); err != nil {
		return nil, err
	}
	live := reachesGoal(g)
	if !live[graph.Start] {
		return nil, ErrNoRoute
	}
	order, acyclic := routeOrder(g, live)
	if !acyclic {
		return nil, newCycleError(g, cycleOnTheWay(g, live), "the longest route cannot be found, because the cycle ", " lies on the way to a goal")
	}
	toGoal := make([]sum, g.Order())
	next := slices.Repeat([]graph.Vertex{graph.NoVertex}, g.Order())
	for _, v := range slices.Backward(order) {
		if g.IsGoal(v) {
			continue
		}
		for e := range g.Out(v) {
			through := toGoal[e.To].plus(e.Cost)
			if live[e.To] && (next[v] == graph.NoVertex || toGoal[v].less(through)) {
				toGoal[v], next[v] = through, e.To
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var path []graph.Vertex
	for v := graph.Start; v != graph.NoVertex; v = next[v] {
		path = append(path, v)
	}
	return routeAlong(g, path)
}

// cycleOnTheWay returns a cycle that the start reaches before any goal, and from which a goal can be reached.
func cycleOnTheWay(g *graph.Graph, live []bool) []graph.Vertex {
	isPassed := beforeGoals(g)
	everyVertex := func(graph.Vertex) bool { return true } // So they keep their numbers.
	part, _ := g.Filter(everyVertex, func(e graph.Edge) bool { return isPassed[e.From] && live[e.To] })
	_, cycle := TopologicalOrder(part)
	return cycle
}
