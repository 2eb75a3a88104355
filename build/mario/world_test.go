package mario_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func ExampleNewWorld() {
	world, err := mario.NewWorld(3, 2)
	if err != nil {
		log.Fatal(err)
	}
	for x := 1; x <= 3; x++ {
		if err := world.SetTile(mario.Field{X: x, Y: 1}, graph.Brick); err != nil {
			log.Fatal(err)
		}
	}
	world.Start = mario.Field{X: 1, Y: 2}
	world.Goals = []mario.Field{{X: 3, Y: 2}}
	fmt.Println(strings.Join(world.Rows(), "\n"))
	// Output:
	// S.G
	// ###
}

func ExampleNeeds() {
	for _, need := range mario.Needs(mario.Field{X: 1, Y: 2}, mario.Field{X: 2, Y: 4}) {
		fmt.Println(need.Field, need.Tile == graph.Brick)
	}
	// Output:
	// 1,3 false
	// 1,4 false
	// 2,4 false
	// 2,3 true
}

// randomWorld sets each field of a world made in code to one of these tiles, and marks two empty ones.
func randomWorld(t *testing.T, rng *rand.Rand, tiles ...graph.Tile) *mario.World {
	w, err := mario.NewWorld(2+rng.IntN(9), 1+rng.IntN(9))
	if err != nil {
		t.Fatal(err)
	}
	w.Start = mario.Field{X: 1, Y: 1 + rng.IntN(w.Height())}
	w.Goals = []mario.Field{{X: w.Width(), Y: 1 + rng.IntN(w.Height())}}
	for i := range w.Width() * w.Height() {
		f := mario.Field{X: 1 + i%w.Width(), Y: 1 + i/w.Width()}
		if f == w.Start || f == w.Goals[0] {
			continue
		}
		if err := w.SetTile(f, tiles[rng.IntN(len(tiles))]); err != nil {
			t.Fatal(err)
		}
	}
	return w
}

func TestTheBuilderMakesJustTheMovesWhoseNeedsAreMet(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 11))
	edges := 0
	for range 3000 {
		w := randomWorld(t, rng, graph.Empty, graph.Empty, graph.Brick)
		isUnmet := func(need mario.Need) bool {
			f := need.Field
			return f.X > w.Width() || f.Y < 1 || f.Y > w.Height() || w.Tile(f) != need.Tile
		}
		g := testkit.Build(t, w)
		edges += g.Size()
		for v := range g.Vertices() {
			from, _ := mario.ParseField(g.Name(v))
			for i := range w.Width() * w.Height() {
				to := mario.Field{X: 1 + i%w.Width(), Y: 1 + i/w.Width()}
				needs := mario.Needs(from, to)
				head, isVertex := g.Find(to.String())
				_, isEdge := g.Edge(v, head)
				if (isVertex && isEdge) != (needs != nil && !slices.ContainsFunc(needs, isUnmet)) {
					t.Fatalf("%q: from %v to %v needs %v", w.Rows(), from, to, needs)
				}
			}
		}
	}
	if edges < 1000 {
		t.Errorf("the worlds had only %d edges", edges)
	}
}

func TestRowsWithPlatformsReadBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(12, 12))
	for range 1000 {
		w := randomWorld(t, rng, graph.Empty, graph.Brick, graph.Platform)
		w.Rules = mario.Platformer
		rows := w.Rows()
		again := read(t, rows...)
		hasPlatform := strings.Contains(strings.Join(rows, ""), "=")
		if !slices.Equal(again.Rows(), rows) || hasPlatform != (again.Rules == mario.Platformer) {
			t.Fatalf("%q reads back as %q, with the %s rules", rows, again.Rows(), again.Rules)
		}
	}
}

func TestTitlesWithEqualSignsAreNoPlatforms(t *testing.T) {
	if w := read(t, "==Bob==", "S.....G", "#######"); w.Height() != 2 || w.Rules != mario.Classic {
		t.Errorf("%q with the %s rules", w.Rows(), w.Rules)
	}
	_, err := mario.Read(strings.NewReader("Level\n=====\nS...G\n#####"))
	if err == nil || !strings.HasPrefix(err.Error(), "2:1: this could underline the title") {
		t.Errorf("an underlined title: %v", err)
	}
	for _, text := range []string{"Level\n\n=====\nS...G\n#####", "Level\n=========\nS...G\n#####"} {
		if _, err := mario.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), "underline") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestSetTileLeavesBuiltGraphsAlone(t *testing.T) {
	for _, w := range []*mario.World{read(t, "S.G", "###"), read(t, "M-F", "XXX")} {
		g := testkit.Build(t, w)
		middle := mario.Field{X: 2, Y: 2}
		if err := w.SetTile(middle, graph.Brick); err != nil || w.Tile(middle) != graph.Brick {
			t.Fatalf("%v, %q", err, w.Rows())
		}
		if tile := g.Scene().Tile(graph.Cell{X: 1, Y: 1}); tile != graph.Empty {
			t.Errorf("the graph's scene now shows tile %d", tile)
		}
	}
}

func TestImpossibleWorldsAndTilesAreErrors(t *testing.T) {
	for _, size := range [][2]int{{0, 1}, {1, 0}, {-1, -1}, {1 << 20, 1 << 20}} {
		if _, err := mario.NewWorld(size[0], size[1]); err == nil {
			t.Errorf("a world of %v gave no error", size)
		}
	}
	if rows := new(mario.World).Rows(); len(rows) > 0 {
		t.Errorf("the zero world has the rows %q", rows)
	}
	w, corner := read(t, "S.G", "###"), mario.Field{X: 1, Y: 1}
	for want, err := range map[string]error{
		"4,1 is outside": w.SetTile(mario.Field{X: 4, Y: 1}, graph.Brick),
		"Goals":          w.SetTile(corner, graph.Flag),
		"NewWorld":       new(mario.World).SetTile(corner, graph.Brick),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}

func TestPositionsCountFromOneAndCellsFromZero(t *testing.T) {
	for _, rules := range []mario.Rules{mario.Classic, mario.Platformer} {
		w := read(t, "...G", "...#", "S...", "###.")
		w.Rules = rules
		whole := testkit.Build(t, w)
		for _, g := range []*graph.Graph{whole, whole.StartingAt(1)} {
			for v := range g.Vertices() {
				at, isPlaced := g.Position(v)
				cell := g.Scene().Place(v)
				if name := g.Name(v); !isPlaced || fmt.Sprint(at.X, ",", at.Y) != name || fmt.Sprint(cell.X+1, ",", cell.Y+1) != name {
					t.Errorf("%s rules: %s is at %v, %v, in the cell %v", rules, name, at, isPlaced, cell)
				}
			}
		}
	}
}
