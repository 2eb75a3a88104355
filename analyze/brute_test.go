package analyze_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A walk is a route as brute force finds it. Its cost cannot overflow.
type walk struct {
	vertices []graph.Vertex
	moves    []graph.Move
	cost     *big.Int
}

func (w walk) plus(e graph.Edge) walk {
	return walk{append(slices.Clip(w.vertices), e.To), append(slices.Clip(w.moves), e.Move), new(big.Int).Add(w.cost, big.NewInt(e.Cost))}
}

// allRoutes tries every path. Moves are tried in order, so a stable sort by cost gives the tie rule.
func allRoutes(g *graph.Graph) (routes []walk) {
	var extend func(w walk)
	extend = func(w walk) {
		last := w.vertices[len(w.vertices)-1]
		if g.IsGoal(last) {
			routes = append(routes, w)
			return
		}
		for e := range g.Out(last) {
			if !slices.Contains(w.vertices, e.To) {
				extend(w.plus(e))
			}
		}
	}
	extend(walk{[]graph.Vertex{graph.Start}, nil, big.NewInt(g.StartCost())})
	slices.SortStableFunc(routes, func(a, b walk) int { return a.cost.Cmp(b.cost) })
	return routes
}

// allRoutesVia tries every simple path to the first vertex of via, and from there every simple path to a goal.
func allRoutesVia(g *graph.Graph, via []graph.Vertex) (routes []walk) {
	var extend func(w walk, legStart int, hasPassed bool)
	extend = func(w walk, legStart int, hasPassed bool) {
		last := w.vertices[len(w.vertices)-1]
		if !hasPassed && slices.Contains(via, last) {
			legStart, hasPassed = len(w.vertices)-1, true
		}
		if g.IsGoal(last) {
			if hasPassed {
				routes = append(routes, w)
			}
			return
		}
		for e := range g.Out(last) {
			if !slices.Contains(w.vertices[legStart:], e.To) {
				extend(w.plus(e), legStart, hasPassed)
			}
		}
	}
	extend(walk{[]graph.Vertex{graph.Start}, nil, big.NewInt(g.StartCost())}, 0, false)
	slices.SortStableFunc(routes, func(a, b walk) int { return a.cost.Cmp(b.cost) })
	return routes
}

// closure marks what a vertex reaches, by adding to the set until nothing changes.
func closure(g *graph.Graph, from graph.Vertex) []bool {
	reached := make([]bool, g.Order())
	reached[from] = true
	for grew := true; grew; {
		grew = false
		for e := range g.Edges() {
			if reached[e.From] && !reached[e.To] {
				reached[e.To], grew = true, true
			}
		}
	}
	return reached
}

// Each set of costs sends the search down another branch: equal, free, mixed, beyond 2^53, and overflowing.
var costSets = [][]int64{{1}, {7}, {0}, {0, 0, 1}, {1, 2, 3, 5}, {1 << 53, 1<<53 + 1, 1}, {1 << 62}, {math.MaxInt64, 1 << 62, 0, 1}}

// randomGraph joins vertices that are at most span apart. Half of the graphs may have cycles, and
// a third may have vertices that the start does not reach.
func randomGraph(t testing.TB, rng *rand.Rand, order, span int) *graph.Graph {
	costs, cyclic := costSets[rng.IntN(len(costSets))], rng.IntN(2) == 0
	rows := make([][]graph.Vertex, order)
	join := func(from, to int) {
		if 0 <= to && to < order && to != from && !slices.Contains(rows[from], graph.Vertex(to)) {
			rows[from] = append(rows[from], graph.Vertex(to))
		}
	}
	unreached := order < 100 && rng.IntN(3) == 0
	for v := 1; v < order; v++ {
		if !unreached || rng.IntN(4) > 0 {
			join(v-1-rng.IntN(min(v, span)), v)
		}
	}
	for range rng.IntN(2*order + 1) {
		from, step := rng.IntN(order), 1+rng.IntN(span)
		if cyclic && rng.IntN(2) == 0 {
			step = -step
		}
		join(from, from+step)
	}

	b := graph.Builder{Moves: []string{"a", "b"}, StartCost: rng.Int64N(3), AllowUnreached: unreached}
	for v, row := range rows {
		b.AddVertex(rng.IntN(order) < 2 && (v > order/2 || rng.IntN(4) == 0))
		rng.Shuffle(len(row), func(i, j int) { row[i], row[j] = row[j], row[i] })
		for _, to := range row {
			b.AddEdge(to, graph.Move(rng.IntN(2)), costs[rng.IntN(len(costs))])
		}
	}
	g, err := b.Graph()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// forSmallGraphs runs a check on seeded random graphs, with all their routes.
func forSmallGraphs(t *testing.T, check func(g *graph.Graph, routes []walk, rng *rand.Rand)) {
	for seed := range uint64(3000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		g := randomGraph(t, rng, 1+rng.IntN(11), 5)
		check(g, allRoutes(g), rng)
		if t.Failed() {
			t.Fatalf("seed %d: %v", seed, slices.Collect(g.Edges()))
		}
	}
}
