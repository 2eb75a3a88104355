package analyze

import (
	"context"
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

// ReachableEach answers many queries at once, by the rules of [Reachable].
//
// One pass over the graph, with its cycles shrunk to points, carries the bits of
// 256 sources along the edges. So s distinct sources take O((n+m)·s/256) time, and
// 40 bytes for each vertex however many there are.
func ReachableEach(ctx context.Context, g *graph.Graph, queries []Query) ([]bool, error) {
	component, sorted := components(g)
	source := func(query int) int32 { return component[queries[query].From] }
	waiting := make([]int, len(queries))
	for i := range waiting {
		waiting[i] = i
	}
	slices.SortFunc(waiting, func(a, b int) int { return int(source(a) - source(b)) })

	answers := make([]bool, len(queries))
	bit := make([]int, len(queries))
	reachedBy := make([]sourceSet, component[sorted[len(sorted)-1]]+1)
	for len(waiting) > 0 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// Nothing before the first source is reached, so the pass can leave it out.
		first := source(waiting[0])
		for component[sorted[0]] < first {
			sorted = sorted[1:]
		}
		clear(reachedBy[first:])
		taken, bits := 0, 0
		for ; taken < len(waiting); taken++ {
			query := waiting[taken]
			if taken == 0 || source(query) != source(waiting[taken-1]) {
				if bits == sourcesPerPass {
					break
				}
				reachedBy[source(query)][bits/64] |= 1 << (bits % 64)
				bits++
			}
			bit[query] = bits - 1
		}

		spread(g, component, sorted, reachedBy)
		for _, query := range waiting[:taken] {
			answers[query] = slices.ContainsFunc(queries[query].To, func(v graph.Vertex) bool {
				return component[v] >= first && reachedBy[component[v]][bit[query]/64]&(1<<(bit[query]%64)) != 0
			})
		}
		waiting = waiting[taken:]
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
