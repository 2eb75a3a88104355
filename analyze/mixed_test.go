package analyze_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// forMixedGraphs runs a check on seeded worlds, rivers and boards, and on digraphs with
// cycles, unreached vertices, and costs that are small, zero or negative.
func forMixedGraphs(t *testing.T, check func(g *graph.Graph, rng *rand.Rand)) {
	for seed := range uint64(3000) {
		rng := rand.New(rand.NewPCG(seed, 1))
		g := testkit.Build(t, testkit.RandomPuzzle(rng))
		if seed%3 > 0 {
			g = withSmallCosts(t, randomGraph(t, rng, 1+rng.IntN(9), 4), rng)
		}
		check(g, rng)
		if t.Failed() {
			t.Fatalf("seed %d: goals %v, edges %v", seed, analyze.Goals(g), slices.Collect(g.Edges()))
		}
	}
}

func withSmallCosts(t *testing.T, g *graph.Graph, rng *rand.Rand) *graph.Graph {
	sets := [][]int64{{1}, {0, 0, 1}, {1, 2, 5}, {-1, 0, 1}, {-2, 2, 3, 4, 5}, {-3, -1}}
	costs := sets[rng.IntN(len(sets))]
	b := graph.Builder{Moves: g.Moves(), StartCost: g.StartCost(), AllowUnreached: true, HasGoal: true}
	for v := range g.Vertices() {
		b.AddVertex(g.IsGoal(v))
		for e := range g.Out(v) {
			b.AddEdge(e.To, e.Move, costs[rng.IntN(len(costs))])
		}
	}
	repriced, err := b.Graph()
	if err != nil {
		t.Fatal(err)
	}
	return repriced
}

// A table has the least cost of a walk between each two vertices. It is +Inf
// where there is no walk, and -Inf where one can go round a negative cycle.
type table [][]float64

// floydWarshall fills the table for the edges that count.
func floydWarshall(g *graph.Graph, counts func(graph.Edge) bool) (d table) {
	for v := range g.Vertices() {
		d = append(d, slices.Repeat([]float64{math.Inf(1)}, g.Order()))
		d[v][v] = 0
	}
	for e := range g.Edges() {
		if counts(e) {
			d[e.From][e.To] = float64(e.Cost)
		}
	}
	forDetours := func(visit func(from, through, to int)) {
		for through := range d {
			for from := range d {
				for to := range d {
					if !math.IsInf(d[from][through], 1) && !math.IsInf(d[through][to], 1) {
						visit(from, through, to)
					}
				}
			}
		}
	}
	forDetours(func(from, through, to int) { d[from][to] = min(d[from][to], d[from][through]+d[through][to]) })
	forDetours(func(from, through, to int) {
		if d[through][through] < 0 {
			d[from][to] = math.Inf(-1)
		}
	})
	return d
}

func everyEdge(graph.Edge) bool { return true }

// untilGoal leaves out the edges that no route can use, because it has ended.
func untilGoal(g *graph.Graph) func(graph.Edge) bool {
	return func(e graph.Edge) bool { return !g.IsGoal(e.From) }
}

func (d table) reaches(from, to graph.Vertex) bool { return !math.IsInf(d[from][to], 1) }

// toNearest returns the least cost from a vertex to any of some others.
func (d table) toNearest(from graph.Vertex, targets []graph.Vertex) float64 {
	least := math.Inf(1)
	for _, to := range targets {
		least = min(least, d[from][to])
	}
	return least
}

// costOfCycle checks that some vertices are a simple cycle.
func costOfCycle(t *testing.T, g *graph.Graph, cycle []graph.Vertex) (cost int64) {
	for i, v := range cycle {
		e, exists := g.Edge(v, cycle[(i+1)%len(cycle)])
		if !exists || slices.Index(cycle, v) != i {
			t.Errorf("%v is not a simple cycle", cycle)
		}
		cost += e.Cost
	}
	return cost
}

func checkNamesNegativeCycle(t *testing.T, g *graph.Graph, err error) {
	cyclic, ok := errors.AsType[*analyze.CycleError](err)
	if !ok || costOfCycle(t, g, cyclic.Cycle) >= 0 {
		t.Errorf("got %v, want a negative cycle", err)
	}
}

func pick(g *graph.Graph, rng *rand.Rand) graph.Vertex { return graph.Vertex(rng.IntN(g.Order())) }
