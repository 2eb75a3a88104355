package whatif

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Comparison is the graph of a changed puzzle, together with what the change has taken away.
type Comparison struct {
	Change        Change
	Before, After *graph.Graph
	// Graph has the vertices of After, with the same numbers, and then those that are lost.
	// Its costs have the decimal places of Before.
	Graph *graph.Graph

	avoided *avoidance // in Before
	// inBefore has the number in Before of each vertex of Graph, or [graph.NoVertex] for one that is new.
	inBefore []graph.Vertex
}

// Compare takes the graphs of a puzzle before and after a change. It matches their vertices by name, in O(n+m) time.
func Compare(before, after *graph.Graph, change Change) (*Comparison, error) {
	avoided, err := change.avoidedIn(before)
	if err != nil {
		return nil, err
	}
	c := &Comparison{Change: change, Before: before, After: after, avoided: avoided}
	numbers := c.matchVertices()
	b := c.builder()
	for v, old := range c.inBefore {
		isKept := v < after.Order()
		b.AddVertex(isKept && after.IsGoal(graph.Vertex(v)) || !isKept && before.IsGoal(old))
		if isKept {
			for e := range after.Out(graph.Vertex(v)) {
				b.AddEdge(e.To, e.Move, c.inUnitsOfBefore(e.Cost))
			}
		}
		if old == graph.NoVertex {
			continue
		}
		for e := range before.Out(old) {
			if c.LostEdge(graph.Edge{From: graph.Vertex(v), To: numbers[e.To]}) {
				b.AddEdge(numbers[e.To], moveNamed(b, before.MoveName(e.Move)), e.Cost)
			}
		}
	}
	c.Graph, err = b.Graph()
	return c, err
}

// matchVertices fills in inBefore, and returns its inverse.
func (c *Comparison) matchVertices() (numbers []graph.Vertex) {
	inAfter := make(map[string]graph.Vertex, c.After.Order())
	for v := range c.After.Vertices() {
		inAfter[c.After.Name(v)] = v
		c.inBefore = append(c.inBefore, graph.NoVertex)
	}
	for old := range c.Before.Vertices() {
		v, isKept := inAfter[c.Before.Name(old)]
		if !isKept {
			v = graph.Vertex(len(c.inBefore))
			c.inBefore = append(c.inBefore, graph.NoVertex)
		}
		c.inBefore[v] = old
		numbers = append(numbers, v)
	}
	return numbers
}

// moveNamed adds a kind of move if the builder lacks it. A rule file names only the moves that it has made.
func moveNamed(b *graph.Builder, name string) graph.Move {
	if !slices.Contains(b.Moves, name) {
		b.Moves = append(b.Moves, name)
	}
	return graph.Move(slices.Index(b.Moves, name))
}

// inUnitsOfBefore converts a cost of After. A rule file's graph has only as many decimal places as its own moves need.
func (c *Comparison) inUnitsOfBefore(cost int64) int64 {
	for range c.Before.Decimals() - c.After.Decimals() {
		cost *= 10
	}
	for range c.After.Decimals() - c.Before.Decimals() {
		cost /= 10
	}
	return cost
}

// Route turns a route of After into one of Graph. It returns nil for nil.
func (c *Comparison) Route(route *graph.Route) *graph.Route {
	if route == nil {
		return nil
	}
	return &graph.Route{Vertices: route.Vertices, Moves: route.Moves, Cost: c.inUnitsOfBefore(route.Cost)}
}

// LostVertex reports whether a vertex of Graph is not in After.
func (c *Comparison) LostVertex(v graph.Vertex) bool { return int(v) >= c.After.Order() }

// LostEdge reports whether an edge of Graph is not in After.
func (c *Comparison) LostEdge(e graph.Edge) bool {
	if c.LostVertex(e.From) || c.LostVertex(e.To) {
		return true
	}
	_, isKept := c.After.Edge(e.From, e.To)
	return !isKept
}

// AvoidedVertex reports whether the change itself names a vertex of Graph.
func (c *Comparison) AvoidedVertex(v graph.Vertex) bool {
	return c.LostVertex(v) && c.avoided.vertices[c.inBefore[v]]
}

// AvoidedEdge reports whether the change itself names an edge of Graph.
func (c *Comparison) AvoidedEdge(e graph.Edge) bool {
	return c.LostEdge(e) && c.avoided.hasEdge(c.edgeInBefore(e))
}

func (c *Comparison) edgeInBefore(e graph.Edge) graph.Edge {
	old, _ := c.Before.Edge(c.inBefore[e.From], c.inBefore[e.To])
	return old
}
