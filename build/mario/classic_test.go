package mario_test

import (
	"context"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func Example() {
	worlds, err := mario.Read(strings.NewReader(`
		....
		.#..
		S..G
		####`))
	if err != nil {
		log.Fatal(err)
	}
	world := worlds[0].Puzzle
	g, err := world.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for e := range g.Edges() {
		fmt.Println(g.Name(e.From), g.MoveName(e.Move), g.Name(e.To))
	}
	fmt.Println(world.WhyNoMove("2,2", "jump"))
	// Output:
	// 1,2 forward 2,2
	// 1,2 jump 2,4
	// 2,4 fall 3,2
	// 2,2 forward 3,2
	// 3,2 forward 4,2
	// jump needs 2,3 empty
}

// fieldOf returns the character of a field, and 0 outside the grid.
func fieldOf(rows []string, x, y int) byte {
	if y < 1 || y > len(rows) || x < 1 || x > len(rows[0]) {
		return 0
	}
	return rows[len(rows)-y][x-1]
}

// classicLiterally follows the table of moves as it is written, and lists the graph as testkit.Rows does.
func classicLiterally(rows []string, start mario.Field) map[string][]string {
	brick := func(x, y int) bool { return fieldOf(rows, x, y) == '#' }
	empty := func(x, y int) bool { return fieldOf(rows, x, y) != 0 && !brick(x, y) }
	found := map[string][]string{}
	var visit func(x, y int) string
	visit = func(x, y int) string {
		name, row := fmt.Sprint(x, ",", y), []string{}
		if found[name] != nil {
			return name
		}
		if fieldOf(rows, x, y) == 'G' {
			row = append(row, "goal")
		}
		if empty(x+1, y) && brick(x+1, y-1) {
			row = append(row, "forward "+visit(x+1, y))
		}
		if empty(x, y+1) && empty(x, y+2) && empty(x+1, y+2) && brick(x+1, y+1) {
			row = append(row, "jump "+visit(x+1, y+2))
		}
		for low := y - 1; empty(x+1, y) && empty(x+1, low); low-- {
			if brick(x+1, low-1) {
				row = append(row, "fall "+visit(x+1, low))
			}
		}
		found[name] = row
		return name
	}
	visit(start.X, start.Y)
	return found
}

// randomRows draws each field from the characters for its row, even or odd, and then sets one to start.
func randomRows(rng *rand.Rand, width, height int, characters [2]string, start byte) []string {
	rows := make([]string, height)
	startRow := rng.IntN(height)
	for i := range rows {
		row, choices := make([]byte, width), characters[(height-i)%2]
		for x := range row {
			row[x] = choices[rng.IntN(len(choices))]
		}
		if i == startRow {
			row[rng.IntN(min(width, 3))] = start
		}
		rows[i] = string(row)
	}
	return rows
}

func TestClassicEqualsTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range 1500 {
		width, characters := 1+rng.IntN(12), [2]string{".......G##", "....######"}
		if i%20 == 0 { // These cross from one word of bricks into the next.
			width, characters = 140, [2]string{".", "..#####"}
		}
		rows := randomRows(rng, width, 1+rng.IntN(14), characters, 'S')
		w := read(t, rows...)
		g, want := testkit.Build(t, w), classicLiterally(rows, w.Start)
		if got := testkit.Rows(g); !maps.EqualFunc(got, want, slices.Equal) || len(got) != g.Order() || !g.Topological() {
			t.Fatalf("%q:\n%v, want\n%v", rows, got, want)
		}
		if n, m := analyze.MarioBounds(w.Width(), w.Height()); int64(g.Order()) > n || int64(g.Size()) > m {
			t.Fatalf("%q is above the bounds", rows)
		}

		testkit.CheckNamesAndRules(t, fmt.Sprintf("%q", rows), w, g, want)
		for v := range g.Vertices() {
			name := g.Name(v)
			to := mario.Field{X: min(g.Scene().Place(v).X+2, width), Y: 1 + rng.IntN(len(rows))}.String()
			legal := slices.ContainsFunc(want[name], func(edge string) bool { return strings.HasSuffix(edge, " "+to) })
			if !legal && w.WhyNoEdge(name, to) == "" {
				t.Fatalf("%q: no rule is named against %s to %s", rows, name, to)
			}
		}
	}
}

// A start farther right only loses columns, and a brick in the start's column only
// loses a jump. So these worlds hold the largest graph of each size.
func TestNoSmallWorldIsAboveTheBounds(t *testing.T) {
	for k := 2; k <= 4; k++ {
		mostN, mostM := 0, 0
		for pattern := range 1 << (k * (k - 1)) {
			rows := make([]string, k)
			for i := range rows {
				rows[i] = "." + fmt.Sprintf("%0*b", k-1, pattern>>(i*(k-1))%(1<<(k-1)))
			}
			w := read(t, rows...)
			for y := 1; y <= k; y++ {
				w.Start = mario.Field{X: 1, Y: y}
				g := testkit.Build(t, w)
				mostN, mostM = max(mostN, g.Order()), max(mostM, g.Size())
			}
		}
		if n, m := analyze.MarioBounds(k, k); int64(mostN) != n || int64(mostM) != m {
			t.Errorf("k=%d: the largest are n=%d and m=%d, and the bounds %d and %d", k, mostN, mostM, n, m)
		}
	}
}

func TestMarksAreChecked(t *testing.T) {
	for want, change := range map[string]func(*mario.World){
		"no start":                  func(w *mario.World) { w.Start = mario.Field{} },
		"the start 1,1 is a brick":  func(w *mario.World) { w.Start.Y = 1 },
		"the start 1,3 is outside":  func(w *mario.World) { w.Start.Y = 3 },
		"the goal 0,2 is outside":   func(w *mario.World) { w.Goals[0].X = 0 },
		"there are no rules":        func(w *mario.World) { w.Rules = "chess" },
		"from 0 to the limit of 10": func(w *mario.World) { w.Rules, w.JumpHeight = mario.Platformer, 1e9 },
		"the glide is -1":           func(w *mario.World) { w.Rules, w.Glide = mario.Platformer, -1 },
	} {
		w := read(t, "S.G", "###")
		change(w)
		if _, err := w.Build(t.Context(), build.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}
