package main

import (
	"fmt"
	"io"
	"strconv"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/cmd/internal/study"
	"github.com/jumpgraph/jumpgraph/cmd/internal/textbook"
)

var textExtensions = []string{".txt", ".csv", ".tsv", ".json", ".in", ".lvl"}

var riverKind = &kind{
	name:    "river",
	summary: "Cross the River: jump from stone to stone",
	rules: `Stones lie at increasing positions from 0. The first jump is 1, and after a jump
of j the next is j+1 (longer), j (same) or j-1 (shorter). The goal is the last
stone. A vertex is named stone:jump.

INPUT is files or folders, - or nothing for standard input, or the positions themselves.`,
	sample: "0 1 3 5 6 8 12 17", sampleFrom: "3:2", sampleTo: "8", sampleAnswer: `--route "0 1 3 5 8 12 17"`,

	takesNumbers: true,
	extensions:   textExtensions,
	hasPrices:    true,
	read:         func(_ *call, r io.Reader) ([]input, error) { return inputsOf(river.Read(r)) },

	verdict: func(reachable bool, cost int64, moves int) (brief, full string) {
		switch {
		case !reachable:
			return "False", "False: the last stone cannot be reached"
		case moves == unknownMoves:
			return "True", "True: the last stone can be reached"
		}
		return "True", "True: the last stone is reached in " + count(moves, "jump") + atCost(cost, moves)
	},
	bounds: func(p build.Puzzle) (n, m int64, known bool) {
		n, m = analyze.RiverBounds(len(p.(river.Stones)))
		return n, m, true
	},

	methods: []method{
		methodOf("recursive", "call", false, textbook.RiverRecursive),
		methodOf("memo", "call", true, textbook.RiverMemo),
		methodOf("sets", "insertion", true, textbook.RiverSets),
	},
	subject: study.River,
	write:   func(w io.Writer, p build.Puzzle) error { return writeNumbers(w, p.(river.Stones)) },
}

var slideKind = &kind{
	name:    "slide",
	summary: "Slide or Jump: cross a board at the least cost",
	rules: `A board is a row of cells with costs. From a cell, slide to the next or jump over
it, and pay for every cell visited, the first and the last included. A vertex is
named by its cell's index from 0.

INPUT is files or folders, - or nothing for standard input, or the costs themselves.`,
	sample: "0 5 75 7 43 11", sampleFrom: "2", sampleTo: "4", sampleAnswer: "--moves SJJ",

	takesNumbers: true,
	extensions:   textExtensions,
	read:         func(_ *call, r io.Reader) ([]input, error) { return inputsOf(slide.Read(r)) },

	verdict: func(reachable bool, cost int64, moves int) (brief, full string) {
		if !reachable {
			return "No path", "No path"
		}
		return fmt.Sprint(cost), fmt.Sprintf("Cheapest cost %d, in %s", cost, count(moves, "move"))
	},
	letters: true,
	bounds: func(p build.Puzzle) (n, m int64, known bool) {
		n, m = analyze.SlideBounds(len(p.(slide.Board)))
		return n, m, true
	},

	methods: []method{
		methodOf("recursive", "call", false, textbook.SlideRecursive),
		methodOf("dp", "iteration", true, textbook.SlideDP),
	},
	subject: study.Slide,
	write:   func(w io.Writer, p build.Puzzle) error { return writeNumbers(w, p.(slide.Board)) },
}

func writeNumbers(w io.Writer, numbers []int64) error {
	var line []byte
	for _, number := range numbers {
		line = append(strconv.AppendInt(line, number, 10), ' ')
	}
	line[len(line)-1] = '\n'
	_, err := w.Write(line)
	return err
}
