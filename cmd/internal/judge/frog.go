package judge

import (
	"cmp"
	"maps"
	"slices"
)

// These lay a river stone by stone, so that it has the property that a test needs.

// A frog has the lengths of the jumps that land on each position.
type frog map[int64][]int64

func newFrog() frog { return frog{1: {1}} }

// A memory returns the jumps to a stone that a solution goes on from. They are in increasing order.
type memory func(jumps []int64) []int64

func remembersAll(jumps []int64) []int64 { return jumps }

// poorMemories are the short cuts that solutions take. Each is right for nearly all random rivers.
var poorMemories = []memory{
	func(jumps []int64) []int64 { return jumps[max(len(jumps)-2, 0):] },
	func(jumps []int64) []int64 { return jumps[max(len(jumps)-4, 0):] },
	func(jumps []int64) []int64 { return jumps[:min(len(jumps), 4)] },
	func(jumps []int64) []int64 { return []int64{jumps[0], jumps[len(jumps)-1]} },
	func(jumps []int64) (all []int64) {
		for jump := jumps[0]; jump <= jumps[len(jumps)-1]; jump++ {
			all = append(all, jump)
		}
		return all
	},
}

// leave makes all jumps from a stone, and returns the positions beyond it where some jump lands.
func (f frog) leave(stone int64, remember memory) (landings []int64) {
	for _, last := range remember(slices.Sorted(slices.Values(f[stone]))) {
		for jump := max(last-1, 1); jump <= last+1; jump++ {
			if !slices.Contains(f[stone+jump], jump) {
				f[stone+jump] = append(f[stone+jump], jump)
			}
		}
	}
	maps.DeleteFunc(f, func(position int64, _ []int64) bool { return position <= stone })
	return slices.Sorted(maps.Keys(f))
}

// withFarthestLanding moves the last stone to where only the fastest frog gets. All stones must be reached.
func (s stones) withFarthestLanding() stones {
	f, farthest := newFrog(), int64(1)
	for _, stone := range s[1 : len(s)-1] {
		farthest = slices.Max(f.leave(stone, remembersAll))
	}
	return s.shifted(len(s)-1, farthest-s.last())
}

// grownRiver lays each stone where some jump lands, so that all of them are reached.
func (w *testWriter) grownRiver(size int) stones {
	s, f := stones{0, 1}, newFrog()
	for len(s) < w.upTo(size) {
		landings := f.leave(s.last(), remembersAll)
		s = append(s, landings[w.IntN(len(landings))])
	}
	return s
}

// riverAgainst lays stones until a frog with a poor memory lands elsewhere than a right one, and ends the river there.
func (w *testWriter) riverAgainst(poor memory) stones {
	const tries, longest = 2000, 60
	var s stones
	for range tries {
		right, wrong := newFrog(), newFrog()
		for s = (stones{0, 1}); len(s) < w.upTo(longest); {
			landings, mistaken := right.leave(s.last(), remembersAll), wrong.leave(s.last(), poor)
			for _, position := range slices.Concat(landings, mistaken) {
				if slices.Contains(landings, position) != slices.Contains(mistaken, position) {
					return append(s, position)
				}
			}
			// Near stones let slow and fast jumps meet.
			s = append(s, landings[w.IntN(1+w.IntN(len(landings)))])
		}
	}
	return s
}

// windingRiver is one long way across. Its jumps wander around one length for its first tenth, and then around another.
func (w *testWriter) windingRiver(early, late int) stones {
	s, jump := stones{0, 1}, 1
	for len(s) < w.maxSize {
		aim := late
		if len(s) < w.maxSize/10 {
			aim = early
		}
		jump = max(jump+cmp.Compare(aim+w.between(-4, 4), jump), 1)
		s = append(s, s.last()+int64(jump))
	}
	return s
}
