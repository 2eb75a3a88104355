package slide

import (
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/gen"
)

var generators = gen.Table[Board]{
	{Make: random, Family: build.Family{
		Name: "random", About: "0, then costs from 1 to 99", MinSize: 1, MaxSize: 10_000_000, Random: true}},
	{Make: greedyFails, Family: build.Family{
		Name: "greedy-fails", About: "always taking the cheaper next cell gives a wrong answer", MinSize: 5, MaxSize: 10_000_000, Random: true}},
}

// Families lists the boards that [Generate] makes.
func Families() []build.Family { return generators.Families() }

// Generate makes a board.
func Generate(recipe build.Recipe) (Board, error) { return generators.Generate(recipe) }

func random(recipe build.Recipe, source gen.Source) Board {
	board := make(Board, recipe.Size)
	for cell := 1; cell < len(board); cell++ {
		board[cell] = int64(source.Between(1, 99))
	}
	return board
}

// greedyFails repeats the trap of 0 1 2 9 1: the bait is the cheaper of two
// cells, but the cell after them is so dear that one must visit the other one too.
func greedyFails(recipe build.Recipe, source gen.Source) Board {
	board := random(recipe, source)
	for cell := 1; cell+3 < len(board); cell += 4 {
		bait := source.Between(1, 20)
		board[cell] = int64(bait)
		board[cell+1] = int64(bait + source.Between(1, 20))
		board[cell+2] = int64(source.Between(60, 99))
		board[cell+3] = int64(source.Between(1, 40))
	}
	return board
}
