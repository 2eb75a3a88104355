package study_test

import (
	"context"
	"log"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func measure(subject *study.Subject, family string, seeds int, sizes ...int) *study.Study {
	plan := study.Plan{Families: []string{family}, Sizes: sizes, Seeds: seeds}
	s, err := subject.Run(context.Background(), plan, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return s
}

func TestAPointIsTheMedianOfItsSeeds(t *testing.T) {
	const seeds = 7
	p := measure(study.Mario, "playable", seeds, 30).Points[0]
	var below, above, atMin, atMax int
	for seed := range uint64(seeds) {
		world, _ := study.Mario.Generate(build.Recipe{Size: 30, Seed: seed})
		switch n := testkit.Build(t, world).Order(); {
		case n < p.NMin || n > p.NMax || seed == p.Seed && n != p.N:
			t.Errorf("seed %d has n=%d, against %+v", seed, n, p)
		case n < p.N:
			below, atMin = below+1, max(atMin, p.NMin/n)
		case n > p.N:
			above, atMax = above+1, max(atMax, n/p.NMax)
		}
	}
	if below > seeds/2 || above > seeds/2 || atMin+atMax != 2 {
		t.Errorf("%d seeds are below and %d above %+v", below, above, p)
	}
}
