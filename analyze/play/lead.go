package play

import (
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A lead is where the envelope goes on, but the search has not.
type lead struct {
	envelope
	// isBeyond marks the vertices from which the envelope reaches the exit without one on which he has stood.
	// The exit is none of them, since he can stand on it with a toe and not have won.
	isBeyond []bool
	// flights go from where he has stood to a vertex beyond, or to the exit.
	flights []graph.Edge
	// isInWindow marks the columns that are worth a closer look.
	isInWindow []bool

	isPassed bool
	landing  nodeID // beyond
}

// leadFrom searches backwards from the exit, and stops at the vertices on which he has stood.
func (e envelope) leadFrom(hasStood []bool) *lead {
	l := &lead{envelope: e, isBeyond: make([]bool, e.Order())}
	var queue []graph.Vertex
	for v := range e.Vertices() {
		if e.IsGoal(v) {
			queue = append(queue, v)
		}
	}
	for next := 0; next < len(queue); next++ {
		for flight := range e.In(queue[next]) {
			switch {
			case hasStood[flight.From]:
				l.flights = append(l.flights, flight)
			case !l.isBeyond[flight.From]:
				l.isBeyond[flight.From] = true
				queue = append(queue, flight.From)
			}
		}
	}
	return l
}

// setWindow covers each of the flights, and a run-up of this many columns on either side.
func (l *lead) setWindow(runUp int) {
	width := l.Scene().Width
	l.isInWindow = make([]bool, width+1)
	for _, flight := range l.flights {
		from, to := l.fields[flight.From].X, l.fields[flight.To].X
		first := max(min(from-runUp, to-1), 1)
		last := min(max(from+runUp, to+1), width)
		for column := first; column <= last; column++ {
			l.isInWindow[column] = true
		}
	}
}

func columnOf(s physics.State) int32 { return int32(s.X)/physics.TileSize + 1 }

func (l *lead) isNear(s physics.State) bool { return l.isInWindow[columnOf(s)] }

func (l *lead) land(id nodeID, foothold mario.Field) {
	if v, isVertex := l.vertexOn[foothold]; isVertex && l.isBeyond[v] && !l.isPassed {
		l.isPassed, l.landing = true, id
	}
}
