package river

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/gen"
)

// fork has the pattern of the largest rivers that a search finds. It tries some proportions near the best ones,
// which are a run-up of 0.5·N^(2/3) jumps, about half as many more after the fork, and a spacing of 0.9·N^(1/3).
func fork(recipe build.Recipe, _ gen.Source) Stones {
	root := 1 // ten times the cube root of the size, rounded up
	for root*root*root < 1000*recipe.Size {
		root++
	}
	stride := 1
	if recipe.Size > 1000 { // Each try costs more, so there are fewer.
		stride = 2
	}
	best := newRecord(recipe.Size)
	for i := 0; i < 5; i += stride {
		for j := 0; j < 5; j += stride {
			for k := 0; k < 5; k += stride {
				runUp, further, spacing := root*root*(42+4*i)/10_000, root*root*(16+4*j)/10_000, root*(6+k+k/2)/100
				best.try(forkedLanes(runUp, max(further, 1), max(spacing, 1)))
			}
		}
	}
	return best.stones
}

// forkedLanes speeds up for some jumps, and then forks. One branch speeds up further, and the other slows down.
// At every spacing-th speed, a lane leaves its branch, and keeps that speed to the end of the faster branch.
// These lanes are shorter than those that leave the run-up itself, so they need fewer stones.
func forkedLanes(runUp, further, spacing int) Stones {
	fastest := runUp + further
	end := triangular(fastest)
	var s Stones
	addLane := func(at int64, speed int) {
		for at += int64(speed); at < end && (fastest-speed)%spacing == 0; at += int64(speed) {
			s = append(s, at)
		}
	}
	for speed := range fastest + 1 {
		s = append(s, triangular(speed))
	}
	for speed := max(runUp, 1); speed < fastest; speed++ {
		addLane(triangular(speed), speed)
	}
	at := triangular(runUp)
	for speed := runUp - 1; speed >= 1 && at+int64(speed) < end; speed-- {
		at += int64(speed)
		s = append(s, at)
		addLane(at, speed)
	}
	slices.Sort(s)
	return slices.Compact(s)
}

// triangular returns where the jumps 1, 2, …, i end.
func triangular(i int) int64 { return int64(i) * int64(i+1) / 2 }
