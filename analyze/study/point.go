package study

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// A Point is one family at one size and density. For a random family, N, M, Kinds
// and the operations are those of the puzzle with the median n, which has this Seed.
type Point struct {
	Family string         `json:"family"`
	Size   int            `json:"size"`
	N      int            `json:"n"`
	M      int            `json:"m"`
	Kinds  map[string]int `json:"kinds"`
	// The bounds are nil if none are known.
	BoundN *int64 `json:"bound_n"`
	BoundM *int64 `json:"bound_m"`

	Seed  uint64 `json:"seed"`
	Seeds int    `json:"seeds"`
	NMin  int    `json:"n_min"`
	NMax  int    `json:"n_max"`
	MMin  int    `json:"m_min"`
	MMax  int    `json:"m_max"`
	// The exponents are fitted to the means of the whole family. They are nil unless its growth is [Power].
	ExponentN *float64 `json:"exponent_n"`
	ExponentM *float64 `json:"exponent_m"`

	Operations

	// Density is nil for a family that does not use it.
	Density *float64 `json:"density"`
	NMean   float64  `json:"n_mean"`
	MMean   float64  `json:"m_mean"`
	// These are the 95% confidence intervals of the means. They are nil for one seed of a random family.
	NInterval *Interval `json:"n_ci"`
	MInterval *Interval `json:"m_ci"`
	// Solvable is the share of the puzzles that have a route, or nil if they have no goal.
	Solvable *float64 `json:"solvable"`
	GrowthN  Growth   `json:"growth_n"`
	GrowthM  Growth   `json:"growth_m"`

	// IsRandom reports whether the family's puzzles depend on the seed.
	IsRandom bool `json:"-"`
}

// An Interval has its low end and its high end.
type Interval [2]float64

// Operations are the counts of the textbook methods. Those that a puzzle lacks are left out.
type Operations struct {
	RecursiveCalls string `json:"recursive_calls,omitempty"`
	// CallsCounted tells whether the recursion was run, or its calls come from the recurrence.
	CallsCounted  *bool  `json:"calls_counted,omitempty"`
	DPIterations  *int64 `json:"dp_iterations,omitempty"`
	MemoCalls     *int64 `json:"memo_calls,omitempty"`
	SetInsertions *int64 `json:"set_insertions,omitempty"`
}

// FromRecurrence reports whether the recursive calls were computed, and not counted by making them.
func (o Operations) FromRecurrence() bool { return o.CallsCounted != nil && !*o.CallsCounted }

// summarize makes a point without its operations and its growth.
func (s *Subject) summarize(planned plannedPoint, samples []sample) Point {
	slices.SortStableFunc(samples, func(a, b sample) int { return cmp.Or(cmp.Compare(a.n, b.n), cmp.Compare(a.m, b.m)) })
	median, recipe := samples[(len(samples)-1)/2], planned.recipe
	p := Point{Family: recipe.Family, Size: recipe.Size, N: median.n, M: median.m, Kinds: map[string]int{}}
	p.Seed, p.Seeds, p.IsRandom = median.recipe.Seed, len(samples), planned.isRandom
	for move, name := range median.moves {
		p.Kinds[name] = median.edges[move]
	}
	if recipe.Family == s.DensityFamily {
		p.Density = &recipe.Density
	}
	if s.Bounds != nil {
		n, m := s.Bounds(p.Size)
		p.BoundN, p.BoundM = &n, &m
	}

	var ns, ms []float64
	withRoute, hasGoal := 0.0, false
	for _, sample := range samples {
		ns = append(ns, float64(sample.n))
		ms = append(ms, float64(sample.m))
		hasGoal = hasGoal || sample.hasGoal
		if sample.hasRoute {
			withRoute++
		}
	}
	if hasGoal {
		p.Solvable = new(withRoute / float64(len(samples)))
	}
	p.NMin, p.NMax = int(slices.Min(ns)), int(slices.Max(ns))
	p.MMin, p.MMax = int(slices.Min(ms)), int(slices.Max(ms))
	p.NMean, p.NInterval = meanWithInterval(ns, p.IsRandom, 1)
	p.MMean, p.MInterval = meanWithInterval(ms, p.IsRandom, 0)
	return p
}

// meanWithInterval uses Student's t-distribution. No value can be below least, so the interval ends there.
func meanWithInterval(values []float64, isRandom bool, least float64) (float64, *Interval) {
	switch {
	case !isRandom:
		return values[0], &Interval{values[0], values[0]}
	case len(values) == 1:
		return values[0], nil
	}
	count := float64(len(values))
	mean, deviation := stat.MeanStdDev(values, nil)
	t := distuv.StudentsT{Sigma: 1, Nu: count - 1}.Quantile(0.975)
	margin := t * stat.StdErr(deviation, count)
	return mean, &Interval{max(mean-margin, least), mean + margin}
}
