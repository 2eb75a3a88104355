package analyze_test

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/path"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// checkDistances compares a search with the costs that it must find. step returns the edge between a vertex and its neighbour.
func checkDistances(t *testing.T, g *graph.Graph, got []analyze.Distance, want []float64, step func(v, neighbor graph.Vertex) (graph.Edge, bool)) {
	costs := slices.Repeat([]float64{math.Inf(1)}, g.Order())
	neighbors := map[graph.Vertex]graph.Vertex{}
	for _, d := range got {
		costs[d.Vertex], neighbors[d.Vertex] = float64(d.Cost), d.Neighbor
	}
	isSorted := slices.IsSortedFunc(got, func(a, b analyze.Distance) int { return cmp.Compare(a.Cost, b.Cost) })
	if !slices.Equal(costs, want) || !isSorted || len(neighbors) != len(got) {
		t.Errorf("got %v, want the costs %v", got, want)
	}
	for _, d := range got {
		total, v := int64(0), d.Vertex
		for steps := 0; neighbors[v] != graph.NoVertex; steps++ {
			e, exists := step(v, neighbors[v])
			if !exists || steps > g.Order() {
				t.Fatalf("the neighbours of %d are not a path in %v", d.Vertex, got)
			}
			total, v = total+e.Cost, neighbors[v]
		}
		if total != d.Cost {
			t.Errorf("the path of %v costs %d", d, total)
		}
	}
}

func TestDistancesFromEqualFloydWarshallAndGonum(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, rng *rand.Rand) {
		from := pick(g, rng)
		want := floydWarshall(g, everyEdge)[from]
		got, err := analyze.DistancesFrom(ctx, g, from, defaults)
		byGonum, isBounded := path.BellmanFordFrom(from, g.Gonum())
		if isBounded != (err == nil) {
			t.Errorf("from %d the error is %v, but gonum says %t", from, err, isBounded)
		}
		if slices.Contains(want, math.Inf(-1)) {
			checkNamesNegativeCycle(t, g, err)
			return
		}
		checkDistances(t, g, got, want, func(v, previous graph.Vertex) (graph.Edge, bool) { return g.Edge(previous, v) })
		for _, d := range got {
			if weight := byGonum.WeightTo(d.Vertex.ID()); weight != float64(d.Cost) {
				t.Errorf("got %v, but gonum has %v", d, weight)
			}
		}
	})
}

func TestDistancesToEqualFloydWarshall(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, rng *rand.Rand) {
		to, d := []graph.Vertex{pick(g, rng), pick(g, rng)}[:1+rng.IntN(2)], floydWarshall(g, everyEdge)
		var want []float64
		for v := range g.Vertices() {
			want = append(want, d.toNearest(v, to))
		}
		got, err := analyze.DistancesTo(ctx, g, to, defaults)
		if slices.Contains(want, math.Inf(-1)) {
			checkNamesNegativeCycle(t, g, err)
			return
		}
		checkDistances(t, g, got, want, g.Edge)
	})
}

func TestAllPairsEqualFloydWarshallAndGonum(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, _ *rand.Rand) {
		d := floydWarshall(g, everyEdge)
		got, err := analyze.AllPairs(ctx, g, defaults)
		if slices.Contains(slices.Concat(d...), math.Inf(-1)) {
			checkNamesNegativeCycle(t, g, err)
			return
		}
		byGonum, _ := path.FloydWarshall(g.Gonum())
		var want []analyze.Pair
		for from := range g.Vertices() {
			for to := range g.Vertices() {
				if d.reaches(from, to) {
					want = append(want, analyze.Pair{From: from, To: to, Cost: int64(d[from][to])})
				}
				if weight := byGonum.Weight(from.ID(), to.ID()); weight != d[from][to] {
					t.Errorf("from %d to %d gonum has %v, and brute force %v", from, to, weight, d[from][to])
				}
			}
		}
		slices.SortStableFunc(want, func(a, b analyze.Pair) int { return cmp.Compare(a.Cost, b.Cost) })
		if !slices.Equal(got, want) {
			t.Errorf("got %v and %v, want %v", got, err, want)
		}
	})
}

func TestBetweenEqualsFloydWarshall(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, rng *rand.Rand) {
		from, to, d := pick(g, rng), pick(g, rng), floydWarshall(g, everyEdge)
		var want []graph.Vertex
		for v := range g.Vertices() {
			if d.reaches(from, v) && d.reaches(v, to) {
				want = append(want, v)
			}
		}
		if got := must(analyze.Between(ctx, g, from, []graph.Vertex{to})); !slices.Equal(got, want) {
			t.Errorf("between %d and %d are %v, want %v", from, to, got, want)
		}
	})
}

// chainOf returns a path with these costs, which ends in a goal.
func chainOf(costs ...int64) *graph.Graph {
	b := graph.Builder{Moves: []string{"edge"}}
	for i, cost := range costs {
		b.AddVertex(false)
		b.AddEdge(graph.Vertex(i+1), 0, cost)
	}
	b.AddVertex(true)
	return must(b.Graph())
}

func TestSumsAreExactOrAnError(t *testing.T) {
	const huge = math.MaxInt64
	if route, err := analyze.Cheapest(ctx, chainOf(huge, huge, -huge, -huge, 5), defaults); err != nil || route.Cost != 5 {
		t.Errorf("got %v and %v, want the cost 5", route, err)
	}
	for _, g := range []*graph.Graph{chainOf(huge, 1), chainOf(-huge, -huge)} {
		_, ofDistances := analyze.DistancesFrom(ctx, g, graph.Start, defaults)
		_, ofLongest := analyze.Longest(ctx, g)
		if !errors.Is(ofDistances, analyze.ErrOverflow) || !errors.Is(ofLongest, analyze.ErrOverflow) {
			t.Errorf("%v gives %v and %v", slices.Collect(g.Edges()), ofDistances, ofLongest)
		}
	}
}

func TestWorkBeyondTheLimitIsRejected(t *testing.T) {
	long := testkit.Build(t, make(slide.Board, 5000))
	if _, err := analyze.AllPairs(ctx, long, defaults); !errors.Is(err, graph.ErrTooSlow) {
		t.Errorf("all pairs: %v", err)
	}
	tight := analyze.Options{MaxSteps: 1000}
	if _, err := analyze.MinCut(ctx, long, tight); !errors.Is(err, graph.ErrTooSlow) {
		t.Errorf("a cut: %v", err)
	}
	if _, err := analyze.NewTour(ctx, long, [][]graph.Vertex{{1}, {2}}, tight); !errors.Is(err, graph.ErrTooSlow) {
		t.Errorf("a tour: %v", err)
	}
	ring := graph.Builder{Moves: []string{"edge"}}
	for v := range graph.Vertex(5000) {
		ring.AddVertex(false)
		ring.AddEdge((v+1)%5000, 0, int64(v)-1)
	}
	if _, err := analyze.DistancesFrom(ctx, must(ring.Graph()), graph.Start, tight); !errors.Is(err, graph.ErrTooSlow) {
		t.Errorf("Bellman-Ford: %v", err)
	}
}
