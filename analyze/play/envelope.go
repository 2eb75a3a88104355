package play

import (
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/graph"
)

// An envelope is that graph of a level, with the field of each vertex.
type envelope struct {
	*graph.Graph
	fields []mario.Field
}

func newEnvelope(g *graph.Graph) envelope {
	e := envelope{Graph: g}
	for v := range g.Vertices() {
		place := g.Scene().Place(v)
		e.fields = append(e.fields, mario.Field{X: place.X + 1, Y: place.Y + 1})
	}
	return e
}

func (e envelope) farthestColumn() (column int) {
	for _, field := range e.fields {
		column = max(column, field.X)
	}
	return column
}

// A lead is where the envelope goes on, but the search has not.
type lead struct {
	// beyond holds the fields from which the envelope reaches the exit without one on which he has stood.
	beyond map[mario.Field]bool
	// isInWindow marks the columns that are worth a closer look.
	isInWindow []bool

	isPassed bool
	landing  nodeID // beyond
}

// leadFrom searches backwards from the exit, and stops at the fields on which he has stood. The window
// covers each flight from such a field, and a run-up of this many columns on either side.
func (e envelope) leadFrom(hasStood map[mario.Field]bool, runUp int) *lead {
	l := &lead{beyond: map[mario.Field]bool{}, isInWindow: make([]bool, e.Scene().Width+1)}
	var queue []graph.Vertex
	for v := range e.Vertices() {
		if e.IsGoal(v) {
			l.beyond[e.fields[v]] = true
			queue = append(queue, v)
		}
	}
	for next := 0; next < len(queue); next++ {
		for flight := range e.In(queue[next]) {
			from, to := e.fields[flight.From], e.fields[flight.To]
			switch {
			case hasStood[from]:
				l.widen(min(from.X-runUp, to.X-1), max(from.X+runUp, to.X+1))
			case !l.beyond[from]:
				l.beyond[from] = true
				queue = append(queue, flight.From)
			}
		}
	}
	return l
}

func (l *lead) widen(first, last int) {
	for column := max(first, 1); column <= last && column < len(l.isInWindow); column++ {
		l.isInWindow[column] = true
	}
}

func (l *lead) isNear(s physics.State) bool { return l.isInWindow[int(s.X)/physics.TileSize+1] }

func (l *lead) land(id nodeID, foothold mario.Field) {
	if l.beyond[foothold] && !l.isPassed {
		l.isPassed, l.landing = true, id
	}
}
