package analyze_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

func (w walk) edges(g *graph.Graph) (edges []graph.Edge) {
	for i := range w.moves {
		e, _ := g.Edge(w.vertices[i], w.vertices[i+1])
		edges = append(edges, e)
	}
	return edges
}

func TestMustUseEqualsBruteForce(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, rng *rand.Rand) {
		routes := allRoutes(g)
		if len(routes) == 0 {
			return
		}
		given := routes[rng.IntN(len(routes))]
		want := given.edges(g)
		for _, other := range routes {
			want = slices.DeleteFunc(want, func(e graph.Edge) bool { return !slices.Contains(other.edges(g), e) })
		}
		if got := analyze.MustUse(g, &graph.Route{Vertices: given.vertices, Moves: given.moves}); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

// canCut reports whether some more edges, with those that are cut already, can break every route.
func canCut(routes [][]graph.Edge, cut []graph.Edge, more int) bool {
	isCut := func(e graph.Edge) bool { return slices.Contains(cut, e) }
	whole := slices.IndexFunc(routes, func(route []graph.Edge) bool { return !slices.ContainsFunc(route, isCut) })
	if whole < 0 || more == 0 {
		return whole < 0
	}
	return slices.ContainsFunc(routes[whole], func(e graph.Edge) bool { return canCut(routes, append(slices.Clip(cut), e), more-1) })
}

func TestNoCutIsSmallerThanMinCut(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, _ *rand.Rand) {
		var routes [][]graph.Edge
		for _, route := range allRoutes(g) {
			routes = append(routes, route.edges(g))
		}
		got := must(analyze.MinCut(ctx, g, defaults))
		switch {
		case len(routes) == 0 || g.IsGoal(graph.Start):
			if got != nil {
				t.Errorf("got %v, want no cut", got)
			}
		case !canCut(routes, got, 0):
			t.Errorf("%v leaves a route", got)
		case canCut(routes, nil, len(got)-1):
			t.Errorf("%v is not a smallest cut", got)
		}
	})
}

// The first path found, 0 1 2 3, blocks both others unless the search takes it back.
func TestMinCutUndoesAPath(t *testing.T) {
	b := graph.Builder{Moves: []string{"edge"}, AllowUnreached: true}
	for v, heads := range [][]graph.Vertex{{1, 4}, {2, 6}, {3}, {}, {5}, {2}, {7}, {3}} {
		b.AddVertex(v == 3)
		for _, to := range heads {
			b.AddEdge(to, 0, 1)
		}
	}
	if cut := must(analyze.MinCut(ctx, must(b.Graph()), defaults)); len(cut) != 2 || cut[1].From != graph.Start {
		t.Errorf("got %v, want the two edges that leave the start", cut)
	}
}
