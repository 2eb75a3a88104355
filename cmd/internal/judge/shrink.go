package judge

import (
	"context"
	"iter"
	"slices"
	"time"
)

// The search for a smaller input ends when it has used up either of these.
const (
	mostRuns = 300
	mostTime = 6 * time.Second
)

// A shrinker makes a failing input smaller for as long as the program still fails in the same way.
type shrinker struct {
	*Problem
	program Program
	check   checker
	// passes has the inputs that were run, and whether the program got them right.
	passes  map[string]bool
	isSpent bool
}

func (s *shrinker) counterexample(ctx context.Context, f failure) *Counterexample {
	ctx, cancel := context.WithTimeout(ctx, mostTime)
	defer cancel()
	s.passes = map[string]bool{}
	if f.verdict != TimeLimit {
		f = s.shrink(ctx, f)
	}
	passesAlone := s.passes[Test{f.test[f.puzzle]}.Input()]
	return f.describe(passesAlone)
}

// shrink goes on where it was after each success, because the candidates before that will mostly pass again.
// It is done when a search from the beginning finds nothing.
func (s *shrinker) shrink(ctx context.Context, f failure) failure {
	for skip := 0; !s.isSpent; {
		smaller, position, found := s.search(ctx, f, skip)
		switch {
		case found:
			f, skip = smaller, position
		case skip == 0:
			return f
		default:
			skip = 0
		}
	}
	return f
}

// search returns the first candidate that fails, and its position among the candidates.
func (s *shrinker) search(ctx context.Context, f failure, skip int) (_ failure, position int, found bool) {
	for candidate := range f.candidates() {
		if position >= skip {
			if smaller, fails := s.try(ctx, f, candidate); fails {
				return smaller, position, true
			}
		}
		if s.isSpent {
			break
		}
		position++
	}
	return f, 0, false
}

// candidates lists smaller inputs: fewer puzzles, and then simpler ones.
func (f failure) candidates() iter.Seq[[]puzzle] {
	var all []puzzle
	for _, s := range f.test {
		all = append(all, s.puzzle)
	}
	return func(yield func([]puzzle) bool) {
		if len(all) > 1 && !yield(all[f.puzzle:f.puzzle+1]) {
			return
		}
		for first, end := range cuts(0, len(all)) {
			if end-first < len(all) && !yield(slices.Concat(all[:first], all[end:])) {
				return
			}
		}
		for i, p := range all {
			for simpler := range p.smaller() {
				if !yield(slices.Concat(all[:i], []puzzle{simpler}, all[i+1:])) {
					return
				}
			}
		}
	}
}

// try runs the program on some puzzles, and reports whether it fails as it did before.
func (s *shrinker) try(ctx context.Context, before failure, puzzles []puzzle) (_ failure, fails bool) {
	var test Test
	for _, p := range puzzles {
		solved, err := s.solve(ctx, p)
		if err != nil { // A rule file may reject some inputs.
			s.isSpent = ctx.Err() != nil
			return before, false
		}
		test = append(test, solved)
	}
	input := test.Input()
	if _, wasRun := s.passes[input]; wasRun {
		return before, false
	}
	run, err := s.program(ctx, input)
	s.isSpent = err != nil || len(s.passes) == mostRuns-1
	if err != nil {
		return before, false
	}
	faults := s.check(test, run)
	s.passes[input] = len(faults) == 0
	for _, f := range faults {
		if f.verdict == before.verdict && f.method == before.method {
			return failure{test, run, f}, true
		}
	}
	return before, false
}

// cuts lists parts of a range that could be left out, the longest first. Each is a first index and an end.
func cuts(first, end int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for length := 512; length > 0; length /= 2 {
			for to := end; to-length >= first; to -= max(length/2, 1) {
				if !yield(to-length, to) {
					return
				}
			}
		}
	}
}

// lower lists numbers from least up to below a number, which are easier to read than it is.
func lower(number, least int64) []int64 {
	power := int64(1)
	for power*10 <= number {
		power *= 10
	}
	numbers := []int64{least, least + 1, power / 10, power, number / power / 2 * power, number / power * power}
	if number%power == 0 {
		numbers = append(numbers, number-power)
	}
	slices.Sort(numbers)
	return slices.DeleteFunc(slices.Compact(numbers), func(n int64) bool { return n < least || n >= number })
}
