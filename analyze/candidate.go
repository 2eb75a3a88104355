package analyze

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A candidate stands for a set of routes in a best-first search. Its cost is a lower
// bound for them all. Its path is the best of them, or the beginning that they share.
type candidate struct {
	path []graph.Vertex
	cost Total
}

// precedes orders candidates by cost, and then by the earlier move where their paths first differ.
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
	cost := Total(g.StartCost())
	for i := 1; i < len(path); i++ {
		e, _ := g.Edge(path[i-1], path[i])
		cost = cost.Plus(e.Cost)
	}
	return candidate{path, cost}
}

// route turns a candidate whose path reaches a goal into a route.
func (c candidate) route(g *graph.Graph) (*graph.Route, error) {
	cost, err := c.cost.Cost()
	if err != nil {
		return nil, err
	}
	moves := make([]graph.Move, len(c.path)-1)
	for i := range moves {
		e, _ := g.Edge(c.path[i], c.path[i+1])
		moves[i] = e.Move
	}
	return &graph.Route{Vertices: slices.Clone(c.path), Moves: moves, Cost: cost}, nil
}
