package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Plan says which points to measure. The zero value measures the subject's usual families and sizes.
type Plan struct {
	// Families names those to study. If it is empty, all but the one for exercises are studied.
	Families []string
	// Sizes may be in any order.
	Sizes []int
	// Seeds is how many puzzles a random family gets at each size. 0 means 1.
	Seeds int
	// Recipe gives the first seed and the density.
	Recipe build.Recipe
	// Progress, which may be nil, is called after each point.
	Progress func(done, total int)
}

// A plannedPoint is a point before it is measured.
type plannedPoint struct {
	recipe build.Recipe
	seeds  int
}

// FamilyNames returns the names of the subject's families, the default first.
func (s *Subject) FamilyNames() []string {
	return words.Map(s.Families, func(f build.Family) string { return f.Name })
}

// Run measures the points of a plan on all cores. If several fail, it returns the error of the first.
func (s *Subject) Run(ctx context.Context, plan Plan, options build.Options) (*Study, error) {
	planned, err := s.listPoints(plan)
	if err != nil {
		return nil, err
	}
	points := make([]Point, len(planned))
	errs := make([]error, len(planned))
	var reporting sync.Mutex
	done := 0

	// A failure does not cancel the points that have begun, so the error is the same on every run.
	group, untilFailure := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(planned) && untilFailure.Err() == nil; i++ {
		group.Go(func() error {
			points[i], errs[i] = s.measure(ctx, planned[i].recipe, planned[i].seeds, options)
			reporting.Lock()
			defer reporting.Unlock()
			done++
			if plan.Progress != nil {
				plan.Progress(done, len(planned))
			}
			return errs[i]
		})
	}
	group.Wait()
	if err := cmp.Or(ctx.Err(), cmp.Or(errs...)); err != nil {
		return nil, err
	}
	return newStudy(s, points), nil
}

func (s *Subject) listPoints(plan Plan) ([]plannedPoint, error) {
	all := s.FamilyNames()
	names := plan.Families
	if len(names) == 0 {
		names = slices.DeleteFunc(slices.Clone(all), func(name string) bool { return name == s.ExerciseFamily })
	}
	sizes := slices.Compact(slices.Sorted(slices.Values(plan.Sizes)))
	if len(sizes) == 0 {
		sizes = s.Sizes
	}
	if len(names) == 0 || len(sizes) == 0 {
		return nil, errors.New("a study needs at least one family and one size")
	}
	var points []plannedPoint
	for i, name := range names {
		index := slices.Index(all, name)
		if index < 0 {
			return nil, fmt.Errorf("there is no family %q; the families are %s", name, strings.Join(all, ", "))
		}
		if slices.Contains(names[:i], name) {
			continue
		}
		family := s.Families[index]
		point := plannedPoint{plan.Recipe, 1}
		point.recipe.Family = name
		if family.Random {
			point.seeds = max(plan.Seeds, 1)
		}
		for _, size := range sizes {
			// A size that is too small is skipped, unless the family was named: then it must be an error.
			if size >= family.MinSize || len(plan.Families) > 0 {
				point.recipe.Size = size
				points = append(points, point)
			}
		}
	}
	if len(points) == 0 {
		return nil, fmt.Errorf("these sizes are too small for every family; the smallest possible size is %d", s.Families[0].MinSize)
	}
	return points, nil
}
