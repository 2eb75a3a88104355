package mario_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// generate builds the world as it reads back from its rows.
func generate(t *testing.T, family string, size int, seed uint64) *graph.Graph {
	w, err := mario.Generate(build.Recipe{Family: family, Size: size, Seed: seed, Density: 0.3})
	if err != nil || w.Width() != size || w.Height() != size {
		t.Fatalf("%s of %d: %v", family, size, err)
	}
	return testkit.Build(t, read(t, w.Rows()...))
}

func TestShelvesMeetBothBounds(t *testing.T) {
	for k := 2; k <= 100; k++ {
		g := generate(t, "shelves", k, 0)
		if n, m := analyze.MarioBounds(k, k); int64(g.Order()) != n || int64(g.Size()) != m {
			t.Errorf("k=%d: n=%d, m=%d; want %d, %d", k, g.Order(), g.Size(), n, m)
		}
	}
}

func TestAlternating(t *testing.T) {
	if g := generate(t, "alternating", 100, 0); g.Order() != 2485 || g.Size() != 4762 {
		t.Errorf("n=%d, m=%d", g.Order(), g.Size())
	}
}

func TestPlayableAndBlocked(t *testing.T) {
	for seed := range rounds(400, 40) {
		k := 2 + int(seed%40)
		g := generate(t, "playable", k, seed)
		count, err := analyze.CountRoutes(t.Context(), g)
		if err != nil || count.Exact.Sign() == 0 {
			t.Fatalf("playable %d, seed %d has no route: %v", k, seed, err)
		}
		if k >= 6 && (count.Log10 == 0 || len(analyze.Traps(g)) == 0 || slices.Contains(analyze.Measure(g).Kinds, 0)) {
			t.Errorf("playable %d, seed %d lacks a choice, a dead end or a move", k, seed)
		}
		if !generate(t, "random", k, seed).HasGoal() {
			t.Errorf("random %d, seed %d has no goal", k, seed)
		}

		g = generate(t, "blocked", k+1, seed)
		if _, err := analyze.Cheapest(t.Context(), g, analyze.Options{}); !errors.Is(err, analyze.ErrNoRoute) || !g.HasGoal() || analyze.Measure(g).Depth < k*3/4-1 {
			t.Errorf("blocked %d, seed %d: %v at depth %d", k+1, seed, err, analyze.Measure(g).Depth)
		}
	}
}

// rounds returns how often to repeat a random test: fewer times under -short.
func rounds(full, short uint64) uint64 {
	if testing.Short() {
		return short
	}
	return full
}
