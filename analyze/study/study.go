// Package study measures how n, m and the work of the textbook methods grow with the size of a puzzle.
//
// [Subject.Run] generates puzzles of several families and sizes, builds their graphs, and returns a [Point] for each.
package study

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/jumpgraph/jumpgraph/build"
)

// A Point is one family at one size. Of a random family's seeds, it describes
// the one with the median n, and gives the spread of them all.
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

	// The exponents are fitted to the whole family, and are nil with fewer than two sizes.
	ExponentN *float64 `json:"exponent_n"`
	ExponentM *float64 `json:"exponent_m"`

	Operations
}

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

// measure makes one point, from this many seeds. The first is the recipe's.
func (s *Subject) measure(ctx context.Context, recipe build.Recipe, seeds int, options build.Options) (Point, error) {
	var samples []Point
	for i := range seeds {
		sample, err := s.sample(ctx, recipe, recipe.Seed+uint64(i), options)
		if err != nil {
			return Point{}, fmt.Errorf("%s at size %d: %w", recipe.Family, recipe.Size, err)
		}
		samples = append(samples, sample)
	}
	byM := func(a, b Point) int { return cmp.Compare(a.M, b.M) }
	slices.SortStableFunc(samples, func(a, b Point) int { return cmp.Or(cmp.Compare(a.N, b.N), byM(a, b)) })
	p := samples[(seeds-1)/2]
	p.Seeds = seeds
	p.NMin = samples[0].N
	p.NMax = samples[seeds-1].N
	p.MMin = slices.MinFunc(samples, byM).M
	p.MMax = slices.MaxFunc(samples, byM).M
	if s.Bounds != nil {
		n, m := s.Bounds(p.Size)
		p.BoundN, p.BoundM = &n, &m
	}

	if s.operations == nil {
		return p, nil
	}
	// The median puzzle is made again, which is cheaper than keeping them all.
	recipe.Seed = p.Seed
	puzzle, err := s.Generate(recipe)
	if err != nil {
		return Point{}, err
	}
	p.Operations, err = s.operations(ctx, puzzle, options)
	return p, err
}

func (s *Subject) sample(ctx context.Context, recipe build.Recipe, seed uint64, options build.Options) (Point, error) {
	recipe.Seed = seed
	puzzle, err := s.Generate(recipe)
	if err != nil {
		return Point{}, err
	}
	g, err := puzzle.Build(ctx, options)
	if err != nil {
		return Point{}, err
	}
	counts := make([]int, len(g.Moves()))
	for e := range g.Edges() {
		counts[e.Move]++
	}
	p := Point{Family: recipe.Family, Size: recipe.Size, Seed: seed, N: g.Order(), M: g.Size(), Kinds: map[string]int{}}
	for move, name := range g.Moves() {
		p.Kinds[name] = counts[move]
	}
	return p, nil
}

// A Study is a subject's points: family by family, and in each by increasing size.
type Study struct {
	*Subject
	Points []Point
}

// newStudy fits the exponents of each family.
func newStudy(subject *Subject, points []Point) *Study {
	s := &Study{new(*subject), points}
	if s.Moves == nil {
		kinds := map[string]int{}
		for _, p := range points {
			maps.Copy(kinds, p.Kinds)
		}
		s.Moves = slices.Sorted(maps.Keys(kinds))
	}
	for _, family := range s.ByFamily() {
		n := exponent(family, func(p Point) int { return p.N })
		m := exponent(family, func(p Point) int { return p.M })
		for i := range family {
			family[i].ExponentN = n
			family[i].ExponentM = m
		}
	}
	return s
}

// ByFamily splits the points by family, without copying them.
func (s *Study) ByFamily() (families [][]Point) {
	for rest := s.Points; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(p Point) bool { return p.Family != rest[0].Family })
		if end < 0 {
			end = len(rest)
		}
		families = append(families, rest[:end])
		rest = rest[end:]
	}
	return families
}

// exponent fits value = c·size^exponent, by least squares on the logarithms.
func exponent(points []Point, value func(Point) int) *float64 {
	var xs, ys []float64
	for _, p := range points {
		if value(p) > 0 {
			xs = append(xs, math.Log(float64(p.Size)))
			ys = append(ys, math.Log(float64(value(p))))
		}
	}
	if len(xs) < 2 {
		return nil
	}
	_, slope := stat.LinearRegression(xs, ys, nil, false)
	return new(float64(int(math.Round(slope*100))) / 100)
}
