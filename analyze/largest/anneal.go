package largest

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// An annealing is a search by simulated annealing. It makes small random changes to a puzzle, and keeps
// those that raise the score. While the temperature is high, it also keeps some that lower it.
type annealing[P any] struct {
	// change returns a new puzzle, and leaves the old one as it is.
	change func(P, *rand.Rand) P
	// score fails only if the search must stop.
	score func(P) (float64, error)
	// steps is the number of changes that all chains together try.
	steps int
}

// Several chains search side by side. Their number is fixed, so that the result does not depend on the number of cores.
const chains = 4

// The temperature falls after each round. At the end it is a share of what it was at first.
const rounds, hot, cooling = 100, 0.16, 0.3

type scored[P any] struct {
	puzzle P
	score  float64
}

type chain[P any] struct {
	now, best scored[P]
	rng       *rand.Rand
}

// run returns the best puzzle that it has seen.
func (a annealing[P]) run(ctx context.Context, first scored[P], options Options) (P, error) {
	all := make([]*chain[P], chains)
	for i := range all {
		all[i] = &chain[P]{first, first, rand.New(rand.NewPCG(options.Seed, uint64(i)))}
	}
	steps := max(a.steps/(chains*rounds), 1) * max(options.Effort, 1)
	byScore := func(a, b *chain[P]) int { return cmp.Compare(a.now.score, b.now.score) }
	began := time.Now()
	for round := range rounds {
		isLate := func() bool {
			return options.Patience > 0 && time.Since(began) > options.Patience*time.Duration(round+1)/rounds
		}
		// The gain of a good change grows about as the square root of the score.
		leader := slices.MaxFunc(all, byScore).now.score
		temperature := hot * math.Sqrt(max(leader, 4)) * math.Pow(cooling, float64(round)/float64(rounds-1))
		var group errgroup.Group
		for _, c := range all {
			group.Go(func() error { return a.advance(ctx, c, temperature, steps, isLate) })
		}
		if err := group.Wait(); err != nil {
			return first.puzzle, err
		}
		if options.Progress != nil {
			options.Progress(round+1, rounds)
		}
	}
	winner := slices.MaxFunc(all, func(a, b *chain[P]) int { return cmp.Compare(a.best.score, b.best.score) })
	return winner.best.puzzle, nil
}

// advance is one round of one chain.
func (a annealing[P]) advance(ctx context.Context, c *chain[P], temperature float64, steps int, isLate func() bool) error {
	for range steps {
		if err := ctx.Err(); err != nil || isLate() {
			return err
		}
		puzzle := a.change(c.now.puzzle, c.rng)
		score, err := a.score(puzzle)
		if err != nil {
			return err
		}
		// A loss of d is accepted with the probability e^(-d/temperature).
		if c.now.score-score <= temperature*c.rng.ExpFloat64() {
			c.now = scored[P]{puzzle, score}
		}
		if c.now.score > c.best.score {
			c.best = c.now
		}
	}
	return nil
}
