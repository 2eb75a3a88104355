package graph

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

func (g *Graph) checkSize() error {
	if g.Order() == 0 || g.first[0] != 0 {
		return errors.New("graph: the start vertex must be added first")
	}
	if g.Order() >= math.MaxInt32 || g.Size() > math.MaxInt32 {
		return errors.New("graph: too many vertices or edges for 32-bit numbers")
	}
	return nil
}

// checkRows checks what a Graph promises: there are no loops or parallel edges, and
// unless that is waived, the start reaches every vertex.
func (g *Graph) checkRows(allowUnreached bool) error {
	entered := make([]bool, g.Order())
	for v := range Vertex(g.Order()) {
		// If every vertex has an edge from a lower one, then by induction the start reaches them all.
		if !entered[v] && v != Start && !allowUnreached {
			return fmt.Errorf("graph: vertex %d has no edge from a lower vertex", v)
		}
		row := g.heads[g.first[v]:g.first[v+1]]
		if hasRepeat(row) {
			return fmt.Errorf("graph: an edge from %d was added twice", v)
		}
		for _, to := range row {
			switch {
			case to < 0 || int(to) >= len(entered):
				return fmt.Errorf("graph: edge %d -> %d leads to no vertex", v, to)
			case to == v:
				return fmt.Errorf("graph: edge %d -> %d is a loop", v, to)
			}
			entered[to] = true
		}
	}
	return nil
}

// hasRepeat compares all pairs of a short row. For a long row that would take
// quadratic time, so it sorts a copy.
func hasRepeat(row []Vertex) bool {
	const short = 32
	if len(row) > short {
		sorted := slices.Sorted(slices.Values(row))
		return len(slices.Compact(sorted)) < len(row)
	}
	for i, v := range row {
		if slices.Contains(row[:i], v) {
			return true
		}
	}
	return false
}

// check passes a nil scene, since a graph need not have one.
func (s *Scene) check() error {
	switch {
	case s == nil:
	case s.Width < 1:
		return errors.New("graph: the scene needs a Width")
	case s.Place == nil:
		return errors.New("graph: the scene needs a Place function")
	case s.Column == nil:
		return errors.New("graph: the scene needs a Column function")
	case s.Backdrop == Strip && s.Caption == nil:
		return errors.New("graph: the scene of a Strip needs a Caption function")
	}
	return nil
}
