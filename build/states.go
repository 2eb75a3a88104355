package build

import "github.com/jumpgraph/jumpgraph/graph"

// A stateList numbers states in the order in which they are found.
type stateList[S comparable] struct {
	states []S
	// If index is nil, byState has the vertices. Otherwise byIndex has 1 + each vertex, or 0.
	index   func(S) int
	byState map[S]graph.Vertex
	byIndex []graph.Vertex
}

func (l *stateList[S]) find(state S) (v graph.Vertex, found bool) {
	if l.index == nil {
		v, found = l.byState[state]
		return v, found
	}
	if i := l.index(state); i < len(l.byIndex) && l.byIndex[i] != 0 {
		return l.byIndex[i] - 1, true
	}
	return 0, false
}

// number returns the vertex of a state, which it adds if it is new.
func (l *stateList[S]) number(state S) graph.Vertex {
	if v, found := l.find(state); found {
		return v
	}
	v := graph.Vertex(len(l.states))
	l.states = append(l.states, state)
	if l.index == nil {
		l.byState[state] = v
		return v
	}
	i := l.index(state)
	for len(l.byIndex) <= i {
		l.byIndex = append(l.byIndex, 0)
	}
	l.byIndex[i] = v + 1
	return v
}
