package verify

import (
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
)

func TestAClaimedCostCanBeNegative(t *testing.T) {
	digraphs, err := dot.Read(strings.NewReader(`digraph { a [start=true]; b [goal=true]; a -> b [kind=run, cost=-2.5] }`))
	if err != nil {
		t.Fatal(err)
	}
	g, err := digraphs[0].Puzzle.Build(t.Context(), build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	grader := Grader{puzzle: digraphs[0].Puzzle, graph: g}
	for typed, want := range map[string]string{
		"-2.5": "-2.5", "−02.50": "-2.5", "-0.0": "0", "the cost is -2.5": "-2.5", "-2.5 run": "-2.5", "-2.5: a b": "-2.5",
		"run (-2.5)": "-2.5", "Yes, -2.5": "-2.5", "True -2.5 run": "-2.5", "Yes - 2.5": "2.5", "Yes-2.5": "2.5", "Yes - -2.5": "-2.5",
	} {
		if got := grader.claimOf(Answer{Typed: typed}).cost; got != want {
			t.Errorf("%q claims the cost %q, want %q", typed, got, want)
		}
	}
}
