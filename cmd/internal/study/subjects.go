package study

import (
	"context"
	"math/big"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/cmd/internal/textbook"
)

// A Subject is a puzzle whose inputs can be generated.
type Subject struct {
	Families     []build.Family
	Generate     func(build.Recipe) (build.Puzzle, error)
	DefaultSizes string
	// MaxSize is lower than the generators' where the methods' counts grow too long.
	MaxSize int

	title, unit string
	moves       []string
	bounds      func(size int) (n, m int64)
	operations  func(context.Context, build.Recipe, build.Options) (Operations, error)
	// methods are the columns that operations fills.
	methods []method
}

type method struct {
	name  string
	count func(Point) string // in decimal
}

var (
	Mario = &Subject{
		Families:     mario.Families(),
		Generate:     func(r build.Recipe) (build.Puzzle, error) { return mario.Generate(r) },
		DefaultSizes: "10,20,50,100,200,500",
		MaxSize:      5_000,
		title:        "Super Mario Run", unit: "side of the world, k",
		moves:  []string{"forward", "jump", "fall"},
		bounds: func(k int) (n, m int64) { return analyze.MarioBounds(k, k) },
	}
	River = &Subject{
		Families:     river.Families(),
		Generate:     func(r build.Recipe) (build.Puzzle, error) { return river.Generate(r) },
		DefaultSizes: "10,20,50,100,200,500,1000",
		MaxSize:      10_000,
		title:        "Cross the River", unit: "stones, N",
		moves:      []string{"longer", "same", "shorter"},
		bounds:     analyze.RiverBounds,
		operations: riverOperations,
		methods: []method{
			{"recursive_calls", func(p Point) string { return p.RecursiveCalls }},
			{"memo_calls", func(p Point) string { return decimal(*p.MemoCalls) }},
			{"set_insertions", func(p Point) string { return decimal(*p.SetInsertions) }},
		},
	}
	Slide = &Subject{
		Families:     slide.Families(),
		Generate:     func(r build.Recipe) (build.Puzzle, error) { return slide.Generate(r) },
		DefaultSizes: "5,6,10,15,20,25,30,35,40,50,75,100",
		MaxSize:      100_000,
		title:        "Slide or Jump", unit: "cells, n",
		moves:      []string{"jump", "slide"},
		bounds:     analyze.SlideBounds,
		operations: slideOperations,
		methods: []method{
			{"recursive_calls", func(p Point) string { return p.RecursiveCalls }},
			{"dp_iterations", func(p Point) string { return decimal(*p.DPIterations) }},
		},
	}
)

// countCalls runs a recursion if that is quick, and otherwise takes the calls that its recurrence gives.
func countCalls(foreseen *big.Int, run func() (textbook.Result, error)) (Operations, error) {
	const quick = 20_000_000
	if foreseen.Cmp(big.NewInt(quick)) > 0 {
		return Operations{RecursiveCalls: foreseen.String(), CallsCounted: new(false)}, nil
	}
	result, err := run()
	return Operations{RecursiveCalls: decimal(result.Operations), CallsCounted: new(true)}, err
}

func slideOperations(ctx context.Context, recipe build.Recipe, options build.Options) (Operations, error) {
	board, err := slide.Generate(recipe)
	if err != nil {
		return Operations{}, err
	}
	dp, err := textbook.SlideDP(ctx, board, options)
	if err != nil {
		return Operations{}, err
	}
	o, err := countCalls(textbook.SlideCalls(len(board)), func() (textbook.Result, error) { return textbook.SlideRecursive(ctx, board, options) })
	o.DPIterations = &dp.Operations
	return o, err
}

func riverOperations(ctx context.Context, recipe build.Recipe, options build.Options) (Operations, error) {
	stones, err := river.Generate(recipe)
	if err != nil {
		return Operations{}, err
	}
	memo, err := textbook.RiverMemo(ctx, stones, options)
	if err != nil {
		return Operations{}, err
	}
	sets, err := textbook.RiverSets(ctx, stones, options)
	if err != nil {
		return Operations{}, err
	}
	foreseen, err := textbook.RiverCalls(ctx, stones, options)
	if err != nil {
		return Operations{}, err
	}
	o, err := countCalls(foreseen, func() (textbook.Result, error) { return textbook.RiverRecursive(ctx, stones, options) })
	o.MemoCalls = new(memo.Operations)
	o.SetInsertions = new(sets.Operations)
	return o, err
}
