package river

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// After a jump of j, move number i is a jump of j+1-i.
var moveNames = []string{"longer", "same", "shorter"}

// states holds the vertices, stone by stone. That order is topological.
type states struct {
	stones Stones
	// arrivals[i] holds the jumps that land on stone i, longest first. A jump is
	// at most one longer than the last, so none exceeds the number of stones.
	arrivals [][]int32
	// first[i] is the vertex of arrivals[i][0].
	first []graph.Vertex
}

func (st *states) order() int { return int(st.first[len(st.stones)]) }

func (st *states) numbering() numbering {
	return numbering{st.stones, st.first, func(stone, i int) int64 { return int64(st.arrivals[stone][i]) }}
}

// A landing is the length of a jump from the current stone, and the index of the stone it ends on.
type landing struct{ jump, stone int32 }

// Build returns the river's graph, in O(n log N) time for N stones.
//
// It goes over the stones twice. The first pass finds the states, and rejects a
// river that is too large before any edge is stored. The second adds the edges.
//
// With [build.Options.All], each stone has a state for the jump from every stone before it.
func (s Stones) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	if options.All {
		return slices.Clone(s).buildAll(ctx, options)
	}
	if len(options.Without) > 0 {
		return slices.Clone(s).buildFrom(ctx, make([][]int64, len(s)), options)
	}
	prices, err := options.Prices(moveNames)
	if err != nil {
		return nil, err
	}
	st, err := slices.Clone(s).findStates(ctx, options)
	if err != nil {
		return nil, err
	}

	b := st.numbering().builder(prices)
	b.Unchecked = true
	b.Grow(st.order(), len(moveNames)*st.order())
	// No map from states to vertices is needed. Jumps are made in the same order as in
	// the first pass, so the next jump onto stone i leads to its next state, next[i].
	next := slices.Clone(st.first)
	var landings []landing
	for i, arrivals := range st.arrivals {
		landings = s.landings(landings[:0], i, arrivals)
		// Arrivals and landings both go from long to short, so the landings within
		// one of an arrival are a window that slides along.
		inReach := landings
		for _, last := range arrivals {
			b.AddVertex(i == len(s)-1)
			for len(inReach) > 0 && inReach[0].jump > last+1 {
				inReach = inReach[1:]
			}
			for _, l := range inReach {
				if l.jump < last-1 {
					break
				}
				b.AddMove(next[l.stone], graph.Move(last+1-l.jump))
			}
		}
		for _, l := range landings {
			next[l.stone]++
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return b.Graph()
}

// findStates is the first pass. Every jump goes forward, so all arrivals on a stone
// are known when its turn comes.
func (s Stones) findStates(ctx context.Context, options build.Options) (*states, error) {
	st := &states{
		stones:   s,
		arrivals: make([][]int32, len(s)),
		first:    make([]graph.Vertex, len(s)+1),
	}
	st.arrivals[0] = []int32{0}
	found := 1
	var landings []landing
	for i := range s {
		landings = s.landings(landings[:0], i, st.arrivals[i])
		for _, l := range landings {
			st.arrivals[l.stone] = append(st.arrivals[l.stone], l.jump)
		}
		st.first[i+1] = st.first[i] + graph.Vertex(len(st.arrivals[i]))
		found += len(landings)
		if err := options.Check(ctx, found, 0); err != nil {
			return nil, err
		}
	}
	return st, nil
}

// landings appends the jumps that can leave a stone, given those that arrived on it.
// Each comes once, and the longest first.
func (s Stones) landings(landings []landing, from int, arrivals []int32) []landing {
	if len(arrivals) == 0 {
		return landings
	}
	// Jumps only get shorter, so the stones to search, s[:end], only get fewer.
	jump := arrivals[0] + 1
	end := min(from+int(jump)+1, len(s))
	for _, last := range arrivals {
		for jump = min(jump, last+1); jump >= max(last-1, 1); jump-- {
			target := s[from] + int64(jump)
			if s[end-1] > target {
				after, _ := slices.BinarySearch(s[from:end], target+1)
				end = from + after
			}
			if s[end-1] == target {
				end--
				landings = append(landings, landing{jump, int32(end)})
			}
		}
	}
	return landings
}
