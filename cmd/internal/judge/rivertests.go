package judge

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
)

// knownRivers are the smallest that show some common mistakes.
var knownRivers = []puzzle{
	stones{0, 1, 3, 4, 6, 7},          // Only one jump is kept for each stone.
	stones{0, 1, 3, 4, 6, 7, 10},      // Only near stones are tried.
	stones{0, 1, 3, 6, 10, 15},        // A jump cannot be as long as its stone's number.
	stones{0, 1, 3, 6, 7},             // A jump can get shorter by two.
	stones{0, 1, 3, 6, 8, 9},          // A jump cannot get shorter.
	stones{0, 1, 3, 5, 6, 8, 12, 17},  // The published example.
	stones{0, 1, 2, 3, 4, 8, 9, 11},   // The other published example.
	stones{0, farthestStone},          // A table has a cell for each position.
	stones{0, 1, 2, 3, farthestStone}, // The same, after the check of the first jump.
}

func addRiverTests(w *testWriter) {
	w.add(mostPerTest, slices.Concat(allRiversUpTo(5), knownRivers)...)

	var small, medium []puzzle
	for i := range 50 {
		small = append(small, w.trickyRivers(6+i/17)...)
	}
	for _, size := range []int{9, 10, 11, 12, 13, 14, 16, 18, 20, 22, 25, 28} {
		medium = append(medium, w.trickyRivers(size)...)
		medium = append(medium, w.familyRiver("exercise", size))
	}
	for _, poor := range slices.Repeat(poorMemories, 2) {
		medium = append(medium, w.riverAgainst(poor))
	}
	w.add(mostPerTest, slices.Concat(small, medium)...)

	// Plain recursion takes exponential time on these. The second has no gap that is plainly too wide.
	w.add(1, w.familyRiver("trap", 60), w.justUncrossable(w.familyRiver("consecutive", 70)))

	var large []puzzle
	for _, size := range []int{50, 100, 200} {
		large = append(large, w.trickyRivers(size)...)
		large = append(large, w.familyRiver("random", size), w.familyRiver("consecutive", size).withFarthestLanding())
	}
	w.add(mostPerTest, large...)

	longestJumps := stones{0}
	for jump := range int64(w.maxSize - 1) {
		longestJumps = append(longestJumps, longestJumps.last()+jump+1)
	}
	w.add(4, longestJumps, w.justUncrossable(longestJumps), w.windingRiver(14, 6), w.windingRiver(3, 30))
	w.add(2, w.familyRiver("consecutive", w.maxSize).withFarthestLanding(), w.familyRiver("trap", w.maxSize))
	w.add(2, w.justUncrossable(w.familyRiver("fork", w.maxSize)), w.grownRiver(w.maxSize))
}

// allRiversUpTo lists every river whose last stone is at most at some position.
func allRiversUpTo(farthest int) (all []puzzle) {
	for set := 1; set < 1<<farthest; set++ {
		s := stones{0}
		for position := 1; position <= farthest; position++ {
			if set>>(position-1)&1 == 1 {
				s = append(s, int64(position))
			}
		}
		all = append(all, s)
	}
	return all
}

func (w *testWriter) familyRiver(family string, size int) stones {
	s, _ := river.Generate(build.Recipe{Family: family, Size: w.upTo(size), Seed: w.Uint64()}) // Every family has these sizes.
	return stones(s)
}

// trickyRivers picks from several the river in which the largest share of the states are dead ends. It adds a near miss.
func (w *testWriter) trickyRivers(size int) []puzzle {
	var best stones
	mostDeadEnds := -1
	for range 8 {
		s := w.grownRiver(size)
		solved := w.solve(s)
		if solved == nil {
			return nil
		}
		if percent := 100 * len(analyze.Traps(solved.graph)) / solved.graph.Order(); percent > mostDeadEnds {
			best, mostDeadEnds = s, percent
		}
	}
	return w.withNearMiss(best, func() puzzle {
		i := w.between(len(best)/2, len(best)-1)
		return best.shifted(i, max(int64(w.between(-2, 3)), best[i-1]+1-best[i]))
	})
}

// justUncrossable moves the last stone away until it is out of reach. It doubles its step, since each try builds a large graph.
func (w *testWriter) justUncrossable(s stones) stones {
	for step := int64(1); w.hasRoute(s) && s.last()+step <= farthestStone; step *= 2 {
		s = s.shifted(len(s)-1, step)
	}
	return s
}
