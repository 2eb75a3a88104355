package graph

import (
	"cmp"
	"slices"
)

// OtherMoves returns the moves from v that the graph has left out, because it has an edge of another kind to the same
// vertex. If that kind were not allowed, one of these would take its place. It has the cheapest of each kind, cheapest first.
func (g *Graph) OtherMoves(v Vertex) (others []Edge) {
	if g.allMoves == nil {
		return nil
	}
	all := slices.Clone(g.allMoves(v))
	slices.SortStableFunc(all, func(a, b Edge) int { return cmp.Compare(a.Cost, b.Cost) })
	isHead, isListed := map[Vertex]bool{}, map[Edge]bool{}
	for e := range g.Out(v) {
		isHead[e.To] = true
		isListed[Edge{To: e.To, Move: e.Move}] = true
	}
	for _, e := range all {
		if key := (Edge{To: e.To, Move: e.Move}); isHead[e.To] && !isListed[key] {
			isListed[key] = true
			others = append(others, e)
		}
	}
	return others
}
