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

// A tour's least cost is the sum of those of its legs.
func TestAToursCostIsThatOfItsLegs(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, rng *rand.Rand) {
		stops := []graph.Vertex{pick(g, rng), pick(g, rng), pick(g, rng)}[:1+rng.IntN(3)]
		if rng.IntN(2) == 0 {
			slices.Sort(stops)
		}
		d, at, want := floydWarshall(g, untilGoal(g)), graph.Start, float64(g.StartCost())
		var sets [][]graph.Vertex
		for _, stop := range stops {
			want, at = want+d[at][stop], stop
			sets = append(sets, []graph.Vertex{stop})
		}
		want += d.toNearest(at, analyze.Goals(g))

		got, err := must(analyze.NewTour(ctx, g, sets, defaults)).Cheapest(ctx, defaults)
		switch {
		case math.IsInf(want, 1) || math.IsNaN(want):
			if !errors.Is(err, analyze.ErrNoRoute) {
				t.Errorf("through %v: got %v and %v, want no route", stops, got, err)
			}
		case math.IsInf(want, -1):
			checkNamesNegativeCycle(t, g, err)
		case err != nil || float64(got.Cost) != want:
			t.Errorf("through %v: got %v and %v, want the cost %v", stops, got, err, want)
		default:
			checkVisits(t, g, got, stops)
		}
	})
}

func checkVisits(t *testing.T, g *graph.Graph, route *graph.Route, stops []graph.Vertex) {
	cost := g.StartCost()
	for i, v := range route.Vertices {
		for len(stops) > 0 && stops[0] == v {
			stops = stops[1:]
		}
		if g.IsGoal(v) != (i == len(route.Moves)) {
			t.Errorf("%v does not end at its first goal", route)
		}
		if i > 0 {
			e, _ := g.Edge(route.Vertices[i-1], v)
			cost += e.Cost
		}
	}
	if len(stops) > 0 || cost != route.Cost {
		t.Errorf("%v misses %v, or does not cost %d", route, stops, cost)
	}
}
