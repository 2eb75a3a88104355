package largest

import (
	"math/rand/v2"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
)

// changeRiver keeps the number of stones. The first two stay at 0 and 1, since no other river has a move.
func changeRiver(stones river.Stones, rng *rand.Rand) river.Stones {
	const fixed = 2
	s := slices.Clone(stones)
	i := fixed + rng.IntN(len(s)-fixed)
	switch rng.IntN(4) {
	case 0: // Move a stone, or all from there on, by a little.
		last := i
		if rng.IntN(2) == 0 {
			last = len(s) - 1
		}
		shift(s[i:last+1], int64(1+rng.IntN(2))*int64(2*rng.IntN(2)-1))
	case 1: // Move a stone anywhere.
		s[i] = fixed + rng.Int64N(s[len(s)-1]+2)
	case 2: // Take a stone out, close its gap, and repeat another gap.
		shift(s[i+1:], s[i-1]-s[i])
		s = slices.Delete(s, i, i+1)
		k := 1 + rng.IntN(len(s)-1)
		s = slices.Insert(s, k+1, s[k])
		shift(s[k+1:], s[k]-s[k-1])
	case 3: // Put a stone at the end.
		gap := s[len(s)-1] - s[len(s)-2]
		s[i] = s[len(s)-1] + 1 + rng.Int64N(gap+1)
	}
	slices.Sort(s)
	if s[1] != 1 || s.Check() != nil {
		return changeRiver(stones, rng)
	}
	return s
}

func shift(stones river.Stones, by int64) {
	for i := range stones {
		stones[i] += by
	}
}

// changeBoard prefers numbers below the board's size, since rules often use them as distances.
func changeBoard(board slide.Board, rng *rand.Rand) slide.Board {
	const largestCost = 99
	changed := slices.Clone(board)
	changed[rng.IntN(len(board))] = rng.Int64N(1 + min(rng.Int64N(2*int64(len(board))), largestCost))
	return changed
}

// changeWorld changes a few fields. Two at once are needed to make a new place to stand.
func changeWorld(world *mario.World, rng *rand.Rand) *mario.World {
	w := world.Clone()
	f := mario.Field{X: 1 + rng.IntN(w.Width()), Y: 1 + rng.IntN(w.Height())}
	set := func(x, y int, tile graph.Tile) { w.SetTile(mario.Field{X: x, Y: y}, tile) } // That ignores a field outside.
	switch choice := rng.IntN(20); {
	case choice < 7:
		if w.Tile(f) == graph.Empty {
			set(f.X, f.Y, graph.Brick)
		} else {
			set(f.X, f.Y, graph.Empty)
		}
	case choice < 14: // Lay a ledge, with room above it.
		for x := range 1 + rng.IntN(2) {
			set(f.X+x, f.Y-1, graph.Brick)
			for y := range 1 + rng.IntN(3) {
				set(f.X+x, f.Y+y, graph.Empty)
			}
		}
	case choice < 18: // Repeat a part of the world, a little further to the right.
		right, up, last := 1+rng.IntN(3), rng.IntN(3)-1, f.X+rng.IntN(w.Width())
		if rng.IntN(4) == 0 {
			right = -right
		}
		for x := f.X; x <= min(last, w.Width()); x++ {
			for y := 1; y <= w.Height(); y++ {
				set(x, y, tileAt(world, x-right, y-up))
			}
		}
	case choice == 18 && len(w.Goals) > 0:
		w.Goals[0] = f
	default:
		if rng.IntN(2) == 0 {
			f.X = 1
		}
		w.Start = f
	}
	if slices.Contains(w.Goals, w.Start) {
		return changeWorld(world, rng)
	}
	for _, mark := range append(w.Goals, w.Start) {
		set(mark.X, mark.Y, graph.Empty)
	}
	return w
}

// tileAt is empty outside the world.
func tileAt(w *mario.World, x, y int) graph.Tile {
	if x < 1 || x > w.Width() || y < 1 || y > w.Height() {
		return graph.Empty
	}
	return w.Tile(mario.Field{X: x, Y: y})
}
