package river

import (
	"context"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/gen"
)

var generators = gen.Table[Stones]{
	{Make: random, Family: build.Family{
		Name: "random", About: "a way across plus extra stones; half of these rivers have no route", MinSize: 1, MaxSize: 1_000_000, Random: true}},
	{Make: consecutive, Family: build.Family{
		Name: "consecutive", About: "0, 1, 2, …: about N^1.5 states", MinSize: 1, MaxSize: 10_000_000}},
	{Make: lanes, Family: build.Family{
		Name: "lanes", About: "many speeds at once: about N^(5/3) states", MinSize: 1, MaxSize: 20_000}},
	{Make: fork, Family: build.Family{
		Name: "fork", About: "like lanes, but with a fifth more states", MinSize: 1, MaxSize: 20_000}},
	{Make: trap, Family: build.Family{
		Name: "trap", About: "0, 1, 2, … and one stone out of reach: plain recursion takes exponential time", MinSize: 2, MaxSize: 10_000_000}},
	{Make: exercise, Family: build.Family{
		Name: "exercise", About: "a way across, plus other stones that a jump can land on", MinSize: 2, MaxSize: 10_000, Random: true}},
}

// Families lists the rivers that [Generate] makes.
func Families() []build.Family { return generators.Families() }

// Generate makes a river.
func Generate(recipe build.Recipe) (Stones, error) { return generators.Generate(recipe) }

func consecutive(recipe build.Recipe, _ gen.Source) Stones { return Stones{0}.continued(recipe.Size) }

// continued adds consecutive stones until the river has this size.
func (s Stones) continued(size int) Stones {
	for len(s) < size {
		s = append(s, s[len(s)-1]+1)
	}
	return s
}

func trap(recipe build.Recipe, _ gen.Source) Stones {
	return append(Stones{0}.continued(recipe.Size-1), 1_000_000_000)
}

func random(recipe build.Recipe, source gen.Source) Stones {
	const longest = 9
	s := Stones{0}
	for jump := 1; len(s) < recipe.Size; {
		from := s[len(s)-1]
		// A decoy lies short of where the jump lands.
		if jump > 1 && len(s)+1 < recipe.Size && source.Chance(0.6) {
			s = append(s, from+int64(source.Between(1, jump-1)))
		}
		s = append(s, from+int64(jump))
		jump += source.Between(-1, 1)
		jump = min(max(jump, 2), longest)
	}
	if len(s) > 1 && source.Chance(0.5) {
		// Widen a gap near the end to just more than any jump before it allows.
		cut := source.Between(max(2*len(s)/3, 1), len(s)-1)
		tooFar := int64(s[:cut].states().numbering().longestJump()) + 2
		widen := max(tooFar-(s[cut]-s[cut-1]), 0)
		for i := cut; i < len(s); i++ {
			s[i] += widen
		}
	}
	return s
}

// exercise lays a way across, and beside it stones on which another jump would land. The seed
// decides how many. The fewer they are, the fewer routes there are.
func exercise(recipe build.Recipe, source gen.Source) Stones {
	const shortest, longest = 2, 12
	decoyChance := []float64{0.15, 0.4, 0.7, 0.9}[source.Between(0, 3)]
	s := Stones{0, 1}
	for from, jump := int64(1), 1; len(s) < recipe.Size; {
		decoy := from + int64(jump+source.Between(-1, 1))
		// He speeds up more often than he slows down.
		jump = min(max(jump+min(source.Between(-1, 2), 1), shortest), longest)
		from += int64(jump)
		if !slices.Contains(s, from) {
			s = append(s, from)
		}
		// The last stone must end the way, so there has to be room for one after a decoy.
		if decoy != from && !slices.Contains(s, decoy) && len(s)+1 < recipe.Size && source.Chance(decoyChance) {
			s = append(s, decoy)
		}
	}
	slices.Sort(s)
	return s
}

// states is findStates without a limit, which the sizes of the families make safe.
func (s Stones) states() *states {
	st, _ := s.findStates(context.Background(), build.Options{MaxNodes: math.MaxInt})
	return st
}

// lanes searches for the run-up and the spacing that give the most states. The
// best lie near 0.6·N^(2/3) and 1.4·N^(1/3).
func lanes(recipe build.Recipe, _ gen.Source) Stones {
	root := 1 // the cube root of the size, rounded up
	for root*root*root < recipe.Size {
		root++
	}
	runUpStep, spacingStep := 1, 1
	if recipe.Size > 1000 { // Each try costs more, so there are fewer.
		runUpStep = root * root / 10
		spacingStep = root / 3
	}
	best := newRecord(recipe.Size)
	for runUp := root * root / 2; runUp <= root*root*3/4; runUp += runUpStep {
		for spacing := root; spacing <= root*7/4; spacing += spacingStep {
			best.try(runUpWithLanes(runUp, spacing))
		}
	}
	return best.stones
}

// A record is the river of one size that has the most states so far.
type record struct {
	stones Stones
	states int
}

func newRecord(size int) record {
	s := Stones{0}.continued(size)
	return record{s, s.states().order()}
}

// try continues a beginning to the size of the record, and keeps the river if it has more states.
func (r *record) try(beginning Stones) {
	size := len(r.stones)
	if len(beginning) > size {
		return
	}
	s := beginning.continued(size)
	if states := s.states().order(); states > r.states {
		*r = record{s, states}
	}
}

// runUpWithLanes speeds up over the triangular numbers, and at every spacing-th
// speed lays a lane that keeps that speed to the end of the run-up.
func runUpWithLanes(runUp, spacing int) Stones {
	var s Stones
	for i := range runUp + 1 {
		s = append(s, triangular(i))
	}
	for speed := runUp - spacing; speed >= spacing; speed -= spacing {
		for at := triangular(speed); at < triangular(runUp); at += int64(speed) {
			s = append(s, at)
		}
	}
	slices.Sort(s)
	return slices.Compact(s)
}
