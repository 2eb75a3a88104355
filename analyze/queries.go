package analyze

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Query asks whether From reaches any vertex of To.
type Query struct {
	From graph.Vertex
	To   []graph.Vertex
}

// A sourceSet has a bit for each source of one pass.
type sourceSet [4]uint64

const sourcesPerPass = len(sourceSet{}) * 64

func (s *sourceSet) add(bit int)      { s[bit/64] |= 1 << (bit % 64) }
func (s *sourceSet) has(bit int) bool { return s[bit/64]&(1<<(bit%64)) != 0 }

// ReachableEach answers many queries at once. Result i is true if queries[i].From reaches
// any vertex of queries[i].To. The way may lead through goals.
//
// It works on the condensation, in which each strongly connected component is one
// point. One pass in topological order carries the bits of 256 sources along the edges.
// So s distinct sources take O((n+m)·s/256) time, and 40 bytes for each vertex however many there are.
func ReachableEach(ctx context.Context, g *graph.Graph, queries []Query) ([]bool, error) {
	component, sorted := components(g)
	queriesFrom := map[int32][]int{} // the indexes of the queries that begin in each component
	for i, query := range queries {
		if err := cmp.Or(checkVertices(g, query.From), checkVertices(g, query.To...)); err != nil {
			return nil, fmt.Errorf("query %d: %w", i, err)
		}
		source := component[query.From]
		queriesFrom[source] = append(queriesFrom[source], i)
	}

	answers := make([]bool, len(queries))
	reachedBy := make([]sourceSet, slices.Max(component)+1)
	for sources := range slices.Chunk(slices.Sorted(maps.Keys(queriesFrom)), sourcesPerPass) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// No source reaches a component before the first, so the pass leaves those out.
		first := sources[0]
		for component[sorted[0]] < first {
			sorted = sorted[1:]
		}
		clear(reachedBy[first:])
		for bit, source := range sources {
			reachedBy[source].add(bit)
		}
		spread(g, component, sorted, reachedBy)

		for bit, source := range sources {
			isReached := func(v graph.Vertex) bool {
				return component[v] >= first && reachedBy[component[v]].has(bit)
			}
			for _, i := range queriesFrom[source] {
				answers[i] = slices.ContainsFunc(queries[i].To, isReached)
			}
		}
	}
	return answers, nil
}

// spread passes each component's sources on along its edges.
func spread(g *graph.Graph, component []int32, sorted []graph.Vertex, reachedBy []sourceSet) {
	for _, v := range sorted {
		sources := reachedBy[component[v]]
		if sources == (sourceSet{}) {
			continue
		}
		for e := range g.Out(v) {
			head := &reachedBy[component[e.To]]
			for word, bits := range sources {
				head[word] |= bits
			}
		}
	}
}
