package largest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func find(t *testing.T, search func(context.Context, Options) (*Result, error), options Options) *Result {
	t.Helper()
	r, err := search(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheLargestRiversAreTheKnownOnes(t *testing.T) {
	for measure, values := range map[Measure][]int64{
		Vertices: {1, 2, 3, 5, 7, 9, 12, 15, 18, 21, 25, 29, 33, 38},
		Edges:    {0, 1, 2, 4, 7, 11, 16, 21, 27, 34, 42, 50, 58, 67},
	} {
		for i, want := range values {
			r := find(t, River, Options{Size: i + 1, Measure: measure})
			if measure.Of(r.N, r.M) != want || !r.Proved || len(r.Puzzle.(river.Stones)) != i+1 {
				t.Errorf("%s for %d stones: got %+v, want %d", measure, i+1, r, want)
			}
		}
	}
}

// mostOfAnyRiver tries every position for each further stone, up to where the longest jump could land. It has no bound.
func mostOfAnyRiver(stones river.Stones, size int, measure Measure) (most int64) {
	if len(stones) == size {
		return measure.Of(countStates(stones))
	}
	for gap := range int64(len(stones)) {
		most = max(most, mostOfAnyRiver(append(stones, stones[len(stones)-1]+1+gap), size, measure))
	}
	return most
}

// The search starts from a river with no moves here, so it must find the best one by itself.
func TestBranchAndBoundEqualsBruteForce(t *testing.T) {
	poor := river.Stones{0}
	for size := 2; size <= 10; size++ {
		poor = append(poor, int64(100*size))
		for _, measure := range []Measure{Vertices, Edges} {
			best, err := tryAllRivers(t.Context(), poor, measure)
			if want := mostOfAnyRiver(river.Stones{0}, size, measure); err != nil || measure.Of(countStates(best)) != want {
				t.Errorf("%s for %d stones: got %v and %v, want %d", measure, size, best, err, want)
			}
		}
	}
}

// Annealing shares nothing with the bound, so it would show if the bound cut off a better river.
func TestAnnealingDoesNotBeatWhatIsProved(t *testing.T) {
	for size := 15; size <= 24; size += 3 {
		for _, measure := range []Measure{Vertices, Edges} {
			score := func(stones river.Stones) (float64, error) { return float64(measure.Of(countStates(stones))), nil }
			first, _ := river.Generate(build.Recipe{Family: "consecutive", Size: size})
			best, _ := annealing[river.Stones]{changeRiver, score, 100_000}.run(t.Context(), scored[river.Stones]{first, 0}, Options{})
			if proved := find(t, River, Options{Size: size, Measure: measure}); measure.Of(countStates(best)) != *proved.Bound {
				t.Errorf("%s: annealing finds %v, and the proof %+v", measure, best, proved)
			}
		}
	}
}

func TestCountStatesEqualsTheGraph(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{3, 10, 60, 500} {
		stones, _ := river.Generate(build.Recipe{Family: "fork", Size: size})
		for range 60 {
			g := testkit.Build(t, stones)
			if n, m := countStates(stones); n != int64(g.Order()) || m != int64(g.Size()) || len(stones) != size {
				t.Fatalf("%v: got %d and %d, want %d and %d", stones, n, m, g.Order(), g.Size())
			}
			stones = changeRiver(stones, rng)
		}
	}
}

func TestWorldsAndBoardsMeetTheirBounds(t *testing.T) {
	for size := 2; size < 30; size++ {
		for _, measure := range []Measure{Vertices, Edges} {
			options := Options{Size: size, Measure: measure}
			if world, board := find(t, Mario, options), find(t, Slide, options); !world.Proved || !board.Proved {
				t.Errorf("%+v: got %+v and %+v", options, world, board)
			}
		}
	}
}

// jumpOfThree is the classic rules with a higher jump.
func jumpOfThree(ctx context.Context, puzzle build.Puzzle) (*graph.Graph, error) {
	w := puzzle.(*mario.World)
	is := func(tile graph.Tile, x, y int) bool {
		return x <= w.Width() && 1 <= y && y <= w.Height() && w.Tile(mario.Field{X: x, Y: y}) == tile
	}
	next := func(f mario.Field, add func(mario.Field, graph.Move, int64)) {
		x, y := f.X, f.Y
		hasRoom := is(graph.Empty, x, y+1) && is(graph.Empty, x, y+2) && is(graph.Empty, x, y+3)
		if hasRoom && is(graph.Empty, x+1, y+3) && is(graph.Brick, x+1, y+2) {
			add(mario.Field{X: x + 1, Y: y + 3}, 0, 1)
		}
		for ; is(graph.Empty, x+1, y); y-- {
			if is(graph.Brick, x+1, y-1) {
				add(mario.Field{X: x + 1, Y: y}, 0, 1)
			}
		}
	}
	return build.Explore(ctx, build.Rules[mario.Field]{Start: w.Start, Moves: []string{"move"}, Next: next}, build.Options{})
}

func TestTheSearchReachesTheKnownValuesForAHigherJump(t *testing.T) {
	testkit.Slow(t)
	for size, want := range map[int]int64{8: 21, 10: 34} {
		if r := find(t, Rules(jumpOfThree).Mario, Options{Size: size}); r.N < want || r.Proved || r.Bound != nil {
			t.Errorf("size %d: got %+v, want n = %d", size, r, want)
		}
	}
}

func TestTheResultDoesNotDependOnTheCores(t *testing.T) {
	rows := func(seed uint64) []string {
		return find(t, Rules(jumpOfThree).Mario, Options{Size: 4, Seed: seed, Measure: Edges}).Puzzle.(*mario.World).Rows()
	}
	want := rows(7)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if got := rows(7); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestPuzzlesThatTheRulesRejectAreSkipped(t *testing.T) {
	errOdd := errors.New("the last stone is odd")
	onlyEven := Rules(func(ctx context.Context, puzzle build.Puzzle) (*graph.Graph, error) {
		if stones := puzzle.(river.Stones); stones[len(stones)-1]%2 == 1 {
			return nil, errOdd
		}
		return puzzle.Build(ctx, build.Options{})
	})
	if stones := find(t, onlyEven.River, Options{Size: 4}).Puzzle.(river.Stones); stones[3]%2 == 1 {
		t.Errorf("got %v", stones)
	}
	for _, want := range []error{errOdd, graph.ErrTooSlow} {
		failing := Rules(func(context.Context, build.Puzzle) (*graph.Graph, error) { return nil, want })
		if _, err := failing.Slide(t.Context(), Options{Size: 4}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestASearchStopsWhenItIsCancelled(t *testing.T) {
	// The first search cancels itself on the way, and the second begins when that has happened.
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for _, size := range []int{100, 30} {
		if _, err := River(ctx, Options{Size: size, Progress: func(int, int) { cancel() }}); !errors.Is(err, context.Canceled) {
			t.Errorf("size %d: %v", size, err)
		}
	}
}

// BenchmarkRiver also reports the n that the default effort finds.
func BenchmarkRiver(b *testing.B) {
	for _, size := range []int{30, 50, 100, 150} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				r, err := River(b.Context(), Options{Size: size, Seed: 1})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(r.N), "vertices")
			}
		})
	}
}

func TestAWorldOfAnyWidthMeetsTheBound(t *testing.T) {
	for height := 2; height <= 24; height++ {
		for width := 2; width <= 30; width++ {
			found, err := Mario(t.Context(), Options{Size: height, Width: width})
			if err != nil {
				t.Fatal(err)
			}
			if world := found.Puzzle.(*mario.World); !found.Proved || world.Width() != width || world.Height() != height {
				t.Errorf("%d by %d: n = %d in %d by %d, but the bound is %d", width, height, found.N, world.Width(), world.Height(), *found.Bound)
			}
		}
	}
}
