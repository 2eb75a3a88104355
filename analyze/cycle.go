package analyze

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A CycleError means that a question has no answer because of a cycle.
type CycleError struct {
	// Cycle has the vertices in order, each once.
	Cycle []graph.Vertex
	text  string
}

func (e *CycleError) Error() string { return e.text }

func newCycleError(g *graph.Graph, cycle []graph.Vertex, before, after string) *CycleError {
	cycle = fromLowest(cycle)
	return &CycleError{cycle, before + words.Cycle(g, cycle) + after}
}

func negativeCycle(g *graph.Graph, cycle []graph.Vertex) *CycleError {
	return newCycleError(g, cycle, "there is no least cost, because the cycle ", " has a negative total cost")
}

// fromLowest turns a cycle so that it begins at its lowest vertex.
func fromLowest(cycle []graph.Vertex) []graph.Vertex {
	first := slices.Index(cycle, slices.Min(cycle))
	return slices.Concat(cycle[first:], cycle[:first])
}

// TopologicalOrder returns all vertices, in an order in which every edge leads to a later one.
// If there is no such order, it returns a cycle instead, with each of its vertices once. It takes O(n+m) time.
func TopologicalOrder(g *graph.Graph) (order, cycle []graph.Vertex) {
	component, sorted := components(g)
	for members := range eachComponent(component, sorted) {
		if len(members) > 1 {
			return nil, shortestCycleThrough(g, slices.Min(members))
		}
	}
	return sorted, nil
}

// shortestCycleThrough is a breadth-first search from a vertex that lies on a cycle, until it gets back there.
func shortestCycleThrough(g *graph.Graph, root graph.Vertex) (cycle []graph.Vertex) {
	parent := slices.Repeat([]graph.Vertex{graph.NoVertex}, g.Order())
	for queue := []graph.Vertex{root}; parent[root] == graph.NoVertex; queue = queue[1:] {
		for e := range g.Out(queue[0]) {
			if parent[e.To] == graph.NoVertex {
				parent[e.To] = e.From
				queue = append(queue, e.To)
			}
		}
	}
	for v := parent[root]; v != root; v = parent[v] {
		cycle = append(cycle, v)
	}
	cycle = append(cycle, root)
	slices.Reverse(cycle)
	return cycle
}
