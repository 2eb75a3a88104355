package graph

import (
	"fmt"
	"sync"
)

// Name returns the puzzle's name for v, such as "4,2". Names are made on demand.
func (g *Graph) Name(v Vertex) string { return g.name(v) }

// Label returns the text to show for v in a picture. It is the name, unless the builder gave another.
func (g *Graph) Label(v Vertex) string {
	if g.label == nil {
		return g.name(v)
	}
	return g.label(v)
}

// Alias returns a second name that the graph's author gave v, or "". In DOT it is the attribute name.
func (g *Graph) Alias(v Vertex) string {
	if g.alias == nil {
		return ""
	}
	return g.alias(v)
}

// EdgeLabel returns the text that the graph's author wrote on e, or "".
func (g *Graph) EdgeLabel(e Edge) string {
	if g.edgeLabel == nil {
		return ""
	}
	return g.edgeLabel(e)
}

// MoveName returns the name of a kind of move, such as "jump".
func (g *Graph) MoveName(m Move) string { return g.moveNames[m] }

// Find returns the vertex that has exactly this name. It returns [NoVertex] and false if the graph
// has none, which is also the case for a state that the start does not reach.
func (g *Graph) Find(name string) (Vertex, bool) {
	found, _ := g.locate(name)
	for _, v := range found {
		if g.name(v) == name {
			return v, true
		}
	}
	return NoVertex, false
}

// Locate returns the vertices at a place in the puzzle. A place may hold several,
// as a river stone holds one for each jump that lands on it, or none, if it
// cannot be reached. A place that does not exist is an error. So is a text that
// could mean several places, and then the vertices are the candidates.
func (g *Graph) Locate(place string) ([]Vertex, error) { return g.locate(place) }

// locateByName is Locate for a builder that gave none. It indexes the names on first use.
func (g *Graph) locateByName() func(string) ([]Vertex, error) {
	index := sync.OnceValue(func() map[string]Vertex {
		index := make(map[string]Vertex, g.Order())
		for v := range g.Vertices() {
			index[g.name(v)] = v
		}
		return index
	})
	return func(name string) ([]Vertex, error) {
		if v, ok := index()[name]; ok {
			return []Vertex{v}, nil
		}
		return nil, fmt.Errorf("no vertex is named %q", name)
	}
}
