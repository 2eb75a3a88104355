package build_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A fourth puzzle: measure 4 litres with jugs of 3 and 5.
func ExampleExplore() {
	type jugs struct{ small, large int }
	const fill, empty, pour = 0, 1, 2
	rules := build.Rules[jugs]{
		Moves:  []string{"fill", "empty", "pour"},
		IsGoal: func(j jugs) bool { return j.large == 4 },
		Next: func(j jugs, add func(jugs, graph.Move, int64)) {
			add(jugs{3, j.large}, fill, 1)
			add(jugs{j.small, 5}, fill, 1)
			add(jugs{0, j.large}, empty, 1)
			add(jugs{j.small, 0}, empty, 1)
			up, down := min(j.small, 5-j.large), min(j.large, 3-j.small)
			add(jugs{j.small - up, j.large + up}, pour, 1)
			add(jugs{j.small + down, j.large - down}, pour, 1)
		},
	}

	ctx := context.Background()
	g, err := build.Explore(ctx, rules, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	route, err := analyze.Cheapest(ctx, g, analyze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for i, move := range route.Moves {
		fmt.Println(g.MoveName(move), g.Name(route.Vertices[i+1]))
	}
	// Output:
	// fill {0 5}
	// pour {3 2}
	// empty {0 2}
	// pour {2 0}
	// fill {2 5}
	// pour {3 4}
}

// Place puts each state in a cell, and Text writes in the cells. Here one moves right
// or up by the number in the cell, from the bottom left to the top right.
func ExampleExplore_onAGrid() {
	strides := [][]int{{2, 9, 1}, {9, 9, 1}, {9, 9, 0}} // bottom row first
	const right, up = 0, 1
	rules := build.Rules[graph.Cell]{
		Moves:  []string{"right", "up"},
		IsGoal: func(c graph.Cell) bool { return c == graph.Cell{X: 2, Y: 2} },
		Next: func(c graph.Cell, add func(graph.Cell, graph.Move, int64)) {
			stride := strides[c.Y][c.X]
			if c.X+stride < 3 {
				add(graph.Cell{X: c.X + stride, Y: c.Y}, right, 1)
			}
			if c.Y+stride < 3 {
				add(graph.Cell{X: c.X, Y: c.Y + stride}, up, 1)
			}
		},
		Name:  func(c graph.Cell) string { return fmt.Sprint(c.X+1, ",", c.Y+1) },
		Place: func(c graph.Cell) graph.Cell { return c },
		Scene: &graph.Scene{
			Title:    "Number maze",
			Backdrop: graph.Grid,
			Text:     func(c graph.Cell) string { return fmt.Sprint(strides[c.Y][c.X]) },
			Width:    3,
			Height:   3,
		},
	}
	g, err := build.Explore(context.Background(), rules, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	// picture.Write(file, picture.PNG, g, picture.Options{}) would draw it so.
	for v := range g.Vertices() {
		cell := g.Scene().Place(v)
		fmt.Println(g.Name(v), "holds", g.Scene().Text(cell))
	}
	// Output:
	// 1,1 holds 2
	// 3,1 holds 1
	// 1,3 holds 9
	// 3,2 holds 1
	// 3,3 holds 0
}

// Tile gives the walls and the goal. Here a robot goes forward or turns right, so each cell has up to four states.
func ExampleExplore_withWalls() {
	rows := []string{"S#G", "..."} // top row first
	at := func(c graph.Cell) byte {
		if c.X < 0 || c.X >= 3 || c.Y < 0 || c.Y >= 2 {
			return '#'
		}
		return rows[1-c.Y][c.X]
	}
	type robot struct {
		cell    graph.Cell
		heading int // north, east, south or west
	}
	steps := []graph.Cell{{Y: 1}, {X: 1}, {Y: -1}, {X: -1}}
	const forward, turn = 0, 1
	rules := build.Rules[robot]{
		Start:  robot{graph.Cell{X: 0, Y: 1}, 2},
		Moves:  []string{"forward", "turn"},
		IsGoal: func(r robot) bool { return at(r.cell) == 'G' },
		Next: func(r robot, add func(robot, graph.Move, int64)) {
			ahead := graph.Cell{X: r.cell.X + steps[r.heading].X, Y: r.cell.Y + steps[r.heading].Y}
			if at(ahead) != '#' {
				add(robot{ahead, r.heading}, forward, 1)
			}
			add(robot{r.cell, (r.heading + 1) % 4}, turn, 1)
		},
		Name:  func(r robot) string { return fmt.Sprintf("%d,%d%c", r.cell.X+1, r.cell.Y+1, "NESW"[r.heading]) },
		Place: func(r robot) graph.Cell { return r.cell },
		Scene: &graph.Scene{
			Width:        3,
			Height:       2,
			AnyDirection: true,
			Tile:         func(c graph.Cell) graph.Tile { return map[byte]graph.Tile{'#': graph.Brick, 'G': graph.Flag}[at(c)] },
		},
	}
	ctx := context.Background()
	g, err := build.Explore(ctx, rules, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	cost, err := analyze.LeastCost(ctx, g, analyze.Options{})
	fmt.Println(g.Order(), cost, err)
	// Output: 20 10 <nil>
}

func ExamplePlaces() {
	ctx := context.Background()
	worlds, err := mario.Read(strings.NewReader("S..G\n#.##"))
	if err != nil {
		log.Fatal(err)
	}
	// The start is cut off by a pit, but that does not matter to a question about two other fields.
	between, err := worlds[0].Puzzle.BuildBetween(ctx, build.Ends{From: []string{"3,2"}, To: []string{"4,2"}}, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	from, _ := between.Origin("3,2")
	to, _ := between.Graph.Locate("4,2")
	fmt.Println(analyze.ReachableEach(ctx, between.Graph, []analyze.Query{{From: from, To: to}}))
	// Output: [true] <nil>
}
