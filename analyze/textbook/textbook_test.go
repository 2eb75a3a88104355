package textbook_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/textbook"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

var (
	slideMethods = []func(context.Context, slide.Board, build.Options) (textbook.Result, error){textbook.SlideRecursive, textbook.SlideDP}
	riverMethods = []func(context.Context, river.Stones, build.Options) (textbook.Result, error){textbook.RiverRecursive, textbook.RiverMemo, textbook.RiverSets}
)

func TestSlideMethodsAgreeWithTheGraph(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	fib := []int64{0, 1}
	for i := range 20 {
		fib = append(fib, fib[i]+fib[i+1])
	}
	for range 1000 {
		board, unit := make(slide.Board, 1+rng.IntN(18)), []int64{1, 1, math.MaxInt64 / 5}[rng.IntN(3)]
		for i := range board {
			board[i] = unit * rng.Int64N(3)
		}
		g := testkit.Build(t, board)
		route, wantErr := analyze.Cheapest(t.Context(), g, analyze.Options{})
		operations := []int64{max(2*fib[len(board)-1]-1, 1), int64(max(len(board)-3, 0))}
		for i, method := range slideMethods {
			result, err := method(t.Context(), board, build.Options{})
			if err != wantErr {
				t.Fatalf("%v, method %d: %v, want %v", board, i, err, wantErr)
			} else if err != nil {
				continue
			}
			var moves []string
			for _, move := range route.Moves {
				moves = append(moves, g.MoveName(move))
			}
			if result.Cost != route.Cost || !slices.Equal(result.Moves, moves) || result.Operations != operations[i] {
				t.Fatalf("%v, method %d: %+v; want %d by %v in %d", board, i, result, route.Cost, moves, operations[i])
			}
		}
		if calls := textbook.SlideCalls(len(board)); calls.Int64() != operations[0] {
			t.Fatalf("%d cells: %v calls are foreseen", len(board), calls)
		}
	}
}

func TestRiverMethodsAgreeWithTheGraph(t *testing.T) {
	for seed := range uint64(600) {
		stones, _ := river.Generate(build.Recipe{Family: []string{"random", "random", "trap"}[seed%3], Size: 2 + int(seed%20), Seed: seed})
		g := testkit.Build(t, stones)
		_, noRoute := analyze.Cheapest(t.Context(), g, analyze.Options{})
		var counts []int64
		for i, method := range riverMethods {
			result, err := method(t.Context(), stones, build.Options{})
			if err != nil || result.Reachable != (noRoute == nil) {
				t.Fatalf("%v, method %d: %v, %v", stones, i, result.Reachable, err)
			}
			counts = append(counts, result.Operations)
		}
		// The sets take each edge once. Without a route, so does the memo, after its first call.
		foreseen, err := textbook.RiverCalls(t.Context(), stones, build.Options{})
		if m := int64(g.Size()); err != nil || foreseen.Int64() != counts[0] || counts[2] != m || noRoute != nil && counts[1] != m+1 {
			t.Fatalf("%v with m=%d: %v operations, and %v calls foreseen", stones, m, counts, foreseen)
		}
	}
}

func TestHopelessWorkIsRejected(t *testing.T) {
	trap, _ := river.Generate(build.Recipe{Family: "trap", Size: 200})
	narrow := river.Stones{0}
	for i := range int64(200_000) {
		narrow = append(narrow, 1+2*i)
	}
	expect := func(want string) func(textbook.Result, error) {
		return func(_ textbook.Result, err error) {
			t.Helper()
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%v, want %q", err, want)
			}
		}
	}
	ctx, none := t.Context(), build.Options{}
	expect("plain recursion")(textbook.SlideRecursive(ctx, make(slide.Board, 45), none))
	expect("plain recursion")(textbook.SlideRecursive(ctx, make(slide.Board, 1e6), none))
	expect("plain recursion")(textbook.RiverRecursive(ctx, trap, none))
	expect("goes deeper")(textbook.RiverRecursive(ctx, narrow, none))
	expect("goes deeper")(textbook.RiverMemo(ctx, narrow, none))
	expect("limit of 100 vertices")(textbook.RiverSets(ctx, trap, build.Options{MaxNodes: 100}))
	if _, err := textbook.RiverMemo(ctx, trap, build.Options{MaxOperations: 100}); !errors.Is(err, graph.ErrTooSlow) {
		t.Error(err)
	}
}

func TestInvalidPuzzlesAreErrors(t *testing.T) {
	for _, stones := range []river.Stones{{}, {0, 3, 1}} {
		for _, method := range []func(context.Context, river.Stones, build.Options) (textbook.Result, error){
			textbook.RiverRecursive, textbook.RiverMemo, textbook.RiverSets,
		} {
			if _, err := method(t.Context(), stones, build.Options{}); err == nil {
				t.Errorf("%v is accepted", stones)
			}
		}
	}
	for _, board := range []slide.Board{{}, {0, -1, 2}} {
		_, recursiveErr := textbook.SlideRecursive(t.Context(), board, build.Options{})
		_, tableErr := textbook.SlideDP(t.Context(), board, build.Options{})
		if recursiveErr == nil || tableErr == nil {
			t.Errorf("%v is accepted", board)
		}
	}
}
