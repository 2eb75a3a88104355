package custom

import (
	"cmp"
	"hash/maphash"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/jumpgraph/jumpgraph/graph"
)

// names are those of an exploration's vertices.
type names struct {
	*exploration
	// text holds the results of the file's function name, one after another. Default names are made on demand.
	text strings.Builder
	ends []int
	// inOrder has the vertices sorted by name.
	inOrder func() []namedVertex
}

type namedVertex struct {
	name   string
	vertex graph.Vertex
}

func newNames(e *exploration) *names {
	n := &names{exploration: e, ends: []int{0}}
	n.inOrder = sync.OnceValue(func() []namedVertex {
		sorted := make([]namedVertex, n.states.count())
		for v := range graph.Vertex(len(sorted)) {
			sorted[v] = namedVertex{n.of(v), v}
		}
		slices.SortFunc(sorted, func(a, b namedVertex) int { return cmp.Or(strings.Compare(a.name, b.name), int(a.vertex-b.vertex)) })
		return sorted
	})
	return n
}

// add keeps what the file's function gave for the next vertex.
func (n *names) add(name string) {
	if n.puzzle.name != nil {
		n.text.WriteString(name)
		n.ends = append(n.ends, n.text.Len())
	}
}

func (n *names) of(v graph.Vertex) string {
	if int(v)+1 < len(n.ends) {
		return n.text.String()[n.ends[v]:n.ends[v+1]]
	}
	return n.states.of(v).String()
}

// checkUnique rejects two states with one name.
func (n *names) checkUnique() error {
	if !n.mayRepeat() {
		return nil
	}
	sorted := n.inOrder()
	for i := 1; i < len(sorted); i++ {
		if a, b := sorted[i-1], sorted[i]; a.name == b.name {
			return n.puzzle.rules.errorIn("name", "the states %.100s and %.100s are both named %.100q; make def name(...) use every part of the state, so that the names differ",
				n.states.of(a.vertex).appendTo(nil), n.states.of(b.vertex).appendTo(nil), a.name)
		}
	}
	return nil
}

// mayRepeat spares nearly all puzzles the sorting of their names. Default names can be equal only through
// a string, as "1" and 1 are, and equal names have equal hashes.
func (n *names) mayRepeat() bool {
	if n.puzzle.name == nil && !n.states.haveString() {
		return false
	}
	seed := maphash.MakeSeed()
	hashes := make([]uint64, n.states.count())
	for v := range hashes {
		hashes[v] = maphash.String(seed, n.of(graph.Vertex(v)))
	}
	slices.Sort(hashes)
	return len(slices.Compact(hashes)) < len(hashes)
}

// locate serves [graph.Graph.Locate].
func (n *names) locate(place string) ([]graph.Vertex, error) {
	if found := n.at(place); found != nil {
		return found, nil
	}
	parts, err := n.puzzle.parsePlace(place)
	if err != nil {
		return nil, err
	}
	return n.at(joinParts(parts)), nil
}

// at returns the vertex with a name, or else those whose first parts it gives.
func (n *names) at(place string) (found []graph.Vertex) {
	sorted := n.inOrder()
	from := func(name string) []namedVertex {
		return sorted[sort.Search(len(sorted), func(i int) bool { return sorted[i].name >= name }):]
	}
	if rest := from(place); len(rest) > 0 && rest[0].name == place {
		return []graph.Vertex{rest[0].vertex}
	}
	if n.puzzle.name != nil || !hasBalancedBrackets(place) {
		return nil
	}
	for _, next := range from(place + ",") {
		if !strings.HasPrefix(next.name, place+",") {
			break
		}
		found = append(found, next.vertex)
	}
	slices.Sort(found)
	return found
}

func hasBalancedBrackets(text string) bool {
	return strings.Count(text, "(") == strings.Count(text, ")")
}
