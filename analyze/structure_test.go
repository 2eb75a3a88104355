package analyze_test

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func keep(g *graph.Graph, test func(graph.Vertex) bool) []graph.Vertex {
	return slices.DeleteFunc(slices.Collect(g.Vertices()), func(v graph.Vertex) bool { return !test(v) })
}

func TestReachableAndTrapsEqualBruteForce(t *testing.T) {
	forSmallGraphs(t, func(g *graph.Graph, _ []walk, _ *rand.Rand) {
		var traps []graph.Vertex
		for from := range g.Vertices() {
			if g.Reached(from) != closure(g, graph.Start)[from] {
				t.Errorf("Reached(%d) is %v", from, g.Reached(from))
			}
			answers, _ := analyze.ReachableEach(t.Context(), g, []analyze.Query{{From: from, To: []graph.Vertex{from / 2}}})
			if answers[0] != closure(g, from)[from/2] {
				t.Errorf("%d to %d is %v", from, from/2, answers[0])
			}
			reached := closure(g, from)
			want := keep(g, func(v graph.Vertex) bool { return reached[v] })
			if got, err := analyze.Reachable(t.Context(), g, from); err != nil || !slices.Equal(got, want) {
				t.Errorf("from %d: %v, %v; want %v", from, got, err, want)
			}
			for _, options := range engines {
				if got, err := options.Engine.Reaches(t.Context(), g, from, []graph.Vertex{from / 2}); err != nil || got != reached[from/2] {
					t.Errorf("engine %d: %d to %d is %v, %v", options.Engine, from, from/2, got, err)
				}
			}
			if !slices.ContainsFunc(want, g.IsGoal) {
				traps = append(traps, from)
			}
		}
		if got := analyze.Traps(g); !slices.Equal(got, traps) {
			t.Errorf("traps %v, want %v", got, traps)
		}
	})
}

func TestReachableEachEqualsASearchForEach(t *testing.T) {
	for seed := range uint64(12) {
		rng := rand.New(rand.NewPCG(seed, 3))
		g := randomGraph(t, rng, 900, 6)
		queries := make([]analyze.Query, 1500) // several passes
		for i := range queries {
			from := rng.IntN(g.Order())
			queries[i].From = graph.Vertex(from)
			for range rng.IntN(3) {
				queries[i].To = append(queries[i].To, graph.Vertex(min(max(from-10+rng.IntN(40), 0), g.Order()-1)))
			}
		}
		answers, err := analyze.ReachableEach(t.Context(), g, queries)
		if err != nil {
			t.Fatal(err)
		}
		for i, query := range queries {
			reached := closure(g, query.From)
			if want := slices.ContainsFunc(query.To, func(v graph.Vertex) bool { return reached[v] }); answers[i] != want {
				t.Fatalf("seed %d: %v is %v", seed, query, answers[i])
			}
		}
	}
}

func TestMustPassEqualsBruteForce(t *testing.T) {
	forSmallGraphs(t, func(g *graph.Graph, routes []walk, rng *rand.Rand) {
		var given *graph.Route
		var want []graph.Vertex
		if len(routes) > 0 {
			given = &graph.Route{Vertices: routes[rng.IntN(len(routes))].vertices}
			want = slices.DeleteFunc(slices.Clone(given.Vertices), func(v graph.Vertex) bool {
				return slices.ContainsFunc(routes, func(w walk) bool { return !slices.Contains(w.vertices, v) })
			})
		}
		if got := analyze.MustPass(g, given); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestCountRoutesEqualsBruteForce(t *testing.T) {
	cycles := 0
	forSmallGraphs(t, func(g *graph.Graph, routes []walk, _ *rand.Rand) {
		count, err := analyze.CountRoutes(t.Context(), g)
		if errors.Is(err, analyze.ErrCycle) && !g.Topological() && len(routes) > 0 {
			cycles++
			return
		}
		want := float64(len(routes))
		if err != nil || count.Exact.Int64() != int64(len(routes)) || math.Abs(math.Pow(10, count.Log10)-want) > 1e-9 {
			t.Errorf("got %v, %v; want %v", count, err, want)
		}
	})
	if cycles == 0 {
		t.Error("no cycle was reported")
	}
}

func TestCountRoutesOfABoardIsFibonacci(t *testing.T) {
	const lastExact = 47851 // Fib(47851) has 10,000 digits.
	previous, fib := big.NewInt(0), big.NewInt(1)
	for cells := 1; cells <= lastExact+1; cells++ {
		if cells == 1 || cells == 90 || cells >= lastExact {
			count, err := analyze.CountRoutes(t.Context(), testkit.Build(t, make(slide.Board, cells)))
			if exact := len(fib.String()) <= 10_000; err != nil || exact != (count.Exact != nil) || exact && count.Exact.Cmp(fib) != 0 {
				t.Errorf("%d cells: wrong count, or %v", cells, err)
			}
			if want := float64(cells)*math.Log10(math.Phi) - math.Log10(5)/2; cells > 1 && math.Abs(count.Log10-want) > 1e-6 {
				t.Errorf("%d cells: log %v, want %v", cells, count.Log10, want)
			}
		}
		previous, fib = fib, previous.Add(previous, fib)
	}
}

func TestMarioBoundsMatchTheKnownTable(t *testing.T) {
	for k, want := range map[int]int64{2: 2, 3: 3, 4: 7, 5: 9, 6: 15, 8: 27, 10: 42, 20: 175, 100: 4763, 1000: 496011} {
		if n, m := analyze.MarioBounds(k, k); n != want || m != want-1 {
			t.Errorf("k=%d: n=%d, m=%d; want n=%d", k, n, m, want)
		}
	}
}
