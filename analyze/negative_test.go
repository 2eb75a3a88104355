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

func (w walk) is(route *graph.Route) bool {
	return route != nil && slices.Equal(w.vertices, route.Vertices) && slices.Equal(w.moves, route.Moves) && w.cost.Int64() == route.Cost
}

func TestRoutesWithNegativeCostsEqualBruteForce(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, rng *rand.Rand) {
		want, options := allRoutes(g), analyze.Options{Engine: analyze.Engine(rng.IntN(2))}
		cheapest, err := analyze.Cheapest(ctx, g, options)
		cost, errOfCost := analyze.LeastCost(ctx, g, options)
		switch least := floydWarshall(g, untilGoal(g)).toNearest(graph.Start, analyze.Goals(g)); {
		case math.IsInf(least, -1):
			checkNamesNegativeCycle(t, g, err)
			checkNamesNegativeCycle(t, g, errOfCost)
			for _, err := range analyze.Routes(ctx, g, options) {
				checkNamesNegativeCycle(t, g, err)
			}
		case len(want) == 0:
			if !errors.Is(err, analyze.ErrNoRoute) || !errors.Is(errOfCost, analyze.ErrNoRoute) {
				t.Errorf("got %v and %v, want no route", err, errOfCost)
			}
		case !want[0].is(cheapest) || cost != cheapest.Cost:
			t.Errorf("got %v and the cost %d, want %v", cheapest, cost, want[0])
		default:
			var got []*graph.Route
			for route := range analyze.Routes(ctx, g, options) {
				got = append(got, route)
			}
			if !slices.EqualFunc(want, got, walk.is) {
				t.Errorf("the routes are %v, want %v", got, want)
			}
		}
	})
}

func TestATraceRefusesNegativeCostsOrIsRight(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, _ *rand.Rand) {
		if _, err := analyze.Trace(ctx, g, analyze.Dijkstra, defaults); (err != nil) != g.HasNegativeCost() {
			t.Errorf("Dijkstra's algorithm gives %v", err)
		}
		trace, err := analyze.Trace(ctx, g, analyze.DP, defaults)
		if want := allRoutes(g); err == nil && len(want) > 0 && !want[0].is(trace.Route) {
			t.Errorf("dynamic programming finds %v, want %v", trace.Route, want[0])
		}
	})
}
