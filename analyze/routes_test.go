package analyze_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

var engines = []analyze.Options{{Engine: analyze.Gonum}, {Engine: analyze.Sweep}, {Engine: analyze.Auto}}

// expectFirst holds a route and its error to the first of these walks.
func expectFirst(t *testing.T, route *graph.Route, err error, walks []walk) {
	t.Helper()
	switch {
	case len(walks) == 0:
		if !errors.Is(err, analyze.ErrNoRoute) && !errors.Is(err, analyze.ErrNoGoal) {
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
	forSmallGraphs(t, func(g *graph.Graph, _ []walk, rng *rand.Rand) {
		via := make([]graph.Vertex, rng.IntN(3))
		for i := range via {
			via[i] = graph.Vertex(rng.IntN(g.Order()))
		}
		routes := allRoutesVia(g, via)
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

// twoWay builds a graph from pairs that are joined both ways, with a cost for each way. Its goal is given.
func twoWay(t testing.TB, goal int, neighbours func(v int) []int, cost func() int64) *graph.Graph {
	g, err := build.Explore(t.Context(), build.Rules[int]{
		Moves:  []string{"step"},
		IsGoal: func(v int) bool { return v == goal },
		Next: func(v int, add func(int, graph.Move, int64)) {
			for _, to := range neighbours(v) {
				add(to, 0, cost())
			}
		},
	}, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// roadWithAlleys has junctions 0, 2, 4…, and beside each a cul-de-sac with the next odd number.
func roadWithAlleys(t testing.TB, junctions int) *graph.Graph {
	last := 2 * (junctions - 1)
	return twoWay(t, last, func(v int) []int {
		if v%2 == 1 {
			return []int{v - 1}
		}
		return []int{max(v-2, 0), v + 1, min(v+2, last)}
	}, func() int64 { return 1 })
}

// squareGrid has its start in one corner, and returns the far one.
func squareGrid(t testing.TB, side, goal int, seed uint64) (*graph.Graph, []graph.Vertex) {
	rng := rand.New(rand.NewPCG(seed, 0))
	g := twoWay(t, goal, func(v int) []int {
		x, y := v%side, v/side
		return []int{y*side + max(x-1, 0), y*side + min(x+1, side-1), max(y-1, 0)*side + x, min(y+1, side-1)*side + x}
	}, func() int64 { return 1 + rng.Int64N(100) })
	corner, _ := g.Locate(fmt.Sprint(side*side - 1))
	return g, corner
}

func countRoutes(t testing.TB, g *graph.Graph, most int, options analyze.Options) (count int, err error) {
	for _, err = range analyze.Routes(t.Context(), g, options) {
		if err == nil {
			count++
		}
		if count == most {
			break
		}
	}
	return count, err
}

func TestBlindAlleysTakeLinearWork(t *testing.T) {
	g := roadWithAlleys(t, 3000)
	if count, err := countRoutes(t, g, 2, analyze.Options{MaxSteps: 100 * int64(g.Size())}); count != 1 || err != nil {
		t.Errorf("%d routes, and %v", count, err)
	}
}

func TestLongSearchesStopAtTheLimit(t *testing.T) {
	limited := analyze.Options{MaxSteps: 100_000}
	if count, err := countRoutes(t, testkit.Build(t, make(slide.Board, 1000)), -1, limited); count < 10 || !errors.Is(err, graph.ErrTooSlow) {
		t.Errorf("%d routes, and %v", count, err)
	}
}

func TestFarTooManyRoutesAreRejectedEarly(t *testing.T) {
	board := testkit.Build(t, make(slide.Board, 1000))
	options := analyze.Options{MaxSteps: 10_000_000}
	fitting, _ := countRoutes(t, board, -1, options)
	options.WantedRoutes = fitting
	if count, err := countRoutes(t, board, fitting, options); count != fitting || err != nil {
		t.Errorf("%d of the %d routes that fit, and %v", count, fitting, err)
	}
	options.WantedRoutes = 100_000
	if count, err := countRoutes(t, board, -1, options); count == 0 || count > fitting/20 || !errors.Is(err, graph.ErrTooSlow) {
		t.Errorf("%d routes where %d fit, and %v", count, fitting, err)
	}
	// This board has only 89 routes, so it does no harm to ask for more.
	options = analyze.Options{MaxSteps: 100_000, WantedRoutes: math.MaxInt}
	if count, err := countRoutes(t, testkit.Build(t, make(slide.Board, 11)), -1, options); count != 89 || err != nil {
		t.Errorf("%d routes, and %v", count, err)
	}
}

func BenchmarkLongSearches(b *testing.B) {
	road := roadWithAlleys(b, 10_000)
	board, _ := slide.Generate(build.Recipe{Size: 100_000, Seed: 1})
	cells := testkit.Build(b, board)
	for name, work := range map[string]func(){
		"road/solve":   func() { analyze.Cheapest(b.Context(), road, analyze.Options{}) },
		"road/routes":  func() { countRoutes(b, road, 2, analyze.Options{}) },
		"board/2000":   func() { countRoutes(b, cells, 2000, analyze.Options{}) },
		"board/refuse": func() { countRoutes(b, cells, -1, analyze.Options{WantedRoutes: 100_000}) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
	for seed := range uint64(6) {
		b.Run(fmt.Sprint("grid/", seed), func(b *testing.B) {
			g, corner := squareGrid(b, 100, []int{1, 99, 5050}[seed%3], seed)
			for b.Loop() {
				if _, err := analyze.CheapestVia(b.Context(), g, corner, analyze.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
