package analyze_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

func byLowest(components [][]graph.Vertex) [][]graph.Vertex {
	return slices.SortedFunc(slices.Values(components), slices.Compare)
}

func fromGonum(components [][]gonum.Node) (converted [][]graph.Vertex) {
	for _, nodes := range components {
		var vertices []graph.Vertex
		for _, node := range nodes {
			vertices = append(vertices, graph.Vertex(node.ID()))
		}
		slices.Sort(vertices)
		converted = append(converted, vertices)
	}
	return byLowest(converted)
}

func TestComponentsEqualBruteForceAndGonum(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, _ *rand.Rand) {
		got, d := analyze.Components(g), floydWarshall(g, everyEdge)
		numberOf := func(v graph.Vertex) int {
			return slices.IndexFunc(got, func(c []graph.Vertex) bool { return slices.Contains(c, v) })
		}
		for a := range g.Vertices() {
			for b := range g.Vertices() {
				areJoined := d.reaches(a, b) && d.reaches(b, a)
				if areJoined != (numberOf(a) == numberOf(b)) || d.reaches(a, b) && numberOf(a) > numberOf(b) {
					t.Errorf("%d and %d are misplaced in %v", a, b, got)
				}
			}
		}
		if want := fromGonum(topo.TarjanSCC(g.Gonum())); !slices.EqualFunc(byLowest(got), want, slices.Equal) {
			t.Errorf("got %v, but gonum has %v", got, want)
		}
	})
}

func TestWeakComponentsEqualBruteForceAndGonum(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, _ *rand.Rand) {
		lowest := slices.Collect(g.Vertices())
		for range g.Order() {
			for e := range g.Edges() {
				lowest[e.From] = min(lowest[e.From], lowest[e.To])
				lowest[e.To] = lowest[e.From]
			}
		}
		got := analyze.WeakComponents(g)
		for _, component := range got {
			for v := range g.Vertices() {
				if slices.Contains(component, v) != (lowest[v] == component[0]) {
					t.Errorf("%d is misplaced in %v", v, got)
				}
			}
		}
		if want := fromGonum(topo.ConnectedComponents(gonum.Undirect{G: g.Gonum()})); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("got %v, but gonum has %v", got, want)
		}
	})
}

func TestThereIsATopologicalOrderOrACycleAsGonumSays(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, _ *rand.Rand) {
		order, cycle := analyze.TopologicalOrder(g)
		if _, err := topo.Sort(g.Gonum()); (err == nil) != (cycle == nil) || (order == nil) == (cycle == nil) {
			t.Errorf("got %v and %v, but gonum says %v", order, cycle, err)
		}
		if cycle != nil {
			costOfCycle(t, g, cycle)
			return
		}
		if !slices.Equal(slices.Sorted(slices.Values(order)), slices.Collect(g.Vertices())) {
			t.Errorf("%v does not have each vertex once", order)
		}
		for e := range g.Edges() {
			if slices.Index(order, e.From) > slices.Index(order, e.To) {
				t.Errorf("%v leads backwards in %v", e, order)
			}
		}
	})
}
