package river_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func Example() {
	g, err := river.Stones{0, 1, 3, 5}.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for e := range g.Edges() {
		fmt.Println(g.Name(e.From), g.MoveName(e.Move), g.Name(e.To))
	}
	// Output:
	// 0:0 longer 1:1
	// 1:1 longer 3:2
	// 3:2 same 5:2
}

// literally follows the rules as they are written, and lists the graph as testkit.Rows does.
func literally(stones river.Stones) map[string][]string {
	rows := map[string][]string{}
	var visit func(stone, last int64) string
	visit = func(stone, last int64) string {
		name := fmt.Sprint(stone, ":", last)
		if rows[name] != nil {
			return name
		}
		row := []string{}
		if stone == stones[len(stones)-1] {
			row = append(row, "goal")
		}
		for i, move := range []string{"longer", "same", "shorter"} {
			if jump := last + 1 - int64(i); jump > 0 && slices.Contains(stones, stone+jump) {
				row = append(row, move+" "+visit(stone+jump, jump))
			}
		}
		rows[name] = row
		return name
	}
	visit(0, 0)
	return rows
}

func TestRiversEqualTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 1000 {
		stones, widest := river.Stones{0}, 1+rng.Int64N(4)
		for i := range rng.Int64N(30) {
			stones = append(stones, stones[i]+1+rng.Int64N(min(1+i, widest)))
		}
		g, want := testkit.Build(t, stones), literally(stones)
		if got := testkit.Rows(g); !maps.EqualFunc(got, want, slices.Equal) || len(got) != g.Order() || !g.Topological() {
			t.Fatalf("%v:\n%v, want\n%v", stones, got, want)
		}
		if n, m := analyze.RiverBounds(len(stones)); int64(g.Order()) > n || int64(g.Size()) > m {
			t.Fatalf("%v is above the bounds", stones)
		}
		testkit.CheckNamesAndRules(t, fmt.Sprint(stones), stones, g, want)
	}
}

func TestMisplacedStones(t *testing.T) {
	rivers, err := river.Read(strings.NewReader("0 1 3\n1 2\n0, 1, 1\n0 3  2\n2 0 1\n3 0"))
	if err != nil || rivers[0].Err != nil {
		t.Fatal(err, rivers)
	}
	for i, want := range []string{"2:1: the first stone is at 1", "3:7: stone number 3 repeats", "4:6: stone number 3 is at 2, after one at 3; sort", "the count", "sort"} {
		in := rivers[i+1]
		if in.Err == nil || !strings.Contains(in.Err.Error(), want) {
			t.Errorf("line %d: %v, want %q", in.Line, in.Err, want)
		}
		if _, err := in.Puzzle.Build(t.Context(), build.Options{}); err == nil {
			t.Errorf("%v was built", in.Puzzle)
		}
	}
}

func TestOneStoneWithItsCount(t *testing.T) {
	rivers, err := river.Read(strings.NewReader("1\n0\n"))
	if err != nil || !slices.Equal(rivers[0].Puzzle, river.Stones{0}) || !rivers[0].Judge {
		t.Errorf("%v, %v", rivers, err)
	}
}

func generate(t testing.TB, family string, size int, seed uint64) river.Stones {
	stones, err := river.Generate(build.Recipe{Family: family, Size: size, Seed: seed})
	if err != nil || len(stones) != size {
		t.Fatalf("%s of %d has %d stones: %v", family, size, len(stones), err)
	}
	return stones
}

func TestKnownSizes(t *testing.T) {
	if g := testkit.Build(t, generate(t, "consecutive", 1000, 0)); g.Order() != 28821 || g.Size() != 82594 {
		t.Errorf("consecutive: n=%d, m=%d", g.Order(), g.Size())
	}
	if g := testkit.Build(t, generate(t, "lanes", 1000, 0)); g.Order() < 40731 {
		t.Errorf("lanes: n=%d", g.Order())
	}
	if _, err := generate(t, "consecutive", 1000, 0).Build(t.Context(), build.Options{MaxNodes: 28820}); !errors.Is(err, build.ErrTooLarge) {
		t.Errorf("one vertex too many: %v", err)
	}
}

func TestAboutHalfOfRandomRiversCanBeCrossed(t *testing.T) {
	for _, size := range []int{2, 10, 300} {
		crossed := 0
		for seed := range uint64(200) {
			if _, err := analyze.Cheapest(t.Context(), testkit.Build(t, generate(t, "random", size, seed)), analyze.Options{}); err == nil {
				crossed++
			}
		}
		if crossed < 75 || crossed > 125 {
			t.Errorf("%d stones: %d of 200", size, crossed)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"0 1 3 5", "[0,1,1]", "2\n1\n0\n2\n0 9223372036854775807", "1\n0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		rivers, _ := river.Read(strings.NewReader(input))
		for _, in := range rivers {
			g, err := in.Puzzle.Build(t.Context(), build.Options{})
			if (err == nil) != (in.Err == nil) || err == nil && !maps.EqualFunc(testkit.Rows(g), literally(in.Puzzle), slices.Equal) {
				t.Fatalf("%v: Read says %v, and Build %v", in.Puzzle, in.Err, err)
			}
		}
	})
}
