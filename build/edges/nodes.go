package edges

import (
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/graph"
)

// edgeBetween adds the nodes at the two ends of an edge.
func (r *reader) edgeBetween(from, to cell) (e draft.Edge, err error) {
	e.From, err = r.node(from)
	if err != nil {
		return e, err
	}
	e.To, err = r.node(to)
	return e, err
}

// node returns the node of a name, which it adds if it is new.
func (r *reader) node(name cell) (graph.Vertex, error) {
	if name.text == "" && !name.isQuoted {
		return 0, r.errorAt(name.offset, "the name of a node is missing here")
	}
	return r.draft.Node(name.text, name.offset)
}

func (r *reader) isNode(name string) bool {
	_, found := r.draft.Names.Find(name)
	return found
}
