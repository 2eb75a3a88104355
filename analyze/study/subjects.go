package study

import (
	"context"
	"math/big"
	"strconv"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/textbook"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
)

// A Subject is a kind of puzzle whose inputs can be generated. [Mario], [River] and
// [Slide] are ready to use. For your own, only Families and Generate are required.
type Subject struct {
	// Title names the puzzle.
	Title string
	// Unit says what its size counts.
	Unit string
	// Families are the kinds of input. The first is the default.
	Families []build.Family
	// Generate makes one input.
	Generate func(build.Recipe) (build.Puzzle, error)
	// DensityFamily names the family that uses a recipe's density, if one does.
	DensityFamily string
	// BoundedFamily names a family whose mean n and m are proved to stay below a constant, if there is one.
	BoundedFamily string
	// ExerciseFamily names the family that is meant for exercises, if one is. It is studied only on request.
	ExerciseFamily string
	// Sizes are studied if a plan has none.
	Sizes []int
	// MaxSize is the largest size for which the operation counts are quick to find.
	MaxSize int
	// Moves are the kinds of move, in the order in which to show them.
	Moves []string
	// Bounds returns the most vertices and edges that a puzzle of some size can have.
	Bounds func(size int) (n, m int64)
	// Methods are the textbook methods whose operations are counted. The first is the recursion.
	Methods []Method

	operations func(context.Context, build.Puzzle, build.Options) (Operations, error)
}

// A Method is one of the counts in [Operations].
type Method struct {
	Name  string
	Count func(Point) string // in decimal
}

var recursion = Method{"recursive_calls", func(p Point) string { return p.RecursiveCalls }}

// IsPredicted reports whether a point's count comes from a recurrence, and not from running the method.
func (m Method) IsPredicted(p Point) bool { return m.Name == recursion.Name && p.FromRecurrence() }

// These are the puzzles that come with jumpgraph.
var (
	Mario = &Subject{
		Families:       mario.Families(),
		Generate:       func(r build.Recipe) (build.Puzzle, error) { return mario.Generate(r) },
		DensityFamily:  "random",
		BoundedFamily:  "random",
		ExerciseFamily: "exercise",
		Sizes:          []int{10, 20, 50, 100, 200, 500},
		MaxSize:        5_000,
		Title:          "Super Mario Run",
		Unit:           "side of the world, k",
		Moves:          []string{"forward", "jump", "fall"},
		Bounds:         func(k int) (n, m int64) { return analyze.MarioBounds(k, k) },
	}
	River = &Subject{
		Families:       river.Families(),
		Generate:       func(r build.Recipe) (build.Puzzle, error) { return river.Generate(r) },
		ExerciseFamily: "exercise",
		Sizes:          []int{10, 20, 50, 100, 200, 500, 1000},
		MaxSize:        10_000,
		Title:          "Cross the River",
		Unit:           "stones, N",
		Moves:          []string{"longer", "same", "shorter"},
		Bounds:         analyze.RiverBounds,
		operations:     riverOperations,
		Methods: []Method{
			recursion,
			{"memo_calls", func(p Point) string { return decimal(*p.MemoCalls) }},
			{"set_insertions", func(p Point) string { return decimal(*p.SetInsertions) }},
		},
	}
	Slide = &Subject{
		Families:   slide.Families(),
		Generate:   func(r build.Recipe) (build.Puzzle, error) { return slide.Generate(r) },
		Sizes:      []int{5, 6, 10, 15, 20, 25, 30, 35, 40, 50, 75, 100},
		MaxSize:    100_000,
		Title:      "Slide or Jump",
		Unit:       "cells",
		Moves:      []string{"jump", "slide"},
		Bounds:     analyze.SlideBounds,
		operations: slideOperations,
		Methods: []Method{
			recursion,
			{"dp_iterations", func(p Point) string { return decimal(*p.DPIterations) }},
		},
	}
)

func decimal(count int64) string { return strconv.FormatInt(count, 10) }

// countCalls runs a recursion if that is quick, and otherwise takes the calls that its recurrence gives.
func countCalls(predicted *big.Int, run func() (textbook.Result, error)) (Operations, error) {
	const quick = 20_000_000
	if predicted.Cmp(big.NewInt(quick)) > 0 {
		return Operations{RecursiveCalls: predicted.String(), CallsCounted: new(false)}, nil
	}
	result, err := run()
	return Operations{RecursiveCalls: decimal(result.Operations), CallsCounted: new(true)}, err
}

func slideOperations(ctx context.Context, puzzle build.Puzzle, options build.Options) (Operations, error) {
	board := puzzle.(slide.Board)
	dp, err := textbook.SlideDP(ctx, board, options)
	if err != nil {
		return Operations{}, err
	}
	recurse := func() (textbook.Result, error) { return textbook.SlideRecursive(ctx, board, options) }
	o, err := countCalls(textbook.SlideCalls(len(board)), recurse)
	o.DPIterations = &dp.Operations
	return o, err
}

func riverOperations(ctx context.Context, puzzle build.Puzzle, options build.Options) (Operations, error) {
	stones := puzzle.(river.Stones)
	memo, err := textbook.RiverMemo(ctx, stones, options)
	if err != nil {
		return Operations{}, err
	}
	sets, err := textbook.RiverSets(ctx, stones, options)
	if err != nil {
		return Operations{}, err
	}
	predicted, err := textbook.RiverCalls(ctx, stones, options)
	if err != nil {
		return Operations{}, err
	}
	recurse := func() (textbook.Result, error) { return textbook.RiverRecursive(ctx, stones, options) }
	o, err := countCalls(predicted, recurse)
	o.MemoCalls = new(memo.Operations)
	o.SetInsertions = new(sets.Operations)
	return o, err
}
