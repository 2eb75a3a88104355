package web_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/export/style"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/browser"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// randomGraph has cycles, ties, free moves and decimals, and costs that a float would round.
func randomGraph(t *testing.T, seed uint64) *graph.Graph {
	const order = 10
	random := rand.New(rand.NewPCG(seed, 0))
	costs := [][]int64{{0, 0, 1, 2}, {7}, {1 << 55, 1<<55 + 1, 10}}[seed%3]
	b := graph.Builder{Moves: []string{"a", "b", "c"}, HasGoal: true, StartCost: 3, Decimals: int(seed % 2)}
	for v := range order {
		b.AddVertex(v >= order-2)
		for _, to := range random.Perm(order) {
			if to == v+1 || to != v && random.IntN(4) == 0 {
				b.AddEdge(graph.Vertex(to), graph.Move(random.IntN(3)), costs[random.IntN(len(costs))])
			}
		}
	}
	g, err := b.Graph()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// statuses presses a key again and again, and returns each status until it stays the same.
func (p page) statuses(key string) []string {
	return browser.Evaluate[[]string](p.Browser, `{
		const seen = [];
		for (;;) {
			document.dispatchEvent(new KeyboardEvent("keydown", {key: %s}));
			const status = document.getElementById("status").textContent;
			if (status === seen.at(-1)) return seen;
			seen.push(status);
		}
	}`, key)
}

// The explorer solves and searches by itself when a move is switched off. It must agree with package analyze.
func TestTheExplorersOwnAnswersAreThoseOfGo(t *testing.T) {
	p := newPage(t)
	for seed := range uint64(30) {
		whole := randomGraph(t, seed)
		g := whole.Subgraph(graph.Start, func(e graph.Edge) bool { return e.Move != 0 }, whole.IsGoal)
		p.open(whole, testkit.Solution(t, whole))
		p.Keys("1")
		solution := testkit.Solution(t, g)
		p.expect("h1", fmt.Sprintf("without a: n = %d, m = %d, ", g.Order(), g.Size()))
		if solution.Route == nil {
			p.expect("h1", "no route")
		} else {
			p.expect("#status", fmt.Sprintf("costs %s, with %d dead end", g.FormatCost(solution.Route.Cost), len(solution.DeadEnds)))
			checkRoute(t, seed, g, solution, p.statuses("n"))
		}
		if costsDiffer(g) == costsDiffer(whole) { // Otherwise the two would choose different algorithms.
			checkSearch(t, seed, g, p.statuses("s"))
		}
	}
}

func costsDiffer(g *graph.Graph) bool {
	edges := slices.Collect(g.Edges())
	return slices.ContainsFunc(edges, func(e graph.Edge) bool { return e.Cost != edges[0].Cost })
}

func checkRoute(t *testing.T, seed uint64, g *graph.Graph, solution export.Options, statuses []string) {
	route := solution.Route
	for i, move := range route.Moves {
		want := fmt.Sprintf("Move %d of %d: %s from %s to %s,", i+1, len(route.Moves), g.MoveName(move), g.Name(route.Vertices[i]), g.Name(route.Vertices[i+1]))
		if i >= len(statuses) || !strings.HasPrefix(statuses[i], want) {
			t.Fatalf("seed %d: want %q in %q", seed, want, statuses)
		}
	}
}

func checkSearch(t *testing.T, seed uint64, g *graph.Graph, statuses []string) {
	trace, err := analyze.Trace(t.Context(), g, "", analyze.Options{})
	if err != nil || len(statuses) != len(trace.Steps)-1 {
		t.Fatalf("seed %d: %v, in %q", seed, err, statuses)
	}
	for i, step := range trace.Steps[1:] {
		frontier := "empty"
		for k, v := range step.Frontier {
			if k == 0 {
				frontier = g.Name(v)
			} else {
				frontier += " · " + g.Name(v)
			}
		}
		if !strings.Contains(statuses[i], "Take "+g.Name(step.Took)+",") || !strings.HasSuffix(statuses[i], trace.Frontier+": "+frontier) {
			t.Fatalf("seed %d: %q is not %q, with %s", seed, statuses[i], step.Sentence, frontier)
		}
	}
	if last := statuses[len(statuses)-1]; trace.Route != nil && !strings.Contains(last, "costs "+g.FormatCost(trace.Route.Cost)+".") {
		t.Errorf("seed %d: the search ends with %q", seed, last)
	}
}

func TestTheExplorerSolvesWithNegativeCosts(t *testing.T) {
	// The direct edge is found first, but the way through 1 is cheaper. Switching off "other" makes the explorer solve.
	b := graph.Builder{Moves: []string{"other", "go"}}
	b.AddVertex(false)
	b.AddEdge(1, 1, 2)
	b.AddEdge(2, 1, 1)
	b.AddVertex(false)
	b.AddEdge(2, 1, -8)
	b.AddEdge(0, 0, 1)
	b.AddVertex(true)
	g, err := b.Graph()
	if err != nil {
		t.Fatal(err)
	}
	p := newPage(t)
	p.open(g, testkit.Solution(t, g))
	p.Keys("1")
	p.expect("h1", "without other: n = 3, m = 3, route of cost -6")
}

func TestTheExplorerDoesNotUseLostEdges(t *testing.T) {
	g, p := testkit.Chain(t, []string{"a", "b", "c"}), newPage(t)
	p.open(g, export.Options{EdgeStyle: func(e graph.Edge) style.Style { return style.Style{Lost: e.To == 2} }})
	p.press(kb.ArrowRight, "It reaches 1 vertex")
}
