package analyze

import (
	"math"
	"testing"

	gonum "gonum.org/v1/gonum/graph"

	"github.com/jumpgraph/jumpgraph/graph"
)

// gonum may ask its questions in any order, and may hold several iterators at once.
func TestReversedKeepsGonumsContract(t *testing.T) {
	b := graph.Builder{Moves: []string{"step"}}
	for v := range graph.Vertex(5) {
		b.AddVertex(v >= 3)
		for to := graph.Vertex(4); to > v; to-- {
			b.AddEdge(to, 0, int64(10*v+to))
		}
	}
	g, err := b.Graph()
	if err != nil {
		t.Fatal(err)
	}
	r := newReversed(t.Context(), g.Order())
	r.load(g, 0, 5, nil)

	const source = 5
	want := map[[2]int64]float64{{source, 3}: 0, {source, 4}: 0}
	for e := range g.Edges() {
		if !g.IsGoal(e.From) {
			want[[2]int64{e.To.ID(), e.From.ID()}] = float64(e.Cost)
		}
	}
	iterators := map[int64]gonum.Nodes{}
	for id := int64(-1); id <= source+1; id++ {
		iterators[id] = r.From(id)
	}
	for from, heads := range iterators {
		if exists := 0 <= from && from <= source; (r.Node(from) != nil) != exists {
			t.Errorf("Node(%d) = %v", from, r.Node(from))
		}
		listed := map[int64]bool{}
		for _, head := range gonum.NodesOf(heads) {
			listed[head.ID()] = true
		}
		heads.Reset()
		if heads.Len() != len(listed) {
			t.Errorf("after Reset, %d has %d heads of %d", from, heads.Len(), len(listed))
		}
		for to := range iterators {
			weight, exists := want[[2]int64{from, to}]
			_, existsBack := want[[2]int64{to, from}]
			if r.HasEdgeBetween(from, to) != (exists || existsBack) {
				t.Errorf("HasEdgeBetween(%d, %d) is wrong", from, to)
			}
			if !exists && from != to {
				weight = math.Inf(1)
			}
			got, ok := r.Weight(from, to)
			if got != weight || ok != (exists || from == to) || listed[to] != exists || (r.Edge(from, to) != nil) != exists {
				t.Errorf("%d to %d: weight %v, %v; listed %v; edge %v", from, to, got, ok, listed[to], r.Edge(from, to))
			}
		}
	}
}
