package study

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
)

// A sample is what is kept of one puzzle.
type sample struct {
	recipe build.Recipe
	n, m   int
	// edges has a count for each of the moves.
	moves             []string
	edges             []int
	hasGoal, hasRoute bool
}

// Run measures the points of a plan on all cores. If several puzzles fail, it returns the error of the first.
func (s *Subject) Run(ctx context.Context, plan Plan, options build.Options) (*Study, error) {
	planned, err := s.listPoints(plan)
	if err != nil {
		return nil, err
	}
	var samples []sample
	for _, point := range planned {
		for i := range point.seeds {
			recipe := point.recipe
			recipe.Seed += uint64(i)
			samples = append(samples, sample{recipe: recipe})
		}
	}
	err = inParallel(ctx, len(samples), plan.Progress, func(i int) error {
		return inPoint(samples[i].recipe, s.measure(ctx, &samples[i], options))
	})
	if err != nil {
		return nil, err
	}

	points := make([]Point, len(planned))
	for i, point := range planned {
		points[i] = s.summarize(point, samples[:point.seeds])
		samples = samples[point.seeds:]
	}
	err = inParallel(ctx, len(points), nil, func(i int) error {
		return s.countOperations(ctx, &points[i], planned[i].recipe, options)
	})
	if err != nil {
		return nil, err
	}
	return newStudy(s, points), nil
}

func inPoint(recipe build.Recipe, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s at size %d: %w", recipe.Family, recipe.Size, err)
}

// inParallel does not cancel the work that has begun when some fails, so the error is the same on every run.
func inParallel(ctx context.Context, count int, progress func(done, total int), work func(i int) error) error {
	errs := make([]error, count)
	var reporting sync.Mutex
	done := 0
	group, untilFailure := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < count && untilFailure.Err() == nil; i++ {
		group.Go(func() error {
			errs[i] = work(i)
			reporting.Lock()
			defer reporting.Unlock()
			done++
			if progress != nil {
				progress(done, count)
			}
			return errs[i]
		})
	}
	group.Wait()
	return cmp.Or(ctx.Err(), cmp.Or(errs...))
}

// measure fills in a sample that has its recipe.
func (s *Subject) measure(ctx context.Context, sample *sample, options build.Options) error {
	puzzle, err := s.Generate(sample.recipe)
	if err != nil {
		return err
	}
	g, err := puzzle.Build(ctx, options)
	if err != nil {
		return err
	}
	sample.n, sample.m = g.Order(), g.Size()
	sample.hasGoal, sample.hasRoute = g.HasGoal(), analyze.HasRoute(g)
	sample.moves = g.Moves()
	sample.edges = make([]int, len(sample.moves))
	for e := range g.Edges() {
		sample.edges[e.Move]++
	}
	return nil
}

// countOperations makes the median puzzle again, which is cheaper than keeping them all.
func (s *Subject) countOperations(ctx context.Context, p *Point, recipe build.Recipe, options build.Options) error {
	if s.operations == nil {
		return nil
	}
	recipe.Seed = p.Seed
	puzzle, err := s.Generate(recipe)
	if err != nil {
		return err
	}
	p.Operations, err = s.operations(ctx, puzzle, options)
	return err
}
