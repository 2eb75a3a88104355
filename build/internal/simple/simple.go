// Package simple drops the loops and parallel edges that a graph cannot hold.
package simple

import "github.com/jumpgraph/jumpgraph/graph"

// An Arc is an edge without its tail.
type Arc struct {
	To   graph.Vertex
	Move graph.Move
	Cost int64
}

// A Simplifier drops arcs from rows. The zero value is ready to use.
type Simplifier struct {
	// KeepMostExpensive reverses the choice among parallel arcs.
	KeepMostExpensive bool
	// OtherKinds has those arcs of the last row that were dropped for one of another kind.
	OtherKinds []graph.Edge

	// best[v] is 1 + the index in the current row of the arc to v that is kept. It is
	// 0 if the row has no arc to v, and is 0 again when the row is done.
	best []int32
}

// Simplify returns a vertex's row without its loops, and of parallel arcs with only the first of the cheapest. It uses
// the memory of row. order is more than any of the heads. A builder must be told of a loop that has a negative cost.
func (s *Simplifier) Simplify(from graph.Vertex, row []Arc, order int) (kept []Arc, hasNegativeLoop bool) {
	s.best = append(s.best, make([]int32, order-len(s.best))...)
	for i, a := range row {
		if best := s.best[a.To]; best == 0 || s.prefers(a, row[best-1]) {
			s.best[a.To] = int32(i + 1)
		}
	}
	s.OtherKinds = s.OtherKinds[:0]
	for _, a := range row {
		if a.To != from && a.Move != row[s.best[a.To]-1].Move {
			s.OtherKinds = append(s.OtherKinds, graph.Edge{From: from, To: a.To, Move: a.Move, Cost: a.Cost})
		}
	}
	kept = row[:0]
	for i, a := range row {
		if s.best[a.To] != int32(i+1) {
			continue
		}
		s.best[a.To] = 0
		if a.To != from {
			kept = append(kept, a)
		} else if a.Cost < 0 {
			hasNegativeLoop = true
		}
	}
	return kept, hasNegativeLoop
}

func (s *Simplifier) prefers(a, kept Arc) bool {
	if s.KeepMostExpensive {
		return a.Cost > kept.Cost
	}
	return a.Cost < kept.Cost
}
