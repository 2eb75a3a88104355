package largest

import (
	"context"
	"math/bits"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/river"
)

// An exhaustive search lays stones from left to right, and uses branch and bound.
//
// It only lays a stone where some jump lands. That loses nothing: a stone that is not reached can be
// moved to the end, one jump after the last stone that is reached, and the graph then gets larger.
type exhaustive struct {
	ctx     context.Context
	measure Measure
	// perPair is the most that the jumps between two stones can add: one vertex, or the three edges into it.
	perPair int

	stones river.Stones
	// arrivals has for each position the jumps that would land there, and gain what a stone there would add.
	arrivals []jumpSet
	gain     []int

	best      river.Stones
	bestValue int
}

// tryAllRivers returns the largest river that has as many stones as a known one.
func tryAllRivers(ctx context.Context, known river.Stones, measure Measure) (river.Stones, error) {
	farthest := (len(known) + 1) * (len(known) + 2) / 2
	s := &exhaustive{ctx: ctx, measure: measure, perPair: int(measure.Of(1, 3)), arrivals: make([]jumpSet, farthest), gain: make([]int, farthest)}
	s.best, s.bestValue = known, int(measure.Of(countStates(known)))
	s.arrivals[0] = 1 // as if by a jump of 0
	s.lay(0, 0, int(measure.Of(1, 0)))
	return s.best, ctx.Err()
}

// lay puts a stone at a position, and tries all ways to go on. reach is the
// farthest that a jump has landed before it, and value includes the new stone.
func (s *exhaustive) lay(at, reach, value int) {
	s.stones = append(s.stones, int64(at))
	left := len(s.best) - len(s.stones)
	if left == 0 && value > s.bestValue {
		s.best, s.bestValue = slices.Clone(s.stones), value
	}
	if left > 0 && (left < 5 || s.ctx.Err() == nil) {
		reach = max(reach, at+bits.Len64(uint64(s.arrivals[at])))
		s.toggleJumps(at, +1)
		s.layNext(at, reach, value, left)
		s.toggleJumps(at, -1)
	}
	s.stones = s.stones[:len(s.stones)-1]
}

// layNext tries each position for the next stone, until the positions that remain are too poor to beat the best river.
func (s *exhaustive) layNext(last, reach, value, left int) {
	amongThemselves := s.perPair * left * (left - 1) / 2
	for at := last + 1; at <= reach; at++ {
		if s.gain[at] == 0 {
			continue
		}
		if value+s.gain[at]+sumOfLargest(s.gain[at+1:reach+1], left-1)+amongThemselves > s.bestValue {
			s.lay(at, reach, value+s.gain[at])
		}
	}
}

// toggleJumps adds the jumps from a stone if the sign is +1, and takes them back if it is -1.
func (s *exhaustive) toggleJumps(from, sign int) {
	for jumps := s.arrivals[from].next(); jumps != 0; jumps &= jumps - 1 {
		jump, to := jumps&-jumps, from+bits.TrailingZeros64(uint64(jumps))
		s.arrivals[to] ^= jump
		s.gain[to] += sign * int(s.measure.Of(1, int64(s.arrivals[from].edgesTo(jump))))
	}
}

// sumOfLargest adds up some of the numbers, the largest first. It counts how many are above 0, above 1, and so on.
func sumOfLargest(numbers []int, count int) (sum int) {
	for level := 0; count > 0; level++ {
		above := 0
		for _, number := range numbers {
			if number > level {
				above++
			}
		}
		if above == 0 {
			break
		}
		sum += min(above, count)
	}
	return sum
}
