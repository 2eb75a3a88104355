package play

import (
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// An envelope is that graph of a level, with the field of each vertex and the vertex of each field.
type envelope struct {
	*graph.Graph
	fields   []mario.Field
	vertexOn map[mario.Field]graph.Vertex
}

func newEnvelope(g *graph.Graph) envelope {
	e := envelope{Graph: g, vertexOn: map[mario.Field]graph.Vertex{}}
	for v := range g.Vertices() {
		place := g.Scene().Place(v)
		field := mario.Field{X: place.X + 1, Y: place.Y + 1}
		e.fields = append(e.fields, field)
		e.vertexOn[field] = v
	}
	return e
}

func (e envelope) farthestColumn() (column int) {
	for _, field := range e.fields {
		column = max(column, field.X)
	}
	return column
}
