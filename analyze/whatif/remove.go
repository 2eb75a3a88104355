package whatif

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// remove returns g without what is to be avoided, and the new number of each vertex.
func (p *Puzzle) remove(g *graph.Graph, needsStart bool) (*graph.Graph, []graph.Vertex, error) {
	avoided, err := p.avoidedIn(g)
	if err != nil {
		return nil, nil, err
	}
	if needsStart && avoided.vertices[graph.Start] {
		return nil, nil, fmt.Errorf("the start, %s, cannot be avoided", g.Name(graph.Start))
	}
	for _, place := range avoided.unused {
		if p.Unused != nil {
			p.Unused(place)
		}
	}
	if avoided.missingEdge != nil {
		return nil, nil, avoided.missingEdge
	}
	part, numbers := avoided.removeFrom(g)
	if part == nil {
		return nil, nil, errors.New("every vertex is avoided, so nothing is left")
	}
	return part, numbers, nil
}

// An avoidance has the vertices and the edges of one graph that a change removes.
type avoidance struct {
	vertices []bool
	// heads has for some vertices the heads of their avoided edges.
	heads map[graph.Vertex][]graph.Vertex
	// isTail is true for the keys of heads, and is quicker to ask.
	isTail []bool
	// unused are the places that exist, but are not in the graph.
	unused []string
	// missingEdge is the error for an edge whose tail is in the graph, but has no such edge.
	missingEdge error
}

func (c Change) avoidedIn(g *graph.Graph) (*avoidance, error) {
	a := &avoidance{vertices: make([]bool, g.Order()), heads: map[graph.Vertex][]graph.Vertex{}, isTail: make([]bool, g.Order())}
	for _, place := range c.Avoid {
		vertices, err := a.locate(g, place)
		if err != nil {
			return nil, fmt.Errorf("cannot avoid %s: %w", place, err)
		}
		for _, v := range vertices {
			a.vertices[v] = true
		}
	}
	for _, ends := range c.AvoidEdges {
		if err := a.addEdge(g, ends[0], ends[1]); err != nil {
			return nil, fmt.Errorf("cannot avoid the edge from %s to %s: %w", ends[0], ends[1], err)
		}
	}
	return a, nil
}

func (a *avoidance) locate(g *graph.Graph, place string) ([]graph.Vertex, error) {
	vertices, err := g.Locate(place)
	if len(vertices) == 0 {
		a.unused = append(a.unused, place)
	}
	return vertices, err
}

func (a *avoidance) addEdge(g *graph.Graph, from, to string) error {
	tails, err := a.locate(g, from)
	if err != nil {
		return err
	}
	heads, err := g.Locate(to)
	if err != nil {
		return err
	}
	exists := false
	for _, tail := range tails {
		for e := range g.Out(tail) {
			if slices.Contains(heads, e.To) {
				exists = true
				a.isTail[tail] = true
				a.heads[tail] = append(a.heads[tail], e.To)
			}
		}
	}
	if !exists && len(tails) > 0 {
		a.missingEdge = fmt.Errorf("cannot avoid the edge from %s to %s, because there is no such edge", from, to)
	}
	return nil
}

func (a *avoidance) hasEdge(e graph.Edge) bool {
	return a.isTail[e.From] && slices.Contains(a.heads[e.From], e.To)
}

func (a *avoidance) removeFrom(g *graph.Graph) (*graph.Graph, []graph.Vertex) {
	return g.Filter(func(v graph.Vertex) bool { return !a.vertices[v] }, func(e graph.Edge) bool { return !a.hasEdge(e) })
}
