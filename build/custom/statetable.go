package custom

import (
	"iter"

	"github.com/jumpgraph/jumpgraph/build/internal/intern"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A stateTable has the state of each vertex.
type stateTable struct{ packed intern.Table }

func (t *stateTable) count() int              { return t.packed.Len() }
func (t *stateTable) of(v graph.Vertex) state { return state(t.packed.Text(int32(v))) }

// number returns the vertex of a state, which it adds if it is new.
func (t *stateTable) number(s state) graph.Vertex { return graph.Vertex(t.packed.Number(string(s))) }

// numberEach adds each state only when its turn comes.
func (t *stateTable) numberEach(states iter.Seq[state]) iter.Seq[graph.Vertex] {
	return func(yield func(graph.Vertex) bool) {
		states(func(s state) bool { return yield(t.number(s)) })
	}
}

func (t *stateTable) all(yield func(graph.Vertex, state) bool) {
	for v := range graph.Vertex(t.count()) {
		if !yield(v, t.of(v)) {
			return
		}
	}
}

func (t *stateTable) haveString() bool {
	for _, s := range t.all {
		if s.hasString() {
			return true
		}
	}
	return false
}
