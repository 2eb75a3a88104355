package verify_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestTheFirstBrokenRuleIsNamed(t *testing.T) {
	worlds, _ := mario.Read(strings.NewReader("....\n.#..\nS..G\n####"))
	levels, _ := mario.Read(strings.NewReader(strings.Repeat("--X--\n", 5) + "XXXXX"))
	world, level, stones, board := worlds[0].Puzzle, levels[0].Puzzle, river.Stones{0, 1, 3, 5}, slide.Board{0, 1, 2}
	for _, c := range []struct {
		puzzle       build.Puzzle
		moves, route string
		step         int
		rule         string
	}{
		{world, "jump FALL forward", "", 0, ""},
		{world, "forward jump", "", 2, "jump needs 2,3 empty"},
		{world, "jump forward", "", 2, "forward needs a brick at 3,3"},
		{world, "fall", "", 1, "fall needs 2,1 empty"},
		{world, "forward forward forward forward", "", 4, "ends on the first goal"},
		{world, "", "2,2 3,2", 1, "begins at the start, 1,2"},
		{world, "", "1,2 3,2", 1, "one column right"},
		{world, "", "1,2 2,3", 1, "rises by exactly 2"},
		{world, "", "1,2 2,4 3,3", 2, "fall needs a brick at 3,2"},
		{level, "", "1,2 2,2 1,2", 2, "repeats no vertex"},
		{level, "", "1,2 3,7", 1, "5 above 1,2, but the jump height is 4"},
		{level, "", "1,2 4,2", 1, "no flight"},
		{level, "forward forward", "", 2, "3,2 is solid"},
		{stones, "same", "", 1, "a jump of 0"},
		{stones, "longer same", "", 2, "needs a stone at 2"},
		{stones, "", "0:0 1:1 3:3", 2, "is 2, not 3"},
		{stones, "", "0 3", 1, "the first jump is 1"},
		{board, "slide jump", "", 2, "needs cell 3"},
		{board, "", "0 1 0", 2, "one or two cells forward"},
	} {
		mark, answer := verify.Moves, c.moves
		if c.route != "" {
			mark, answer = verify.Route, c.route
		}
		v, err := mark(c.puzzle, testkit.Build(t, c.puzzle), strings.Fields(answer))
		if err != nil || v.Step != c.step || !strings.Contains(v.Rule, c.rule) {
			t.Errorf("%s: %+v, %v; want step %d and %q", answer, v, err, c.step, c.rule)
		}
	}
}

func TestGraphDifference(t *testing.T) {
	worlds, _ := mario.Read(strings.NewReader("S..G\n####"))
	answers, _ := dot.Read(strings.NewReader(`digraph { "(1, 2)" -> "2,2" -> "4,2" -> x; "2,2" -> "4,2"; "2,2" -> "2,2" }`))
	got := fmt.Sprint(verify.Graph(testkit.Build(t, worlds[0].Puzzle), answers[0].Puzzle))
	if want := "{[3,2] [x] [[2,2 3,2] [3,2 4,2]] [[2,2 4,2] [2,2 2,2] [4,2 x]] [] []}"; got != want {
		t.Errorf("got %s", got)
	}
}
