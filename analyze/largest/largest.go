// Package largest finds the puzzle of some size whose graph has the most vertices, or the most edges.
//
// The result is proved where a bound is known to be met, or where all puzzles can be tried. Otherwise it is the
// best that simulated annealing finds. Without [Options.Patience], the same options always give the same puzzle.
package largest

import (
	"context"
	"fmt"
	"time"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Measure is what is to be large.
type Measure string

const (
	Vertices Measure = "n"
	Edges    Measure = "m"
)

// Of picks one of n and m.
func (measure Measure) Of(n, m int64) int64 {
	if measure == Edges {
		return m
	}
	return n
}

// Options say what to look for. Only Size is required.
type Options struct {
	// Size counts a river's stones, a board's cells, or the fields on a side of a world.
	Size int
	// Width, unless it is 0, makes a world that wide. Size is then its height.
	Width int
	// Measure is [Vertices] if it is empty.
	Measure Measure
	// Effort multiplies the length of a search. 0 means 1.
	Effort int
	// Seed picks among the searches.
	Seed uint64
	// Patience, unless it is 0, cuts a search by annealing down to about this time. The result then depends on the machine.
	Patience time.Duration
	// Progress, which may be nil, is called as a search goes on.
	Progress func(done, total int)
}

const widest = 5000

func (o Options) check(smallest, largest int) error {
	if o.Size < smallest || o.Size > largest {
		return fmt.Errorf("the size is %d, but the largest graph can be sought only for sizes from %d to %d", o.Size, smallest, largest)
	}
	if o.Width != 0 && (o.Width < 2 || o.Width > widest) {
		return fmt.Errorf("the width is %d, but must be from 2 to %d", o.Width, widest)
	}
	if o.Measure != "" && o.Measure != Vertices && o.Measure != Edges {
		return fmt.Errorf("the measure is %q, but must be %q or %q", o.Measure, Vertices, Edges)
	}
	return nil
}

// A Result is the best puzzle that was found, with the size of its graph.
type Result struct {
	Size   int
	Puzzle build.Puzzle
	N, M   int64
	// Bound is the best proved upper bound on the measure, or nil if none is known.
	Bound *int64
	// Proved reports that no puzzle of this size has more.
	Proved bool
}

// newResult takes n and m from the real graph, whatever a search has counted.
func newResult(puzzle build.Puzzle, g *graph.Graph, options Options, bound *int64) *Result {
	r := &Result{Size: options.Size, Puzzle: puzzle, N: int64(g.Order()), M: int64(g.Size()), Bound: bound}
	r.Proved = bound != nil && *bound == options.Measure.Of(r.N, r.M)
	return r
}

func resultWithBound(ctx context.Context, puzzle build.Puzzle, options Options, bound int64) (*Result, error) {
	g, err := puzzle.Build(ctx, build.Options{})
	if err != nil {
		return nil, err
	}
	return newResult(puzzle, g, options, &bound), nil
}

// Mario needs no search. Under the classic rules, the family shelves meets [analyze.MarioBounds].
func Mario(ctx context.Context, options Options) (*Result, error) {
	if err := options.check(2, widest); err != nil {
		return nil, err
	}
	world, err := options.generateWorld(build.Recipe{Family: "shelves", Size: options.Size})
	if err != nil {
		return nil, err
	}
	return resultWithBound(ctx, world, options, options.Measure.Of(analyze.MarioBounds(world.Width(), world.Height())))
}

// Slide needs no search. All boards of one size have the same n and m.
func Slide(ctx context.Context, options Options) (*Result, error) {
	if err := options.check(1, 1_000_000); err != nil {
		return nil, err
	}
	board, err := slide.Generate(build.Recipe{Size: options.Size, Seed: options.Seed})
	if err != nil {
		return nil, err
	}
	return resultWithBound(ctx, board, options, options.Measure.Of(analyze.SlideBounds(options.Size)))
}
