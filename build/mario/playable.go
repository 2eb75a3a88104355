package mario

import (
	"context"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/gen"
	"github.com/jumpgraph/jumpgraph/graph"
)

// playable makes landscapes until one is a good exercise. Below a side of 6 there may be none.
func playable(recipe build.Recipe, source gen.Source) *World {
	const tries = 1000
	for try := 1; ; try++ {
		w := landscape(recipe.Size, source)
		if isGoodExercise(w.graph()) || try == tries {
			return w
		}
	}
}

// graph builds a generated world, which cannot fail.
func (w *World) graph() *graph.Graph {
	g, _ := classicRules{}.build(context.Background(), w, build.Options{MaxNodes: math.MaxInt})
	return g
}

// isGoodExercise asks for several routes that use all three moves between them, and for a dead end.
func isGoodExercise(g *graph.Graph) bool {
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

// A landscaper lays hills that can always be walked, and ledges a jump or a fall from
// wherever Mario can be. Both lie on odd rows, so he always has room to stand.
type landscaper struct {
	grid   *bricks
	source gen.Source
	hill   int   // the height of the hill
	flat   int   // how many columns it has had that height
	ledges []int // for each row, how many more bricks its ledge gets
}

// landscape goes from left to right, and puts the goal on the highest field that Mario reaches at the end.
func landscape(side int, source gen.Source) *World {
	l := landscaper{grid: newBricks(side, side), source: source, hill: 1, flat: 1, ledges: make([]int, side+1)}
	l.grid.lay(1, 1)
	start := Field{1, 2}
	reached := []int{start.Y}
	for x := 2; x <= side; x++ {
		l.layHill(x)
		l.planLedges(x, reached)
		l.layLedges(x, reached[len(reached)-1])
		reached = l.grid.advance(x, reached)
	}
	return l.grid.world(start, Field{side, reached[len(reached)-1]})
}

// layHill keeps a height for at least two columns, and may then go up or down by one jump.
func (l *landscaper) layHill(x int) {
	l.flat++
	if l.flat > 2 && l.source.Chance(0.4) {
		higher := l.hill + jumpRise
		canRise := higher < l.grid.height*2/5 && !l.grid.at(x-1, higher)
		if canRise && l.source.Chance(0.6) {
			l.hill = higher
			l.flat = 1
		} else if l.hill > 1 {
			l.hill -= jumpRise
			l.flat = 1
		}
	}
	for y := 1; y <= l.hill; y++ {
		l.grid.lay(x, y)
	}
}

// planLedges may begin a ledge above, and one below, each row that is reached in the column before.
func (l *landscaper) planLedges(x int, reached []int) {
	highest := reached[len(reached)-1]
	for _, y := range reached {
		if y%2 == 1 {
			continue // He is on top of a step, and a ledge from there would lie on an even row.
		}
		ledgeEnds := l.ledges[y-1] == 0 && y-1 > l.hill
		chance := 0.3
		if y == highest {
			chance = 0.45 // The highest path keeps climbing, so that the world fills up.
		}
		upper, lower := y+1, y-3
		if upper < l.grid.height && upper > l.hill && !l.grid.at(x-1, upper) && l.source.Chance(chance) {
			l.ledges[upper] = l.source.Between(2, 5)
		}
		if ledgeEnds && lower > l.hill && l.ledges[lower] == 0 && l.source.Chance(0.5) {
			l.ledges[lower] = l.source.Between(2, 4) // to catch his fall
		}
	}
}

// layLedges lays the next brick of each ledge that is under way.
func (l *landscaper) layLedges(x, highestReached int) {
	for y, left := range l.ledges {
		if left == 0 {
			continue
		}
		l.grid.lay(x, y)
		l.ledges[y]--
		// A step of one is too low to jump, and so makes a dead end.
		if l.ledges[y] == 0 && l.hill+2 < y && y+1 < highestReached && l.source.Chance(0.2) {
			l.grid.lay(x, y+1)
		}
	}
}

// advance returns the rows that are reached in column x from these rows of the
// column before. Both lists are lowest first.
func (b *bricks) advance(x int, reached []int) (next []int) {
	step := b.stepFrom(x - 1)
	for _, y := range slices.Backward(reached) {
		jumps, runsTo := step.moves(y)
		if jumps {
			next = append(next, y+jumpRise)
		}
		if runsTo != nowhere {
			next = append(next, runsTo)
		}
	}
	slices.Reverse(next)
	return slices.Compact(next)
}

// blocked puts a pit or a wall in the last quarter of a playable world.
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
	// A brick on one landing may make another on top of it.
	for landings := grid.advance(x, reached); len(landings) > 0; landings = grid.advance(x, reached) {
		for _, y := range landings {
			grid.lay(x, y)
		}
	}
	return grid.world(w.Start, w.Goals...)
}
