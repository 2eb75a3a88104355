package analyze_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

var engines = []analyze.Options{{Engine: analyze.Gonum}, {Engine: analyze.Sweep}}

// expectFirst holds a route and its error to the first of these walks.
func expectFirst(t *testing.T, route *graph.Route, err error, walks []walk) {
	t.Helper()
	switch {
	case len(walks) == 0:
		if !errors.Is(err, analyze.ErrNoRoute) {
			t.Errorf("got %v, %v; want no route", route, err)
		}
	case !walks[0].cost.IsInt64():
		if !errors.Is(err, analyze.ErrOverflow) {
			t.Errorf("got %v, %v; want an overflow", route, err)
		}
	case err != nil || route.Cost != walks[0].cost.Int64() || !slices.Equal(route.Vertices, walks[0].vertices) || !slices.Equal(route.Moves, walks[0].moves):
		t.Errorf("got %v, %v; want %v", route, err, walks[0])
	}
}

func TestCheapestEqualsBruteForce(t *testing.T) {
	forSmallGraphs(t, func(g *graph.Graph, routes []walk, _ *rand.Rand) {
		for _, options := range engines {
			route, err := analyze.Cheapest(t.Context(), g, options)
			expectFirst(t, route, err, routes)
			if errors.Is(err, analyze.ErrNoGoal) == g.HasGoal() {
				t.Errorf("HasGoal is %v, but the error is %v", g.HasGoal(), err)
			}
			cost, costErr := analyze.LeastCost(t.Context(), g, options)
			if costErr != err || err == nil && cost != route.Cost {
				t.Errorf("LeastCost gives %d, %v; Cheapest %v, %v", cost, costErr, route, err)
			}
		}
	})
}

func TestEnginesAgreeAcrossBlocks(t *testing.T) {
	solved := 0
	for seed := range uint64(120) {
		rng := rand.New(rand.NewPCG(seed, 1))
		g := randomGraph(t, rng, 1000+rng.IntN(3000), []int{3, 40, 1500}[seed%3])
		byGonum, errGonum := analyze.Cheapest(t.Context(), g, engines[0])
		bySweep, errSweep := analyze.Cheapest(t.Context(), g, engines[1])
		if errGonum != errSweep || !reflect.DeepEqual(byGonum, bySweep) {
			t.Fatalf("seed %d: gonum gives %v, %v and sweep %v, %v", seed, byGonum, errGonum, bySweep, errSweep)
		}
		if byGonum != nil && g.Topological() {
			solved++
		}
	}
	if solved < 20 {
		t.Errorf("only %d graphs put the two engines to work", solved)
	}
}

func TestRoutesEqualBruteForce(t *testing.T) {
	forSmallGraphs(t, func(g *graph.Graph, routes []walk, rng *rand.Rand) {
		for route, err := range analyze.Routes(t.Context(), g, engines[rng.IntN(2)]) {
			if len(routes) == 0 {
				t.Errorf("one too many: %v, %v", route, err)
				return
			}
			expectFirst(t, route, err, routes)
			if err != nil {
				return
			}
			routes = routes[1:]
		}
		if len(routes) > 0 {
			t.Errorf("%d routes are missing", len(routes))
		}
	})
}

func TestViaEqualsBruteForce(t *testing.T) {
	forSmallGraphs(t, func(g *graph.Graph, routes []walk, rng *rand.Rand) {
		via := make([]graph.Vertex, rng.IntN(3))
		for i := range via {
			via[i] = graph.Vertex(rng.IntN(g.Order()))
		}
		routes = slices.DeleteFunc(routes, func(w walk) bool {
			return !slices.ContainsFunc(via, func(v graph.Vertex) bool { return slices.Contains(w.vertices, v) })
		})
		route, err := analyze.CheapestVia(t.Context(), g, via, engines[rng.IntN(2)])
		expectFirst(t, route, err, routes)

		used := map[string]bool{g.Name(graph.Start): true}
		for _, w := range routes {
			for _, v := range w.vertices {
				used[g.Name(v)] = true
			}
		}
		part := analyze.Through(g, via)
		for name := range used {
			if _, kept := part.Find(name); !kept {
				t.Errorf("Through(%v) lost %s", via, name)
			}
		}
		if g.Topological() && part.Order() != len(used) {
			t.Errorf("Through(%v) has %d vertices, want %d", via, part.Order(), len(used))
		}
	})
}

func TestCheapestBacksOutOfManyFreeLoops(t *testing.T) {
	const spokes = 200_000 // Quadratic work here would never end.
	b := graph.Builder{Moves: []string{"step"}}
	b.AddVertex(false)
	for v := range graph.Vertex(spokes + 1) {
		b.AddEdge(v+1, 0, 0)
	}
	for range spokes {
		b.AddVertex(false)
		b.AddEdge(graph.Start, 0, 0)
	}
	b.AddVertex(true)
	g, _ := b.Graph()
	route, err := analyze.Cheapest(t.Context(), g, analyze.Options{})
	if err != nil || !slices.Equal(route.Vertices, []graph.Vertex{graph.Start, spokes + 1}) {
		t.Errorf("got %v, %v", route, err)
	}
}

func TestSearchesStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := randomGraph(t, rand.New(rand.NewPCG(1, 2)), 50, 5)
	_, errGonum := analyze.Cheapest(ctx, g, engines[0])
	_, errSweep := analyze.Cheapest(ctx, g, engines[1])
	_, errReach := analyze.Reachable(ctx, g, graph.Start)
	_, errEach := analyze.ReachableEach(ctx, g, []analyze.Query{{}})
	for _, err := range []error{errGonum, errSweep, errReach, errEach} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
