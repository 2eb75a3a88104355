package largest

import (
	"math/bits"

	"github.com/jumpgraph/jumpgraph/build/river"
)

// A jumpSet has bit j for a jump of length j.
type jumpSet uint64

// next returns the jumps that may follow any of these.
func (s jumpSet) next() jumpSet { return (s<<1 | s | s>>1) &^ 1 }

func (s jumpSet) size() int { return bits.OnesCount64(uint64(s)) }

// edgesTo returns how many of these jumps can be followed by each of some others, in all.
func (s jumpSet) edgesTo(others jumpSet) int {
	return (s << 1 & others).size() + (s & others).size() + (s >> 1 & others).size()
}

// longestRiver is the highest position that countStates can handle.
const longestRiver = 4000

// countStates returns the n and m of a river without building its graph, which makes a search many times faster.
// It misses jumps of 64 or more, and the best rivers within the limit on sizes have none.
func countStates(stones river.Stones) (n, m int64) {
	if stones[len(stones)-1] > longestRiver {
		return 0, 0
	}
	var isStone [longestRiver/64 + 2]jumpSet
	var arrivals [longestRiver + 1]jumpSet
	for _, at := range stones {
		isStone[at/64] |= 1 << (at % 64)
	}
	arrivals[0] = 1 // as if by a jump of 0
	for _, at := range stones {
		stonesAhead := isStone[at/64]>>(at%64) | isStone[at/64+1]<<(64-at%64)
		jumps := arrivals[at].next() & stonesAhead
		n += int64(arrivals[at].size())
		m += int64(arrivals[at].edgesTo(jumps))
		for ; jumps != 0; jumps &= jumps - 1 {
			arrivals[at+int64(bits.TrailingZeros64(uint64(jumps)))] |= jumps & -jumps
		}
	}
	return n, m
}
