package repair_test

import (
	"bytes"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze/repair"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
)

func read(text string) *mario.World {
	worlds, err := mario.Read(strings.NewReader(text))
	if err != nil {
		log.Fatal(err)
	}
	return worlds[0].Puzzle
}

// solvable tries every move from a field. The grid is top row first, and counts from 0.
func solvable(grid [][]byte, x, row int) bool {
	if grid[row][x] == 'G' || x+1 == len(grid[0]) {
		return grid[row][x] == 'G'
	}
	free := func(x, row int) bool { return grid[row][x] != '#' }
	if row >= 2 && free(x, row-1) && free(x, row-2) && free(x+1, row-2) && !free(x+1, row-1) && solvable(grid, x+1, row-2) {
		return true
	}
	for ; row+1 < len(grid) && free(x+1, row); row++ {
		if !free(x+1, row+1) {
			return solvable(grid, x+1, row)
		}
	}
	return false
}

// solvableWith tries every set of at most so many edits, among the fields from first on.
func solvableWith(grid [][]byte, startRow, edits, first int) bool {
	if solvable(grid, 0, startRow) {
		return true
	}
	for i := first; edits > 0 && i < len(grid)*len(grid[0]); i++ {
		if field := &grid[i/len(grid[0])][i%len(grid[0])]; *field == '#' || *field == '.' {
			*field ^= '#' ^ '.'
			works := solvableWith(grid, startRow, edits-1, i+1)
			*field ^= '#' ^ '.'
			if works {
				return true
			}
		}
	}
	return false
}

func TestRepairsAreSolvableAndLeast(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for range 1500 {
		width, height, density := 2+rng.IntN(3), 1+rng.IntN(6), rng.Float64()
		grid := make([][]byte, height)
		for row := range grid {
			for range width {
				grid[row] = append(grid[row], map[bool]byte{true: '#', false: '.'}[rng.Float64() < density])
			}
		}
		startRow := rng.IntN(height)
		grid[rng.IntN(height)][rng.IntN(width)] = 'G'
		grid[rng.IntN(height)][width-1], grid[startRow][0] = 'G', 'S'
		text := string(bytes.Join(grid, []byte("\n")))

		plan, err := repair.Find(t.Context(), read(text), repair.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if plan == nil {
			if width*height <= 12 && solvableWith(grid, startRow, 12, 0) || solvableWith(grid, startRow, 4, 0) {
				t.Fatalf("said to be beyond repair:\n%s", text)
			}
			continue
		}
		if len(plan.Edits) > 0 && solvableWith(grid, startRow, len(plan.Edits)-1, 0) {
			t.Fatalf("fewer edits than %v work on\n%s", plan.Edits, text)
		}
		for _, edit := range plan.Edits {
			grid[height-edit.Field.Y][edit.Field.X-1] = map[bool]byte{true: '#', false: '.'}[edit.Brick]
		}
		if !solvable(grid, 0, startRow) || !slices.EqualFunc(grid, plan.Rows, func(a []byte, b string) bool { return string(a) == b }) {
			t.Fatalf("%v does not repair\n%s", plan, text)
		}
	}
}

func TestAnyFieldOfAGoalColumnWillDo(t *testing.T) {
	for input, want := range map[string]string{"--X\nM-X\nXXX": "[{3,2 false}] [..# S.G ###]", "M--\nXX-": "[{3,1 true}] [S.G ###]"} {
		level := read(input)
		level.Rules = mario.Classic
		if plan, err := repair.Find(t.Context(), level, repair.Options{}); plan == nil || fmt.Sprint(plan.Edits, plan.Rows) != want {
			t.Errorf("%q: %v, %v", input, plan, err)
		}
	}
}

func BenchmarkWorld1000(b *testing.B) {
	world, _ := mario.Generate(build.Recipe{Family: "random", Size: 1000, Density: 0.3})
	b.ReportAllocs()
	for b.Loop() {
		if plan, err := repair.Find(b.Context(), world, repair.Options{}); plan == nil {
			b.Fatal(err)
		}
	}
}

func TestBadMarksAreErrors(t *testing.T) {
	for name, spoil := range map[string]func(*mario.World){
		"no start":       func(w *mario.World) { w.Start = mario.Field{} },
		"no goal":        func(w *mario.World) { w.Goals = nil },
		"start too high": func(w *mario.World) { w.Start.Y = 3 },
		"goal outside":   func(w *mario.World) { w.Goals[0].X = 9 },
	} {
		w := read("S.#G\n#.##")
		spoil(w)
		if plan, err := repair.Find(t.Context(), w, repair.Options{}); err == nil {
			t.Errorf("%s: got %v", name, plan)
		}
	}
}
