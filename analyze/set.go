package analyze

import "github.com/jumpgraph/jumpgraph/graph"

// setOf returns some vertices as a set, with a flag for each vertex of g.
func setOf(g *graph.Graph, vertices []graph.Vertex) []bool {
	set := make([]bool, g.Order())
	for _, v := range vertices {
		set[v] = true
	}
	return set
}
