package analyze

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/graph"
)

// checkEnds rejects a graph in which it makes no sense to look for a route.
func checkEnds(g *graph.Graph) error {
	if !g.HasStart() {
		return graph.ErrNoStart
	}
	if !g.HasGoal() {
		return ErrNoGoal
	}
	return nil
}

// checkVertices rejects a number that is no vertex of g.
func checkVertices(g *graph.Graph, vertices ...graph.Vertex) error {
	for _, v := range vertices {
		if v < 0 || int(v) >= g.Order() {
			return fmt.Errorf("there is no vertex %d; the vertices are 0 to %d", v, g.Order()-1)
		}
	}
	return nil
}

// setOf returns some vertices as a set, with a flag for each vertex of g.
func setOf(g *graph.Graph, vertices []graph.Vertex) []bool {
	set := make([]bool, g.Order())
	for _, v := range vertices {
		set[v] = true
	}
	return set
}

// Goals returns the vertices that are goals, lowest first.
func Goals(g *graph.Graph) (goals []graph.Vertex) {
	for v := range g.Vertices() {
		if g.IsGoal(v) {
			goals = append(goals, v)
		}
	}
	return goals
}
