package graph_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/graph"
)

func assemble(order int, edges ...graph.Edge) (*graph.Graph, error) {
	b := graph.Builder{Moves: []string{"walk", "fly"}, StartCost: 7}
	for v := range graph.Vertex(order) {
		b.AddVertex(int(v) == order-1)
		for _, e := range edges {
			if e.From == v {
				b.AddEdge(e.To, e.Move, e.Cost)
			}
		}
	}
	return b.Graph()
}

func TestEdgesComeBackAsAdded(t *testing.T) {
	for name, edges := range map[string][]graph.Edge{
		"a price for each move": {{0, 2, 1, 5}, {0, 1, 0, 0}, {1, 2, 0, 0}, {2, 3, 1, 5}},
		"costs beyond 32 bits":  {{0, 2, 1, 1 << 40}, {0, 1, 0, 3}, {1, 2, 0, 9}, {2, 3, 1, math.MaxInt64}},
		"a cost for each edge":  {{0, 2, 1, 5}, {0, 1, 0, 0}, {1, 2, 0, 9}, {2, 3, 1, 4}, {3, 1, 0, 0}},
	} {
		g, err := assemble(4, edges...)
		if err != nil {
			t.Fatal(err)
		}
		if got := slices.Collect(g.Edges()); !slices.Equal(got, edges) {
			t.Errorf("%s: edges %v, want %v", name, got, edges)
		}
		for v := range g.Vertices() {
			want := slices.DeleteFunc(slices.Clone(edges), func(e graph.Edge) bool { return e.To != v })
			if got := slices.Collect(g.In(v)); !slices.Equal(got, want) {
				t.Errorf("%s: into %d %v, want %v", name, v, got, want)
			}
		}
		if want := len(edges) == 4; g.Topological() != want {
			t.Errorf("%s: topological %v, want %v", name, g.Topological(), want)
		}
	}
}

func TestBuilderRejects(t *testing.T) {
	for _, c := range []struct {
		order int
		edges []graph.Edge
		want  string
	}{
		{0, nil, "start vertex"},
		{2, nil, "no edge from a lower"},
		{2, []graph.Edge{{To: 2}}, "leads to no vertex"},
		{2, []graph.Edge{{To: -1}}, "leads to no vertex"},
		{1, []graph.Edge{{To: 0}}, "loop"},
		{2, []graph.Edge{{To: 1}, {To: 1, Move: 1}}, "twice"},
		{2, []graph.Edge{{To: 1, Move: 2}}, "does not name"},
	} {
		if _, err := assemble(c.order, c.edges...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: error %v, want %q", c.edges, err, c.want)
		}
	}
}

func TestBuilderChecksLongRowsTablesAndScenes(t *testing.T) {
	for want, spoil := range map[string]func(*graph.Builder){
		"twice":           func(b *graph.Builder) { b.AddMove(50, 0) },
		"does not mix":    func(b *graph.Builder) { b.AddEdge(101, 0, 1) },
		"a price":         func(b *graph.Builder) { b.Prices = nil },
		"negative":        func(b *graph.Builder) { b.Prices[0] = -1 },
		"the scene needs": func(b *graph.Builder) { b.Scene = &graph.Scene{} },
	} {
		b := graph.Builder{Moves: []string{"walk"}, Prices: []int64{1}}
		b.AddVertex(false)
		for v := range graph.Vertex(100) {
			b.AddMove(v+1, 0)
		}
		spoil(&b)
		for range 100 {
			b.AddVertex(false)
		}
		if _, err := b.Graph(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
}

func TestSubgraphKeepsNamesAndPlaces(t *testing.T) {
	g, err := assemble(4, []graph.Edge{{0, 1, 0, 1}, {0, 2, 0, 1}, {1, 2, 1, 1}, {1, 3, 0, 6}}...)
	if err != nil {
		t.Fatal(err)
	}
	part := g.Subgraph(1, func(e graph.Edge) bool { return e.Move == 0 }, g.IsGoal)
	if part.Order() != 2 || part.Name(graph.Start) != "1" || part.StartCost() != 0 {
		t.Fatalf("n=%d, start %s at cost %d", part.Order(), part.Name(graph.Start), part.StartCost())
	}
	if v, ok := part.Find("3"); !ok || !part.IsGoal(v) {
		t.Errorf("Find(3) = %d, %v; want the goal", v, ok)
	}
	if found, err := part.Locate("2"); len(found) != 0 || err != nil {
		t.Errorf("a place outside the part: %v, %v; want none and no error", found, err)
	}
	if _, err := part.Locate("9"); err == nil {
		t.Error("a place that does not exist gave no error")
	}
}

func TestASubgraphKeepsEachVertexsSlot(t *testing.T) {
	b := graph.Builder{Moves: []string{"go"}, Scene: &graph.Scene{
		Width:  1,
		Place:  func(graph.Vertex) graph.Cell { return graph.Cell{} },
		Slot:   func(v graph.Vertex) int { return int(v) },
		Column: func(x int) int64 { return int64(x) },
	}}
	b.AddVertex(false)
	b.AddEdge(1, 0, 1)
	b.AddEdge(2, 0, 1)
	b.AddVertex(false)
	b.AddVertex(false)
	g, err := b.Graph()
	if err != nil {
		t.Fatal(err)
	}
	part := g.Subgraph(graph.Start, func(e graph.Edge) bool { return e.To == 2 }, g.IsGoal)
	if slot := part.Scene().Slot(1); slot != 2 {
		t.Errorf("the vertex that was 2 has the slot %d", slot)
	}
}
