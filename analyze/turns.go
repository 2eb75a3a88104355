package analyze

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A shorthand is a path from the start, written as the turns at which it leaves the usual
// way. Eppstein's algorithm calls them sidetracks. The routes that are listed differ in
// few places, so this takes a tiny part of the memory that their vertices would.
type shorthand struct {
	turns  []turn
	length int // in vertices
}

// A turn is a path's edge number edge from its vertex number step.
type turn struct {
	step, edge int32
	early      bool // the edge comes before the usual one
}

// usualEdges returns for each vertex its first edge on a cheapest path to a goal, if it has any.
func usualEdges(g *graph.Graph, dist []Total) []int32 {
	usual := make([]int32, g.Order())
	for v := range g.Vertices() {
		for i := range g.OutDegree(v) {
			if isTight(g.OutEdge(v, i), dist) {
				usual[v] = int32(i)
				break
			}
		}
	}
	return usual
}

// turned returns the path that follows s to its vertex number step, and ends after one more edge.
// usual is that vertex's usual edge.
func (s shorthand) turned(step int, edge, usual int32) shorthand {
	kept := 0
	for kept < len(s.turns) && int(s.turns[kept].step) < step {
		kept++
	}
	turns := slices.Clip(s.turns[:kept])
	if edge != usual {
		turns = slices.Concat(turns, []turn{{int32(step), edge, edge < usual}}) // append would leave room to spare.
	}
	return shorthand{turns, step + 2}
}

func shorten(g *graph.Graph, usual []int32, path []graph.Vertex) shorthand {
	s := shorthand{length: len(path)}
	for step, v := range path[:len(path)-1] {
		if g.OutEdge(v, int(usual[v])).To == path[step+1] {
			continue
		}
		edge := int32(0)
		for g.OutEdge(v, int(edge)).To != path[step+1] {
			edge++
		}
		s.turns = append(s.turns, turn{int32(step), edge, edge < usual[v]})
	}
	return s
}

// expand appends the path's vertices.
func (s shorthand) expand(g *graph.Graph, usual []int32, path []graph.Vertex) []graph.Vertex {
	v, turns := graph.Start, s.turns
	for step := range int32(s.length - 1) {
		path = append(path, v)
		edge := usual[v]
		if len(turns) > 0 && turns[0].step == step {
			edge = turns[0].edge
			turns = turns[1:]
		}
		v = g.OutEdge(v, int(edge)).To
	}
	return append(path, v)
}

// precedes is the tie rule: it reports whether s takes the earlier edge where two paths part.
func (s shorthand) precedes(other shorthand) bool {
	a, b := s.turns, other.turns
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	switch {
	case len(a) > 0 && (len(b) == 0 || a[0].step < b[0].step):
		return a[0].early
	case len(b) > 0 && (len(a) == 0 || b[0].step < a[0].step):
		return !b[0].early
	}
	return len(a) > 0 && a[0].edge < b[0].edge
}
