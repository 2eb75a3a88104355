package mario

import (
	"context"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/gen"
	"github.com/jumpgraph/jumpgraph/graph"
)

// playable draws landscapes until one is worth setting. Below a side of 6 there may be none.
func playable(recipe build.Recipe, source gen.Source) *World {
	const tries = 1000
	for try := 1; ; try++ {
		w := landscape(recipe.Size, source)
		if worthSetting(w.graph()) || try == tries {
			return w
		}
	}
}

// graph builds a generated world, which cannot fail.
func (w *World) graph() *graph.Graph {
	g, _ := w.buildClassic(context.Background(), build.Options{MaxNodes: math.MaxInt})
	return g
}

// worthSetting asks for several routes that use all three moves between them, and for a dead end.
func worthSetting(g *graph.Graph) bool {
	routes := make([]uint8, g.Order()) // from each vertex, counted up to 2
	var used [back]bool
	for v := graph.Vertex(g.Order() - 1); v >= 0; v-- {
		if g.IsGoal(v) {
			routes[v] = 1
		}
		for e := range g.Out(v) {
			routes[v] = min(routes[v]+routes[e.To], 2)
			used[e.Move] = used[e.Move] || routes[e.To] > 0
		}
	}
	return routes[graph.Start] > 1 && slices.Contains(routes, 0) && !slices.Contains(used[:], false)
}

// landscape lays hills that can always be walked, and ledges a jump or a fall from
// wherever Mario can be. Both lie on odd rows, so he always has room to stand.
func landscape(k int, source gen.Source) *World {
	grid := newBricks(k, k)
	grid.lay(1, 1)
	ground, flat := 1, 1
	ledges := make([]int, k+1) // for each row, how many more bricks its ledge gets
	reached := []int{2}
	for x := 2; x <= k; x++ {
		flat++
		if flat > 2 && source.Chance(0.4) {
			if canRise := ground+2 < k*2/5 && !grid.at(x-1, ground+2); canRise && source.Chance(0.6) {
				ground, flat = ground+2, 1
			} else if ground > 1 {
				ground, flat = ground-2, 1
			}
		}
		for y := 1; y <= ground; y++ {
			grid.lay(x, y)
		}
		highest := reached[len(reached)-1]
		for _, y := range reached {
			if y%2 == 1 {
				continue // He is on top of a step, and a ledge from there would lie on an even row.
			}
			ends := ledges[y-1] == 0 && y-1 > ground
			chance := 0.3
			if y == highest {
				chance = 0.45 // The highest way keeps climbing, so that the world fills up.
			}
			if y+2 <= k && y+1 > ground && !grid.at(x-1, y+1) && source.Chance(chance) {
				ledges[y+1] = source.Between(2, 5)
			}
			if lower := y - 3; ends && lower > ground && ledges[lower] == 0 && source.Chance(0.5) {
				ledges[lower] = source.Between(2, 4) // to catch his fall
			}
		}
		for y, left := range ledges {
			if left == 0 {
				continue
			}
			grid.lay(x, y)
			// A step of one is too low to jump, and so makes a dead end.
			ledges[y]--
			if ledges[y] == 0 && ground+2 < y && y+1 < highest && source.Chance(0.2) {
				grid.lay(x, y+1)
			}
		}
		reached = grid.advance(x, reached)
	}
	return grid.world(Field{1, 2}, Field{k, reached[len(reached)-1]})
}

// advance returns the rows of column x that are reached from these of the column before, lowest first.
func (b *bricks) advance(x int, reached []int) (next []int) {
	for _, y := range reached {
		if floor := b.floorAt(x, y); 0 < floor && floor < y {
			next = append(next, floor+1)
		}
		if b.canJump(x-1, y) {
			next = append(next, y+2)
		}
	}
	return slices.Compact(next)
}

// blocked spoils a playable world late, with a pit or with a wall.
func blocked(recipe build.Recipe, source gen.Source) *World {
	k := recipe.Size
	w := playable(recipe, source)
	grid := w.bricks()
	reached := []int{w.Start.Y}
	x := source.Between(min(k*3/4+1, k-1), k-1)
	for column := 2; column < x; column++ {
		reached = grid.advance(column, reached)
	}
	if source.Chance(0.5) {
		for y := 1; y <= k; y++ {
			grid.clear(x, y)
		}
	}
	for landings := grid.advance(x, reached); len(landings) > 0; landings = grid.advance(x, reached) {
		for _, y := range landings {
			grid.lay(x, y)
		}
	}
	return grid.world(w.Start, w.Goals...)
}
