// Package simple drops the loops and parallel edges that a graph cannot hold.
package simple

import "github.com/jumpgraph/jumpgraph/graph"

// An Arc is an edge without its tail.
type Arc struct {
	To   graph.Vertex
	Move graph.Move
	Cost int64
}

// A Simplifier adds rows of arcs to a builder. The zero value is ready to use.
type Simplifier struct {
	// KeepMostExpensive reverses the choice among parallel arcs.
	KeepMostExpensive bool

	// best[v] is 1 + the index in the current row of the arc to v that is kept. It is
	// 0 if the row has no arc to v, and is 0 again when the row has been added.
	best []int32
}

// AddRow adds the arcs that leave a vertex, but no loop, and of parallel arcs only the
// first of the cheapest. order is more than any of their heads.
func (s *Simplifier) AddRow(b *graph.Builder, from graph.Vertex, row []Arc, order int) {
	s.best = append(s.best, make([]int32, order-len(s.best))...)
	for i, a := range row {
		if kept := s.best[a.To]; kept == 0 || s.prefers(a, row[kept-1]) {
			s.best[a.To] = int32(i + 1)
		}
	}
	for i, a := range row {
		if s.best[a.To] != int32(i+1) {
			continue
		}
		s.best[a.To] = 0
		if a.To != from {
			b.AddEdge(a.To, a.Move, a.Cost)
		} else if a.Cost < 0 {
			b.AddNegativeLoop()
		}
	}
}

func (s *Simplifier) prefers(a, kept Arc) bool {
	if s.KeepMostExpensive {
		return a.Cost > kept.Cost
	}
	return a.Cost < kept.Cost
}
