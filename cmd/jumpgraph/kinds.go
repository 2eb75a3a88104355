package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/study"
	"github.com/jumpgraph/jumpgraph/cmd/internal/textbook"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A kind is what sets one kind of input apart. Each verb is written once, over these.
// Fields that do not apply are left zero.
type kind struct {
	name, summary, rules string
	// For the help: an input, two of its vertices in the order of a route, and an answer to verify.
	sample, sampleFrom, sampleTo, sampleAnswer string

	takesNumbers bool     // as arguments
	extensions   []string // of the files to read in a folder
	hasMarks     bool     // --start and --goal
	hasPrices    bool     // --cost
	addFlags     func(*cobra.Command, *call)
	read         func(*call, io.Reader) ([]input, error)
	// review makes notes on a graph that was just built.
	review func(*task, *graph.Graph)

	// verdict words a solution, in brief and in full.
	verdict func(reachable bool, cost int64, moves int) (brief, full string)
	// letters shows moves by their initials, as in SJJ.
	letters bool
	// bounds returns the most vertices and edges that a puzzle of this size can have.
	bounds func(build.Puzzle) (n, m int64, known bool)

	methods []method
	subject *study.Subject
	// write is the inverse of read, for what the subject generates.
	write func(io.Writer, build.Puzzle) error
}

var kinds = []*kind{riverKind, slideKind, marioKind, dotKind}

// unknownMoves stands for the number of moves, in the verdict of a method that finds no route.
const unknownMoves = -1

type input = build.Input[build.Puzzle]

// inputsOf forgets which kind of puzzle a reader returned.
func inputsOf[P build.Puzzle](read []build.Input[P], err error) ([]input, error) {
	inputs := make([]input, len(read))
	for i, in := range read {
		inputs[i] = input{Puzzle: in.Puzzle, Line: in.Line, Judge: in.Judge, Notes: in.Notes, Err: in.Err}
	}
	return inputs, err
}

// A method is a textbook's way to solve a puzzle without its graph.
type method struct {
	name, unit string
	hasTable   bool
	solve      func(context.Context, build.Puzzle, build.Options) (textbook.Result, error)
}

func methodOf[P build.Puzzle](name, unit string, hasTable bool, solve func(context.Context, P, build.Options) (textbook.Result, error)) method {
	return method{name, unit, hasTable, func(ctx context.Context, p build.Puzzle, options build.Options) (textbook.Result, error) {
		return solve(ctx, p.(P), options)
	}}
}
