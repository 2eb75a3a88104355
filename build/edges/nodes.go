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

// node returns the node of a name, which it adds if it is new. Most large files have
// numbers as names. Finding those in a slice saves more than a third of BenchmarkList.
func (r *reader) node(name cell) (graph.Vertex, error) {
	if name.text == "" && !name.isQuoted {
		return 0, r.errorAt(name.offset, "the name of a node is missing here")
	}
	number, isWhole := wholeNumber(name.text)
	if !isWhole || number > len(r.text)/4 { // So the slice takes no more memory than the text.
		return r.draft.Node(name.text, name.offset)
	}
	for len(r.byNumber) <= number {
		r.byNumber = append(r.byNumber, graph.NoVertex)
	}
	if v := r.byNumber[number]; v != graph.NoVertex {
		return v, nil
	}
	v, err := r.draft.Node(name.text, name.offset)
	r.byNumber[number] = v
	return v, err
}

func (r *reader) isNode(name string) bool {
	_, found := r.draft.Names.Find(name)
	return found
}

// wholeNumber does not accept 07 or +7, because those are other names than 7.
func wholeNumber(text string) (number int, ok bool) {
	const mostDigits = 9 // These fit any int, and no file can have that many nodes or edges.
	if text == "" || len(text) > mostDigits || text[0] == '0' && len(text) > 1 {
		return 0, false
	}
	for _, c := range []byte(text) {
		if c < '0' || c > '9' {
			return 0, false
		}
		number = 10*number + int(c-'0')
	}
	return number, true
}
