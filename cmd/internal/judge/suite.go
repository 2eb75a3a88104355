package judge

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A Suite is the tests of a problem, the small ones first. Any number of goroutines may use it.
type Suite struct {
	Tests   []Test
	problem *Problem
}

// A Test is the puzzles of one run.
type Test []*solution

// mostPerTest is the largest T.
const mostPerTest = 10

// Input is what the program reads.
func (t Test) Input() string {
	var text strings.Builder
	fmt.Fprintln(&text, len(t))
	for _, s := range t {
		text.WriteString(s.text())
	}
	return text.String()
}

// Output is what it should print.
func (t Test) Output() string {
	var text strings.Builder
	for _, s := range t {
		fmt.Fprintln(&text, s.answer())
	}
	return text.String()
}

// NewSuite makes the tests. The same arguments always give the same ones.
func (p *Problem) NewSuite(ctx context.Context, seed uint64, maxSize int) (*Suite, error) {
	if maxSize < 2 || maxSize > p.MaxSize {
		return nil, fmt.Errorf("--max-size is %d, but must be from 2 to %d", maxSize, p.MaxSize)
	}
	w := &testWriter{Rand: rand.New(rand.NewPCG(seed, 0)), ctx: ctx, problem: p, maxSize: maxSize, isUsed: map[string]bool{}}
	p.addTests(w)
	if w.err != nil {
		return nil, w.err
	}
	return &Suite{w.tests, p}, nil
}

// A testWriter collects tests. It keeps its first error and then does nothing more, so its callers need not check.
type testWriter struct {
	*rand.Rand
	ctx     context.Context
	problem *Problem
	maxSize int
	isUsed  map[string]bool
	tests   []Test
	err     error
}

// between returns a random number that may be either end.
func (w *testWriter) between(low, high int) int { return low + w.IntN(high-low+1) }

// upTo returns a size, or less if that is the limit.
func (w *testWriter) upTo(size int) int { return min(size, w.maxSize) }

// solve returns nil after an error.
func (w *testWriter) solve(p puzzle) *solution {
	if w.err != nil {
		return nil
	}
	s, err := w.problem.solve(w.ctx, p)
	if err != nil {
		w.err = fmt.Errorf("the rules give no answer for a test of size %d: %w", p.size(), err)
	}
	return s
}

func (w *testWriter) hasRoute(p puzzle) bool {
	s := w.solve(p)
	return s != nil && s.route != nil
}

// withNearMiss adds to a puzzle that has a route a twin that has none, if some tries of change find one.
// A program must get both right, so it cannot get by with a rule that is too strict or too loose.
func (w *testWriter) withNearMiss(p puzzle, change func() puzzle) []puzzle {
	const tries = 30
	if !w.hasRoute(p) {
		return []puzzle{p}
	}
	for range tries {
		if twin := change(); !w.hasRoute(twin) {
			return []puzzle{p, twin}
		}
	}
	return []puzzle{p}
}

// add makes tests of some puzzles, perTest at a time. It skips those that are too large, or already in a test.
func (w *testWriter) add(perTest int, puzzles ...puzzle) {
	var solutions []*solution
	for _, p := range puzzles {
		if p.size() <= w.maxSize && !w.isUsed[p.text()] {
			w.isUsed[p.text()] = true
			solutions = append(solutions, w.solve(p))
		}
	}
	for test := range slices.Chunk(solutions, perTest) {
		// What one puzzle leaves behind may harm only a larger one, or only a smaller one.
		w.Shuffle(len(test), func(i, j int) { test[i], test[j] = test[j], test[i] })
		w.tests = append(w.tests, test)
	}
}
