package study

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Plan says which points to measure. The zero value measures the subject's usual families and sizes.
type Plan struct {
	// Families names those to study. If it is empty, all but the one for exercises are studied.
	Families []string
	// Sizes may be in any order.
	Sizes []int
	// Seeds is how many puzzles a random family gets at each size. If it is 0, that is 200 up to size 200, and fewer beyond it.
	Seeds int
	// Recipe gives the first seed and the density.
	Recipe build.Recipe
	// Densities, unless it is empty, replaces the recipe's. If there are several, only the subject's DensityFamily can be studied.
	Densities []float64
	// Progress, which may be nil, is called after each puzzle.
	Progress func(done, total int)
}

// A plannedPoint is a point before it is measured.
type plannedPoint struct {
	recipe   build.Recipe
	seeds    int
	isRandom bool
}

// FamilyNames returns the names of the subject's families, the default first.
func (s *Subject) FamilyNames() []string {
	return words.Map(s.Families, func(f build.Family) string { return f.Name })
}

// usualSeeds is enough for useful means. Larger puzzles take longer, so they get fewer.
func usualSeeds(size int) int {
	const seeds, upToSize, fewest = 200, 200, 20
	return max(min(seeds*upToSize/max(size, 1), seeds), fewest)
}

// maxPuzzles limits all the points of a study together.
const maxPuzzles = 2_000_000

func (s *Subject) listPoints(plan Plan) ([]plannedPoint, error) {
	families, err := s.chooseFamilies(plan)
	if err != nil {
		return nil, err
	}
	sizes := slices.Compact(slices.Sorted(slices.Values(plan.Sizes)))
	if len(sizes) == 0 {
		sizes = s.Sizes
	}
	if len(families) == 0 || len(sizes) == 0 {
		return nil, errors.New("a study needs at least one family and one size")
	}
	densities := slices.Compact(slices.Sorted(slices.Values(plan.Densities)))
	if len(densities) == 0 {
		densities = []float64{plan.Recipe.Density}
	}

	var points []plannedPoint
	puzzles := 0
	for _, family := range families {
		for _, density := range densities {
			for _, size := range sizes {
				// A size that is too small is skipped, unless the family was named: then it must be an error.
				if size < family.MinSize && len(plan.Families) == 0 {
					continue
				}
				point := plannedPoint{build.Recipe{Family: family.Name, Size: size, Seed: plan.Recipe.Seed, Density: density}, 1, family.Random}
				if family.Random {
					point.seeds = cmp.Or(max(plan.Seeds, 0), usualSeeds(size))
				}
				points = append(points, point)
				puzzles += point.seeds
			}
		}
	}
	switch {
	case len(points) == 0:
		return nil, fmt.Errorf("these sizes are too small for every family; the smallest possible size is %d", s.Families[0].MinSize)
	case puzzles > maxPuzzles:
		return nil, fmt.Errorf("this study has %d puzzles, and the limit is %d; give fewer sizes, densities or seeds", puzzles, maxPuzzles)
	}
	return points, nil
}

func (s *Subject) chooseFamilies(plan Plan) (families []build.Family, err error) {
	all, names := s.FamilyNames(), plan.Families
	sweepsDensity := len(plan.Densities) > 1
	switch {
	case len(names) == 0 && sweepsDensity && s.DensityFamily != "":
		names = []string{s.DensityFamily}
	case len(names) == 0:
		names = slices.DeleteFunc(slices.Clone(all), func(name string) bool { return name == s.ExerciseFamily })
	}
	for i, name := range names {
		index := slices.Index(all, name)
		switch {
		case index < 0:
			return nil, fmt.Errorf("there is no family %q; the families are %s", name, strings.Join(all, ", "))
		case sweepsDensity && name != s.DensityFamily:
			return nil, fmt.Errorf("the family %s does not depend on the density, so it cannot be studied at several", name)
		case !slices.Contains(names[:i], name):
			families = append(families, s.Families[index])
		}
	}
	return families, nil
}
