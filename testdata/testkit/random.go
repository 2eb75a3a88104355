package testkit

import (
	"math/rand/v2"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
)

// RandomPuzzle returns a world, a river or a board that is small enough for brute force.
func RandomPuzzle(rng *rand.Rand) build.Places {
	switch rng.IntN(3) {
	case 0:
		return RandomWorld(rng, mario.Classic)
	case 1:
		stones := river.Stones{0, 1}
		for range rng.IntN(7) {
			stones = append(stones, stones[len(stones)-1]+1+rng.Int64N(2))
		}
		return stones
	}
	board := slide.Board{0}
	for range rng.IntN(8) {
		board = append(board, rng.Int64N(5))
	}
	return board
}

// RandomWorld returns a world of up to 7 by 7 with a start on the left. Its goals are fields, or the last column.
func RandomWorld(rng *rand.Rand, rules mario.Rules) *mario.World {
	width, height := 2+rng.IntN(6), 3+rng.IntN(5)
	w, _ := mario.NewWorld(width, height)
	w.Rules, w.JumpHeight, w.Glide = rules, 1+rng.IntN(2), rng.IntN(2)
	for x := 1; x <= width; x++ {
		for y := 1; y <= height; y++ {
			switch chance := rng.IntN(10); {
			case chance == 9 && rules == mario.Platformer:
				w.SetTile(mario.Field{X: x, Y: y}, graph.Platform)
			case chance < 1 || chance < 7 && y%2 == 1:
				w.SetTile(mario.Field{X: x, Y: y}, graph.Brick)
			}
		}
	}
	standOn := func(x int) mario.Field {
		f := mario.Field{X: x, Y: 2 + 2*rng.IntN(height/2)}
		w.SetTile(f, graph.Empty)
		w.SetTile(mario.Field{X: x, Y: f.Y - 1}, graph.Brick)
		return f
	}
	w.Start = standOn(1)
	if rng.IntN(3) == 0 {
		w.GoalColumn = width
		return w
	}
	for range 1 + rng.IntN(2) {
		w.Goals = append(w.Goals, standOn(width-rng.IntN(width/2)))
	}
	return w
}
