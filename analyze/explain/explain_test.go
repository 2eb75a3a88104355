package explain_test

import (
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze/explain"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestWhyAWorldHasNoRoute(t *testing.T) {
	for input, want := range map[string]string{
		"...\n#..\nS.G\n#.#":               "from 1,2: forward needs a brick at 2,1; jump needs 1,3 empty; fall needs a brick below 2,1",
		"G.S.\n####":                       "the goal 1,2 is not right of the start, and every move goes right",
		"..G\nS..\n###":                    "the goal 3,3 is in mid-air, and every move ends on a brick",
		"..G\n..#\n...\n...\nS..\n###":     "from 2,2, the nearest to the goal 3,6: a jump rises by exactly 2, and so not from 2,2 to 3,6",
		strings.Repeat("-X-\n", 5) + "XXX": "from 1,2: forward: 2,2 is solid; the next foothold is 2,7, and 2,7 is 5 above 1,2, but the jump height is 4",
	} {
		worlds, err := mario.Read(strings.NewReader(input))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(explain.NoRoute(worlds[0].Puzzle, testkit.Build(t, worlds[0].Puzzle)).Reasons, "|"); got != want {
			t.Errorf("%q: %s", input, got)
		}
	}
}

func TestARouteNeedsNoExplanation(t *testing.T) {
	stones := river.Stones{0, 1, 3}
	if got := explain.NoRoute(stones, testkit.Build(t, stones)); got.Summary != "" {
		t.Errorf("got %v", got)
	}
}
