package analyze_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

// hasCycleOnTheWay reports whether a walk from the start to a goal can repeat a vertex.
func hasCycleOnTheWay(g *graph.Graph) bool {
	d := floydWarshall(g, untilGoal(g))
	return slices.ContainsFunc(slices.Collect(g.Edges()), func(e graph.Edge) bool {
		isOnCycle := !g.IsGoal(e.From) && d.reaches(e.To, e.From)
		return isOnCycle && d.reaches(graph.Start, e.From) && !math.IsInf(d.toNearest(e.From, analyze.Goals(g)), 1)
	})
}

func TestLongestEqualsBruteForce(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, _ *rand.Rand) {
		routes := allRoutes(g)
		got, err := analyze.Longest(ctx, g)
		cyclic, namesCycle := errors.AsType[*analyze.CycleError](err)
		switch {
		case namesCycle != hasCycleOnTheWay(g):
			t.Errorf("got %v and %v", got, err)
		case namesCycle:
			costOfCycle(t, g, cyclic.Cycle)
		case len(routes) == 0:
			if !errors.Is(err, analyze.ErrNoRoute) {
				t.Errorf("got %v, want no route", err)
			}
		default:
			if want := slices.MaxFunc(routes, func(a, b walk) int { return a.cost.Cmp(b.cost) }); !want.is(got) {
				t.Errorf("got %v, want %v", got, want)
			}
		}
	})
}
