package answer

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/analyze/textbook"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var slideKind = &Kind{
	Name:    "slide",
	Summary: "Slide or Jump: cross a board at the least cost",
	Rules: `A board is a row of cells with costs. From a cell, slide to the next or jump over
it, and pay for every cell visited, the first and the last included. A vertex is
named by its cell's index from 0.`,
	Sample:     Sample{Input: "0 5 75 7 43 11", From: "2", To: "4", Answer: "--moves SJJ"},
	Extensions: textExtensions,
	Numbers:    "costs",
	Initials:   true,
	Subject:    study.Slide,

	verbKeys: map[string][]string{"solve": methodKeys},
	read: func(_ context.Context, _ *Request, text io.Reader) (inputs, error) {
		return inputsOf(slide.ReadEach(text))
	},
	write: func(p build.Puzzle) string { return textOfNumbers(p.(slide.Board)) },
	sheet: func(p build.Puzzle) *sheet { return sheetOfNumbers(numbersForm, p.(slide.Board)) },

	verdict: slideVerdict,
	bounds: func(p build.Puzzle, _ bool) (n, m int64, known bool) {
		n, m = analyze.SlideBounds(len(p.(slide.Board)))
		return n, m, true
	},
	methods: []method{
		{name: "recursive", unit: "call", solve: onPuzzle(textbook.SlideRecursive)},
		{name: "dp", unit: "iteration", hasTable: true, solve: onPuzzle(textbook.SlideDP)},
	},
}

func slideVerdict(reachable bool, cost string, moves int) Verdict {
	if !reachable {
		return noPath
	}
	verdict := Verdict{cost, "Cheapest cost " + cost}
	if moves != unknownMoves {
		verdict.Full += ", in " + words.Count(moves, "move")
	}
	return verdict
}
