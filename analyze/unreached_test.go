package analyze_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

// twoRoads has the edges 0 → 1 and 2 → 3 → 1, and 1 for its goal.
func twoRoads(t *testing.T, b graph.Builder) *graph.Graph {
	b.Moves = []string{"step"}
	for v, heads := range [][]graph.Vertex{{1}, {}, {3}, {1}} {
		b.AddVertex(v == 1)
		for _, to := range heads {
			b.AddEdge(to, 0, 1)
		}
	}
	g, err := b.Graph()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestMeasureCountsWhatIsNotReached(t *testing.T) {
	s := analyze.Measure(twoRoads(t, graph.Builder{AllowUnreached: true}))
	if s.N != 4 || s.Unreached != 2 || s.Depth != 1 || !slices.Equal(s.Columns, []analyze.Column{{0, 1, 1}, {1, 1, 0}}) {
		t.Errorf("%+v", s)
	}
}

func TestAGraphWithoutAStartHasNoRoutes(t *testing.T) {
	g, ctx := twoRoads(t, graph.Builder{NoStart: true}), t.Context()
	_, errCheapest := analyze.Cheapest(ctx, g, analyze.Options{})
	_, errVia := analyze.CheapestVia(ctx, g, []graph.Vertex{1}, analyze.Options{})
	_, errCount := analyze.CountRoutes(ctx, g)
	var errRoutes error
	for _, errRoutes = range analyze.Routes(ctx, g, analyze.Options{}) {
	}
	for i, err := range []error{errCheapest, errVia, errCount, errRoutes} {
		if !errors.Is(err, graph.ErrNoStart) {
			t.Errorf("function %d gives %v", i, err)
		}
	}
	if s := analyze.Measure(g); s.Depth != -1 || s.Unreached != 4 || analyze.Through(g, []graph.Vertex{1}) != nil {
		t.Errorf("%+v", s)
	}
	route, err := analyze.Cheapest(ctx, g.StartingAt(2), analyze.Options{})
	if err != nil || route.Cost != 2 {
		t.Errorf("from 2: %v, %v", route, err)
	}
}

func TestAVertexThatDoesNotExistIsAnError(t *testing.T) {
	g, ctx := twoRoads(t, graph.Builder{AllowUnreached: true}), t.Context()
	for _, v := range []graph.Vertex{-1, 4} {
		_, errReachable := analyze.Reachable(ctx, g, v)
		_, errVia := analyze.CheapestVia(ctx, g, []graph.Vertex{v}, analyze.Options{})
		_, errFrom := analyze.ReachableEach(ctx, g, []analyze.Query{{From: v}})
		_, errTo := analyze.ReachableEach(ctx, g, []analyze.Query{{To: []graph.Vertex{v}}})
		if slices.Contains([]error{errReachable, errVia, errFrom, errTo}, nil) {
			t.Errorf("%d: %v; %v; %v; %v", v, errReachable, errVia, errFrom, errTo)
		}
		if part := analyze.Through(g, []graph.Vertex{v}); part.Order() != 1 {
			t.Errorf("%d vertices lie on the way through %d", part.Order(), v)
		}
	}
}

func TestACancelledSearchDoesNoWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	b := graph.Builder{Moves: []string{"step"}, Prices: []int64{1}}
	const order = 100_000
	for v := range graph.Vertex(order) {
		b.AddVertex(v == order-1)
		b.AddMove((v+1)%order, 0)
	}
	g, _ := b.Graph()
	// Any search of this graph allocates memory as it grows.
	allocations := testing.AllocsPerRun(1, func() {
		if _, err := analyze.CheapestVia(ctx, g, []graph.Vertex{5}, analyze.Options{}); !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
	})
	if allocations > 10 {
		t.Errorf("%v allocations", allocations)
	}
}
