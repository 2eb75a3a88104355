package largest

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Rules build the graph of a world, a river or a board under rules of your own. Several goroutines call them at once.
// If they return an error for a puzzle, the search goes on without it, unless the error is about a limit.
type Rules func(context.Context, build.Puzzle) (*graph.Graph, error)

// Mario searches the worlds that have bricks, empty fields, a start on any field, and perhaps goals.
func (rules Rules) Mario(ctx context.Context, options Options) (*Result, error) {
	if err := options.check(2, 40); err != nil {
		return nil, err
	}
	kind := puzzleKind[*mario.World]{mario.Families(), options.generateWorld, changeWorld}
	return kind.search(ctx, rules, options)
}

// River searches the rivers that begin with the stones 0 and 1.
func (rules Rules) River(ctx context.Context, options Options) (*Result, error) {
	if err := options.check(3, 200); err != nil {
		return nil, err
	}
	kind := puzzleKind[river.Stones]{river.Families(), river.Generate, changeRiver}
	return kind.search(ctx, rules, options)
}

// Slide searches the boards whose numbers are from 0 to 99.
func (rules Rules) Slide(ctx context.Context, options Options) (*Result, error) {
	if err := options.check(1, 200); err != nil {
		return nil, err
	}
	kind := puzzleKind[slide.Board]{slide.Families(), slide.Generate, changeBoard}
	return kind.search(ctx, rules, options)
}

// A puzzleKind has what a search needs to know about one kind of input.
type puzzleKind[P build.Puzzle] struct {
	families []build.Family
	generate func(build.Recipe) (P, error)
	change   func(P, *rand.Rand) P
}

// rejected is the score of a puzzle that the rules do not accept.
const rejected = -1e9

func (k puzzleKind[P]) search(ctx context.Context, rules Rules, options Options) (*Result, error) {
	first, err := k.bestOfFamilies(ctx, rules, options)
	if err != nil {
		return nil, err
	}
	search := annealing[P]{change: k.change, steps: stepsUnderRules(max(options.Size, options.Width), first.score)}
	search.score = func(puzzle P) (float64, error) {
		g, err := rules(ctx, puzzle)
		if isAboutALimit(err) {
			return 0, err
		}
		if err != nil {
			return rejected, nil
		}
		return scoreOf(g, options.Measure), nil
	}
	best, err := search.run(ctx, first, options)
	if err != nil {
		return nil, err
	}
	g, err := rules(ctx, best)
	if err != nil {
		return nil, err
	}
	return newResult(best, g, options, nil), nil
}

func isAboutALimit(err error) bool {
	return errors.Is(err, build.ErrTooLarge) || errors.Is(err, graph.ErrTooSlow)
}

// stepsUnderRules is small, because each step builds a graph. It is smaller still where that takes long.
func stepsUnderRules(size int, score float64) int {
	return min(size*size*size*120, int(2.5e6/max(score, float64(size*size)/3)))
}

func scoreOf(g *graph.Graph, measure Measure) float64 {
	return float64(measure.Of(int64(g.Order()), int64(g.Size())))
}

// bestOfFamilies returns where a search begins. It fails if the rules accept no family.
func (k puzzleKind[P]) bestOfFamilies(ctx context.Context, rules Rules, options Options) (scored[P], error) {
	best := scored[P]{score: rejected}
	var firstErr error
	for _, family := range k.families {
		puzzle, err := k.generate(build.Recipe{Family: family.Name, Size: options.Size, Seed: options.Seed})
		if err != nil {
			continue // The family lacks this size.
		}
		g, err := rules(ctx, puzzle)
		if isAboutALimit(err) {
			return best, err
		}
		firstErr = cmp.Or(firstErr, err)
		if err == nil && scoreOf(g, options.Measure) > best.score {
			best = scored[P]{puzzle, scoreOf(g, options.Measure)}
		}
	}
	if best.score == rejected {
		return best, firstErr
	}
	return best, nil
}
