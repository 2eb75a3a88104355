package analyze

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A candidate is a path from the start, with its cost.
type candidate struct {
	path []graph.Vertex
	cost Total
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
