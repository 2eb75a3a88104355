package judge

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestClauseWorldsHaveEveryRouteOfTwoMoves(t *testing.T) {
	for seed := range uint64(10) {
		w := &testWriter{Rand: rand.New(rand.NewPCG(seed, 0)), ctx: t.Context(), problem: Mario(), maxSize: 100}
		routes := map[string]bool{}
		for _, p := range w.clauseWorlds() {
			routes[w.movesOf(p)] = true
		}
		const pairsOfMoves, noRoute = 3 * 3, 1
		if len(routes) != pairsOfMoves+noRoute {
			t.Errorf("seed %d gives only %v", seed, routes)
		}
	}
}

func TestWhichLinesAreRight(t *testing.T) {
	for _, c := range []struct {
		problem      *Problem
		puzzle       puzzle
		right, wrong []string
	}{
		{River(), stones{0, 1}, []string{"True", "\uFEFFtrue \r\n\r\n", "YES", "1", "path  found"}, []string{"", "False", "Tru", "True True", "N? True", "True\nTrue"}},
		{River(), stones{0, 2}, []string{"False", "no", "0", "No path"}, []string{"True", "None", "-1"}},
		{Slide(), board{0, 1, 1, 0}, []string{"1", "1.0", "1 SJ", "1\tjs"}, []string{"2", "1.5", "1e0", "1 SSS", "1 S", "1 JJ", "1 1", "1 yes", "1 no path", "SJ", "True"}},
		{Slide(), board{0, 0}, []string{"0", "0 S"}, []string{"no", "False"}},
	} {
		s, err := c.problem.solve(t.Context(), c.puzzle)
		if err != nil {
			t.Fatal(err)
		}
		for i, output := range slices.Concat(c.right, c.wrong) {
			if faults := checkLines(Test{s}, Run{Output: output}); (faults == nil) != (i < len(c.right)) {
				t.Errorf("%q for %v has the faults %v", output, c.puzzle, faults)
			}
		}
	}
}
