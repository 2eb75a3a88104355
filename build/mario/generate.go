package mario

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/gen"
)

const largestSide = 5000

var generators = gen.Table[*World]{
	{Make: playable, Family: build.Family{
		Name: "playable", About: "has a route, with choices and dead ends", MinSize: 2, MaxSize: largestSide, Random: true}},
	{Make: blocked, Family: build.Family{
		Name: "blocked", About: "has no route, because of an obstacle near the end", MinSize: 3, MaxSize: largestSide, Random: true}},
	{Make: shelves, Family: build.Family{
		Name: "shelves", About: "the largest n and m that a world can have", MinSize: 2, MaxSize: largestSide}},
	{Make: alternating, Family: build.Family{
		Name: "alternating", About: "almost every field has two moves", MinSize: 2, MaxSize: largestSide}},
	{Make: random, Family: build.Family{
		Name: "random", About: "each field is a brick with a given probability", MinSize: 2, MaxSize: largestSide, Random: true}},
	{Make: exercise, Family: build.Family{
		Name: "exercise", About: "scattered ledges with a route, often just one", MinSize: 4, MaxSize: largestSide, Random: true}},
}

// Families lists the worlds that [Generate] makes.
func Families() []build.Family { return generators.Families() }

// Generate makes a square world with the classic rules.
func Generate(recipe build.Recipe) (*World, error) {
	if !(0 <= recipe.Density && recipe.Density <= 1) {
		return nil, fmt.Errorf("the density is %v, but must be from 0 to 1", recipe.Density)
	}
	return generators.Generate(recipe)
}

// world writes the bricks out as a world with these marks.
func (b *bricks) world(start Field, goals ...Field) *World {
	rows := make([]string, 0, b.height)
	row := make([]byte, b.width)
	for y := b.height; y >= 1; y-- {
		for i := range row {
			row[i] = '.'
			if b.at(i+1, y) {
				row[i] = '#'
			}
		}
		rows = append(rows, string(row))
	}
	w := worldOfRows(rows, WorldFormat)
	w.Start, w.Goals = start, goals
	return w
}

func random(recipe build.Recipe, source gen.Source) *World {
	k := recipe.Size
	grid := newBricks(k, k)
	for y := 1; y <= k; y++ {
		for x := 1; x <= k; x++ {
			if source.Chance(recipe.Density) {
				grid.lay(x, y)
			}
		}
	}
	start := Field{1, k/2 + 1}
	goal := Field{k, source.Between(2, k)}
	for _, f := range []Field{start, goal} {
		grid.clear(f.X, f.Y)
		grid.lay(f.X, f.Y-1)
	}
	return grid.world(start, goal)
}

func shelves(recipe build.Recipe, _ gen.Source) *World {
	grid, start := fanOut(recipe.Size, func(_, _ int) bool { return true })
	return grid.world(start)
}

func alternating(recipe build.Recipe, _ gen.Source) *World {
	grid, start := fanOut(recipe.Size, func(column, shelf int) bool { return shelf == 0 || shelf%2 == column%2 })
	return grid.world(start, Field{recipe.Size, 2})
}

// fanOut makes a world in which the fields that Mario reaches double with each column,
// until he reaches a shelf on every odd row. Right of that column, keep picks the
// shelves to lay. It gets the columns counted from there, and the shelves from the bottom.
func fanOut(k int, keep func(column, shelf int) bool) (grid *bricks, start Field) {
	grid = newBricks(k, k)
	rows := make([]int, k/2)
	full := 1 + bits.Len(uint(len(rows)-1)) // the first column with all shelves
	for shelf := range rows {
		rows[shelf] = 2*shelf + 1
		for x := max(full, 2); x <= k; x++ {
			if x == full || keep(x-full, shelf) {
				grid.lay(x, rows[shelf])
			}
		}
	}
	// The columns before that are a binary tree, laid from right to left. Each pair of
	// shelves gets one brick before it, from which Mario can reach both.
	for x := full - 1; x >= 1; x-- {
		single := 2<<(x-1) - len(rows) // how many of the lowest shelves are not merged
		merged := rows[:single]
		for pair := range slices.Chunk(rows[single:], 2) {
			merged = append(merged, pair[1]-2)
		}
		rows = merged
		for _, y := range rows {
			if x > 1 {
				grid.lay(x, y)
			}
		}
	}
	return grid, Field{1, rows[0] + 1}
}
