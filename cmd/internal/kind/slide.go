package kind

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/largest"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/analyze/textbook"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Slide is Slide or Jump. It has no options.
type Slide struct{}

var aboutSlide = About{
	Name:    "slide",
	Summary: "Slide or Jump: cross a board at the least cost",
	Rules: `A board is a row of cells with costs. From a cell, you slide to the next cell or jump
over it. You pay for every cell that you visit, including the first and the last.
The cells are numbered from 0.`,
	Sample:     Sample{Input: "0 5 75 7 43 11", From: "2", To: "4", Answer: "--moves SJJ"},
	Extensions: textExtensions,
	Numbers:    "costs",
	Initials:   true,
}

func (*Slide) About() *About { return &aboutSlide }

func (*Slide) Read(_ context.Context, text io.Reader) (Inputs, error) {
	count, boards, err := slide.ReadEach(text)
	return inputsOf(count, boards, nil), err
}

// Bounds implements [Bounder].
func (*Slide) Bounds(p build.Puzzle, _ bool) (n, m int64, known bool) {
	n, m = analyze.SlideBounds(len(p.(slide.Board)))
	return n, m, true
}

// Largest implements [Maximizer].
func (*Slide) Largest(ctx context.Context, options largest.Options, _ build.Options) (*largest.Result, error) {
	return largest.Slide(ctx, options)
}

// Problem implements [Judged].
func (*Slide) Problem() *judge.Problem { return judge.Slide() }

// Families implements [Generator].
func (*Slide) Families() *Families {
	return &Families{Subject: study.Slide, Text: func(p build.Puzzle) string { return textOfNumbers(p.(slide.Board)) }}
}

// Methods implements [Textbook].
func (*Slide) Methods() []Method {
	return []Method{
		{Name: "recursive", Unit: "call", Solve: onPuzzle(textbook.SlideRecursive)},
		{Name: "dp", Unit: "iteration", HasTable: true, Solve: onPuzzle(textbook.SlideDP)},
	}
}

// Verdict implements [Worder].
func (*Slide) Verdict(reachable bool, cost string, moves int) Verdict {
	if !reachable {
		return noPath
	}
	verdict := Verdict{cost, "Cheapest cost " + cost}
	if moves != UnknownMoves {
		verdict.Full += ", in " + words.Count(moves, "move")
	}
	return verdict
}
