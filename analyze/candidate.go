package analyze

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A candidate stands for a set of routes, of which none costs less than it does.
// Its path is the first of them, or the beginning that they all share.
type candidate struct {
	path []graph.Vertex
	cost distance
}

// precedes orders candidates by cost, and then by the earlier move where their paths part.
func (c candidate) precedes(other candidate, g *graph.Graph) bool {
	if c.cost != other.cost {
		return c.cost < other.cost
	}
	for i := 1; i < min(len(c.path), len(other.path)); i++ {
		if c.path[i] == other.path[i] {
			continue
		}
		for e := range g.Out(c.path[i-1]) {
			if e.To == c.path[i] || e.To == other.path[i] {
				return e.To == c.path[i]
			}
		}
	}
	return false
}

// newCandidate prices a path from the start.
func newCandidate(g *graph.Graph, path []graph.Vertex) candidate {
	cost := distance(g.StartCost())
	for i := 1; i < len(path); i++ {
		e, _ := g.Edge(path[i-1], path[i])
		cost = cost.plus(e.Cost)
	}
	return candidate{path, cost}
}

// route returns a candidate whose path is complete.
func (c candidate) route(g *graph.Graph) (*graph.Route, error) {
	if c.cost == tooFar {
		return nil, ErrOverflow
	}
	route := &graph.Route{Vertices: slices.Clone(c.path), Moves: make([]graph.Move, len(c.path)-1), Cost: int64(c.cost)}
	for i := range route.Moves {
		e, _ := g.Edge(c.path[i], c.path[i+1])
		route.Moves[i] = e.Move
	}
	return route, nil
}
