package answer

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/explain"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/analyze/textbook"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var riverKind = &Kind{
	Name:    "river",
	Summary: "Cross the River: jump from stone to stone",
	Rules: `Stones lie at increasing positions from 0. The first jump is 1, and after a jump
of j the next is j+1 (longer), j (same) or j-1 (shorter). The goal is the last
stone. A vertex is named stone:jump.`,
	Sample:     Sample{Input: "0 1 3 5 6 8 12 17", From: "3:2", To: "8", Answer: `--route "0 1 3 5 8 12 17"`},
	Extensions: textExtensions,
	Numbers:    "positions",
	Subject:    study.River,

	inputKeys: []string{"cost"},
	verbKeys:  map[string][]string{"solve": methodKeys, "gen": {"unsolvable"}},
	read: func(_ context.Context, _ *Request, text io.Reader) (inputs, error) {
		return inputsOf(river.ReadEach(text))
	},
	write: func(p build.Puzzle) string { return textOfNumbers(p.(river.Stones)) },
	edits: class.RiverEdits,
	sheet: func(p build.Puzzle) *sheet { return sheetOfNumbers(stonesForm, p.(river.Stones)) },

	verdict: riverVerdict,
	explain: func(p build.Puzzle, g *graph.Graph) explain.Impasse { return explain.River(p.(river.Stones), g) },
	bounds: func(p build.Puzzle, _ bool) (n, m int64, known bool) {
		n, m = analyze.RiverBounds(len(p.(river.Stones)))
		return n, m, true
	},
	methods: []method{
		{name: "recursive", unit: "call", solve: onPuzzle(textbook.RiverRecursive)},
		{name: "memo", unit: "call", hasTable: true, solve: onPuzzle(textbook.RiverMemo)},
		{name: "sets", unit: "insertion", hasTable: true, solve: onPuzzle(textbook.RiverSets)},
	},
}

func riverVerdict(reachable bool, cost string, moves int) Verdict {
	switch {
	case !reachable:
		return Verdict{"False", "False: the last stone cannot be reached"}
	case moves == unknownMoves:
		return Verdict{"True", "True: the last stone can be reached"}
	}
	return Verdict{"True", "True: the last stone is reached in " + words.Count(moves, "jump") + atCost(cost, moves)}
}
