package study_test

import (
	"math"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze/census"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

var doublings = []int{20, 40, 80, 160, 320}

func run(t *testing.T, subject *study.Subject, plan study.Plan) *study.Study {
	t.Helper()
	s, err := subject.Run(t.Context(), plan, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// A rule file has no proof that its means are bounded, so the statistics alone must be careful enough.
func TestRandomWorldsNeverGetAPowerLaw(t *testing.T) {
	testkit.Slow(t)
	unproved := *study.Mario
	unproved.BoundedFamily = ""
	for seed := range uint64(8) {
		plan := study.Plan{Sizes: doublings, Densities: []float64{0.2, 0.3, 0.5}, Recipe: build.Recipe{Seed: 1000 * seed}}
		for _, p := range run(t, &unproved, plan).Points {
			if p.GrowthN == study.Power || p.GrowthM == study.Power || p.ExponentN != nil || p.ExponentM != nil {
				t.Fatalf("seed %d: %+v", seed, p)
			}
		}
	}
}

func TestTheKnownExponentsAreFound(t *testing.T) {
	for _, c := range []struct {
		subject  *study.Subject
		family   string
		exponent float64
	}{
		{study.Mario, "shelves", 2}, {study.Mario, "alternating", 2}, {study.Slide, "random", 1},
		{study.River, "consecutive", 1.5}, {study.River, "lanes", 5.0 / 3}, {study.River, "fork", 5.0 / 3},
	} {
		p := measure(c.subject, c.family, 0, doublings...).Points[0]
		if p.GrowthN != study.Power || p.GrowthM != study.Power || math.Abs(*p.ExponentN-c.exponent) > 0.1 {
			t.Errorf("%s: %+v", c.family, p)
		}
	}
}

// boardsOf has one family, whose n is a function of the size and the seed.
func boardsOf(isRandom bool, n func(size int, seed uint64) int) *study.Subject {
	generate := func(r build.Recipe) (build.Puzzle, error) { return make(slide.Board, n(r.Size, r.Seed)), nil }
	return &study.Subject{Families: []build.Family{{Name: "only", Random: isRandom}}, Generate: generate}
}

func TestGrowth(t *testing.T) {
	linear := func(size int, seed uint64) int { return size + int(seed%3) }
	for name, c := range map[string]struct {
		subject *study.Subject
		seeds   int
		sizes   []int
		want    study.Growth
	}{
		"a line with little noise": {boardsOf(true, linear), 0, []int{10, 20, 40}, study.Power},
		"two random sizes":         {boardsOf(true, linear), 0, []int{10, 40}, study.Unclear},
		"too few seeds":            {boardsOf(true, linear), 3, doublings, study.Unclear},
		"two fixed sizes":          {boardsOf(false, linear), 0, []int{10, 40}, study.Power},
		"one size":                 {boardsOf(false, linear), 0, []int{10}, study.Unclear},
		"a constant":               {boardsOf(false, func(int, uint64) int { return 4 }), 0, []int{10, 40}, study.Bounded},
		"a ceiling":                {boardsOf(true, func(size int, seed uint64) int { return linear(min(size, 50), seed) }), 0, doublings, study.Bounded},
		"an exponential":           {boardsOf(false, func(size int, _ uint64) int { return 1 << size }), 0, []int{1, 2, 4, 8, 16}, study.Unclear},
		"a line in much noise":     {boardsOf(true, func(size int, seed uint64) int { return 1 + size*int(seed%5/4) }), 5, doublings, study.Unclear},
		"random worlds, by proof":  {study.Mario, 5, []int{10, 20, 40}, study.Bounded},
	} {
		family := c.subject.Families[0].Name
		if c.subject == study.Mario {
			family = "random"
		}
		if p := measure(c.subject, family, c.seeds, c.sizes...).Points[0]; p.GrowthN != c.want || (p.ExponentN != nil) != (c.want == study.Power) {
			t.Errorf("%s: got %s, want %s", name, p.GrowthN, c.want)
		}
	}
}

// A table of the t-distribution gives 2.776 for four degrees of freedom.
func TestTheIntervalIsStudents(t *testing.T) {
	p := measure(boardsOf(true, func(_ int, seed uint64) int { return 10 + int(seed) }), "only", 5, 1).Points[0]
	margin := 2.776 * math.Sqrt(2.5/5)
	if p.NMean != 12 || math.Abs(p.NInterval[0]-12+margin)+math.Abs(p.NInterval[1]-12-margin) > 0.001 || *p.Solvable != 1 {
		t.Errorf("got %v and %v", p.NMean, p.NInterval)
	}
}

// The family differs from the census only by its goal, which changes the mean by about a thousandth at this size.
func TestIntervalsHoldTheExactMeanAsOftenAsTheySay(t *testing.T) {
	const side, density, studies = 10, 0.5, 300
	exact, err := census.Take(t.Context(), census.Plan{Width: side, Height: side, StartRow: side/2 + 1, Densities: []float64{density}})
	if err != nil {
		t.Fatal(err)
	}
	hits := 0
	for i := range uint64(studies) {
		plan := study.Plan{Families: []string{"random"}, Sizes: []int{side}, Recipe: build.Recipe{Seed: 200 * i, Density: density}}
		if p := run(t, study.Mario, plan).Points[0]; p.NInterval[0] <= exact.Means[0].N && exact.Means[0].N <= p.NInterval[1] {
			hits++
		}
	}
	if hits < 0.90*studies || hits > 0.99*studies {
		t.Errorf("%d of %d intervals hold the exact mean", hits, studies)
	}
}
