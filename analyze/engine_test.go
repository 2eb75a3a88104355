package analyze_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// answersOf asks an engine every question that it has a part in.
func answersOf(ctx context.Context, g *graph.Graph, engine analyze.Engine) (answers []string) {
	add := func(results ...any) { answers = append(answers, fmt.Sprint(results...)) }
	options := analyze.Options{Engine: engine}
	middle := graph.Vertex(g.Order() / 2)
	add(analyze.Cheapest(ctx, g, options))
	add(analyze.LeastCost(ctx, g, options))
	add(analyze.CheapestVia(ctx, g, []graph.Vertex{middle}, options))
	add(engine.Reachable(ctx, g, middle))
	add(engine.Between(ctx, g, graph.Start, []graph.Vertex{middle}))
	add(engine.Reaches(ctx, g, middle, []graph.Vertex{middle / 2, middle + middle/2}))
	routes := 0
	for route, err := range analyze.Routes(ctx, g, options) {
		add(route, err)
		routes++
		if routes == 3 {
			break
		}
	}
	return answers
}

func expectAgreement(t *testing.T, g *graph.Graph, seed uint64, others ...analyze.Engine) {
	t.Helper()
	want := answersOf(t.Context(), g, analyze.Gonum)
	for _, engine := range others {
		if got := answersOf(t.Context(), g, engine); !slices.Equal(got, want) {
			t.Fatalf("seed %d: engine %d gives\n%.300q\nand gonum gives\n%.300q", seed, engine, got, want)
		}
	}
}

// These graphs have cycles, ties, zero costs and huge costs, and are too large for brute force.
func TestEnginesAgree(t *testing.T) {
	solved := map[bool]int{} // by whether the graph is topological
	for seed := range uint64(120) {
		rng := rand.New(rand.NewPCG(seed, 1))
		g := randomGraph(t, rng, 500+rng.IntN(1500), []int{3, 40, 1500}[seed%3])
		expectAgreement(t, g, seed, analyze.Sweep)
		if _, err := analyze.LeastCost(t.Context(), g, analyze.Options{}); err == nil {
			solved[g.Topological()]++
		}
	}
	if solved[true] < 20 || solved[false] < 20 {
		t.Errorf("too few graphs have a route: %v", solved)
	}
}

// From this size on, Auto leaves gonum, and the sweep uses a second core.
func TestEnginesAgreeOnLargeGraphs(t *testing.T) {
	testkit.Slow(t)
	expectAgreement(t, roads(t, 320, true), 0, analyze.Auto)
	expectAgreement(t, roads(t, 320, false), 0, analyze.Auto)
}

// roads is a square of crossings, with the goal in the last corner.
func roads(t testing.TB, side int, bothWays bool) *graph.Graph {
	rng := rand.New(rand.NewPCG(1, 1))
	b := graph.Builder{Moves: []string{"road"}}
	for v := range side * side {
		b.AddVertex(v == side*side-1)
		for _, to := range []int{v + 1, v + side, v - 1, v - side} {
			isNeighbor := 0 <= to && to < side*side && (to/side == v/side || to%side == v%side)
			if isNeighbor && (bothWays || to > v) {
				b.AddEdge(graph.Vertex(to), 0, 1+rng.Int64N(99))
			}
		}
	}
	g, err := b.Graph()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// A countingContext counts how often a search asks whether to go on, which it does once for each vertex.
type countingContext struct {
	context.Context
	asked int
}

func (c *countingContext) Err() error {
	c.asked++
	return nil
}

func TestAVerdictOrACostStopsTheSearch(t *testing.T) {
	whole := roads(t, 100, true)
	g := whole.Subgraph(graph.Start, func(graph.Edge) bool { return true }, func(v graph.Vertex) bool { return v == 202 })
	for _, options := range engines {
		ctx := &countingContext{Context: t.Context()}
		_, costErr := analyze.LeastCost(ctx, g, options)
		found, reachErr := options.Engine.Reaches(ctx, g, graph.Start, analyze.Goals(g))
		if err := errors.Join(costErr, reachErr); err != nil || !found || ctx.asked == 0 || ctx.asked > g.Order()/20 {
			t.Errorf("engine %d: %v, %v, after %d vertices", options.Engine, found, err, ctx.asked)
		}
	}
}

func BenchmarkRoads(b *testing.B) {
	g := roads(b, 700, true)
	for name, engine := range map[string]analyze.Engine{"gonum": analyze.Gonum, "sweep": analyze.Sweep} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(analyze.Cheapest(b.Context(), g, analyze.Options{Engine: engine}))
			}
		})
	}
}
