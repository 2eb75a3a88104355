package kind

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/largest"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/analyze/textbook"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// River is Cross the River.
type River struct{ Pricing }

var aboutRiver = About{
	Name:    "river",
	Summary: "Cross the River: jump from stone to stone",
	Rules: `Stones lie at increasing positions from 0. The first jump is 1, and after a jump
of j the next is j+1 (longer), j (same) or j-1 (shorter). The goal is the last
stone. A vertex is named stone:jump.`,
	Sample:     Sample{Input: "0 1 3 5 6 8 12 17", From: "3:2", To: "8", Answer: `--route "0 1 3 5 8 12 17"`},
	Extensions: textExtensions,
	Numbers:    "positions",
}

func (*River) About() *About { return &aboutRiver }

func (*River) Read(_ context.Context, text io.Reader) (Inputs, error) {
	count, rivers, err := river.ReadEach(text)
	return inputsOf(count, rivers, nil), err
}

// Bounds implements [Bounder].
func (*River) Bounds(p build.Puzzle, _ bool) (n, m int64, known bool) {
	n, m = analyze.RiverBounds(len(p.(river.Stones)))
	return n, m, true
}

// Largest implements [Maximizer].
func (*River) Largest(ctx context.Context, options largest.Options, _ build.Options) (*largest.Result, error) {
	return largest.River(ctx, options)
}

// Problem implements [Judged].
func (*River) Problem() *judge.Problem { return judge.River() }

// Families implements [Generator].
func (*River) Families() *Families {
	text := func(p build.Puzzle) string { return textOfNumbers(p.(river.Stones)) }
	return &Families{study.River, text, class.RiverEdits}
}

// Methods implements [Textbook].
func (*River) Methods() []Method {
	return []Method{
		{Name: "recursive", Unit: "call", Solve: onPuzzle(textbook.RiverRecursive)},
		{Name: "memo", Unit: "call", HasTable: true, Solve: onPuzzle(textbook.RiverMemo)},
		{Name: "sets", Unit: "insertion", HasTable: true, Solve: onPuzzle(textbook.RiverSets)},
	}
}

// Verdict implements [Worder].
func (*River) Verdict(reachable bool, cost string, moves int) Verdict {
	switch {
	case !reachable:
		return Verdict{"False", "False: the last stone cannot be reached"}
	case moves == UnknownMoves:
		return Verdict{"True", "True: the last stone can be reached"}
	}
	return Verdict{"True", "True: the last stone is reached in " + words.Count(moves, "jump") + atCost(cost, moves)}
}
