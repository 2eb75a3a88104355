package graph_test

import (
	"testing"

	"github.com/jumpgraph/jumpgraph/graph"
)

// BenchmarkBuilder builds and checks the graph of a board of a million cells.
func BenchmarkBuilder(b *testing.B) {
	const order = 1_000_000
	tolls := make([]int64, order)
	b.ReportAllocs()
	for b.Loop() {
		builder := graph.Builder{Moves: []string{"step"}, Tolls: tolls}
		builder.Grow(order, 2*order)
		for v := range graph.Vertex(order) {
			builder.AddVertex(false)
			for to := v + 1; to <= v+2 && to < order; to++ {
				builder.AddMove(to, 0)
			}
		}
		if _, err := builder.Graph(); err != nil {
			b.Fatal(err)
		}
	}
}
