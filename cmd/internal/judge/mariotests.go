package judge

import (
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// knownWorlds are small ones that show some common mistakes.
var knownWorlds = []puzzle{
	worldOf("S..", "##.", ".G.", ".##"),               // Mario can go left.
	worldOf("S.G", "#.#"),                             // He crosses a gap.
	worldOf("S.G", "#.#", "...", ".#."),               // The same, above a floor.
	worldOf(".#.", "S.G", "#.#"),                      // He climbs above the top row.
	worldOf("...", ".#.", "S.G", "#.#"),               // He must jump although he could step.
	worldOf("..G", ".##", "...", "...", "S..", "#.."), // A fall wraps around to the top.
	worldOf("S..", "#..", "...", "..G", ".##"),        // A fall ends early.
	worldOf("S..", "#..", "..G", "..#", ".#."),        // He can steer during a fall.
	worldOf("S..", "#..", "..G", "#.#"),               // The bottom of the grid is a floor.
	worldOf("SG.", "##."),                             // The goal is taken to be the last column.
	worldOf(".G.", ".#.", "...", "...", "S..", "###"), // The same, the other way round.
	worldOf("...", ".#.", "S.G", "###", "..."),        // Only the first possible move is tried.
	worldOf("..G", ".##", "S..", "##."),               // A pit ends the whole search.
	worldOf("..#", ".##", "S.G", "###"),               // Only the jump is tried.
	worldOf("..G", ".##", "S.#", "###"),               // Only forward is tried.
	worldOf("..G", ".##", "S.#", "#.#", ".##"),        // Only the fall is tried.
	worldOf("..#", ".##", "S.#", "#.G", ".##"),        // A fall is tried only if there is no jump.
	worldOf("..G", ".##", "#..", "S..", "###"),        // The start is taken to be the top of its column.
}

func addMarioTests(w *testWriter) {
	w.add(mostPerTest, slices.Concat(allWorlds(2, 2), allWorlds(2, 3), ledgePairs(), w.clauseWorlds(), knownWorlds)...)

	var small, medium []puzzle
	for i := range 30 {
		width := 4 + i%3
		small = append(small, w.withNearMissOf(w.grownWorld(width, 30/width))...)
	}
	for i := range 15 {
		medium = append(medium, w.withNearMissOf(w.grownWorld(w.between(6, 8+i), w.between(6, 8+i/2)))...)
	}
	w.add(mostPerTest, slices.Concat(small, medium)...)

	w.add(1, w.forkingWorld())

	most := w.maxSize
	floor, shaft := floorWorld(most, 2), emptyWorld(2, most).withLedge(1, most, start).withLedge(2, 2, goal)
	w.add(mostPerTest, slices.Concat([]puzzle{shaft}, w.withNearMissOf(floor), w.withNearMissOf(w.familyWorld("exercise", most)))...)
	w.add(mostPerTest, w.familyWorld("playable", most), w.familyWorld("shelves", most), w.familyWorld("alternating", most).walledOff())
}

func emptyWorld(width, height int) world {
	return slices.Repeat(world{strings.Repeat(string(empty), height)}, width)
}

// withLedge puts a tile on a brick.
func (w world) withLedge(x, y int, tile byte) world {
	return w.with(mario.Field{X: x, Y: y}, tile).with(mario.Field{X: x, Y: y - 1}, brick)
}

// walledOff fills the column before the last, unless the start is there.
func (w world) walledOff() world {
	walled := slices.Clone(w)
	if len(w) > 2 {
		walled[len(w)-2] = strings.Repeat(string(brick), w.height())
	}
	return walled
}

// allWorlds lists every world of a size that has its goal in the last column.
func allWorlds(width, height int) (all []puzzle) {
	blank := emptyWorld(width, height)
	for i := range (height - 1) * (height - 1) {
		all = append(all, blank.withLedge(1, 2+i/(height-1), start).withLedge(width, 2+i%(height-1), goal))
	}
	for f := range blank.fields() {
		for _, w := range all {
			all = append(all, w.(world).flipped(f)) // The suite drops those that are the same.
		}
	}
	return all
}

// ledgePairs have only a start and a goal, at each distance that a mistaken move might cover.
func ledgePairs() (pairs []puzzle) {
	for width := 2; width <= 3; width++ {
		for rise := -3; rise <= 3; rise++ {
			y := 2 + max(-rise, 0)
			pairs = append(pairs, emptyWorld(width, y+4).withLedge(1, y, start).withLedge(width, y+rise, goal))
		}
	}
	return pairs
}

// forkingWorld has billions of ways from the start, and none to the goal. It is a floor
// with single bricks above it, at the height and the distance that give the most forks under the rules.
func (w *testWriter) forkingWorld() (best world) {
	mostForks := -1
	for height := 2; height <= w.upTo(10); height++ {
		for distance := 2; distance <= 4; distance++ {
			p := floorWorld(w.maxSize, height)
			for x := distance; x < len(p)-1 && height > 3; x += distance {
				p = p.withLedge(x, height, empty)
			}
			p = p.walledOff()
			s := w.solve(p)
			if s == nil {
				return p
			}
			if forks := s.graph.Size() - s.graph.Order() + 1; forks > mostForks {
				best, mostForks = p, forks
			}
		}
	}
	return best
}

// floorWorld has the start and the goal at the two ends of a floor.
func floorWorld(width, height int) world {
	p := slices.Repeat(emptyWorld(1, height).withLedge(1, 2, empty), width)
	return p.withLedge(1, 2, start).withLedge(width, 2, goal)
}

// clauseWorlds test each condition of each move, whatever the rules are. For every route of two
// moves, they have the emptiest and the fullest world with that route, and each change of one field that breaks it.
func (w *testWriter) clauseWorlds() (worlds []puzzle) {
	isCovered := map[string]bool{}
	for range 5000 {
		tiny := w.randomWorld(3, w.between(4, 8))
		moves := w.movesOf(tiny)
		if moves == "" || isCovered[moves] {
			continue
		}
		isCovered[moves] = true
		emptiest, fullest := w.keepingMoves(tiny, empty), w.keepingMoves(tiny, brick)
		worlds = append(worlds, emptiest, fullest)
		for f := range tiny.fields() {
			if twin := emptiest.flipped(f); !w.hasRoute(twin) {
				worlds = append(worlds, twin)
			}
		}
	}
	slices.SortStableFunc(worlds, func(a, b puzzle) int { return a.size() - b.size() })
	return worlds
}

// movesOf names the moves of the cheapest route, or returns "".
func (w *testWriter) movesOf(p puzzle) string {
	s := w.solve(p)
	if s == nil || s.route == nil {
		return ""
	}
	return strings.Join(words.Map(s.route.Moves, s.graph.MoveName), " ")
}

// keepingMoves gives as many fields some tile as the route allows.
func (w *testWriter) keepingMoves(p world, tile byte) world {
	moves := w.movesOf(p)
	for f := range p.fields() {
		if changed := p.flipped(f); changed.at(f) == tile && w.movesOf(changed) == moves {
			p = changed
		}
	}
	return p
}

func (w *testWriter) randomWorld(width, height int) world {
	p := emptyWorld(width, height)
	for x := range width {
		p = w.withRandomColumn(p, x+1)
	}
	return p
}

// withRandomColumn keeps the start in the first column, and the goal in the last.
func (w *testWriter) withRandomColumn(p world, x int) world {
	column := make([]byte, p.height())
	for y := range column {
		column[y] = []byte{brick, empty, empty}[w.IntN(3)]
	}
	p = slices.Concat(p[:x-1], world{string(column)}, p[x:])
	switch x {
	case 1:
		return p.withLedge(x, w.between(2, p.height()), start)
	case len(p):
		return p.withLedge(x, w.between(2, p.height()), goal)
	}
	return p
}

// grownWorld changes the columns where Mario gets stuck, until he gets through. A plain random world stops him at once.
func (w *testWriter) grownWorld(width, height int) world {
	p := w.randomWorld(w.upTo(width), w.upTo(height))
	farthest := w.farthestColumn(p)
	for try := 0; try < 50*len(p) && farthest <= len(p); try++ {
		changed := w.withRandomColumn(p, min(farthest+w.IntN(3), len(p)))
		if x := w.farthestColumn(changed); x >= farthest {
			p, farthest = changed, x
		}
	}
	return p
}

// farthestColumn counts the goal as one beyond the last.
func (w *testWriter) farthestColumn(p world) int {
	s := w.solve(p)
	if s == nil || s.route != nil {
		return len(p) + 1
	}
	farthest := 1
	for _, f := range p.fieldsOf(s.graph, s.graph.Vertices()) {
		farthest = max(farthest, f.X)
	}
	return farthest
}

// withNearMissOf changes one field at or beside the route.
func (w *testWriter) withNearMissOf(p world) []puzzle {
	var route []mario.Field
	if s := w.solve(p); s != nil && s.route != nil {
		route = p.fieldsOf(s.graph, slices.Values(s.route.Vertices))
	}
	if route == nil {
		return []puzzle{p}
	}
	return w.withNearMiss(p, func() puzzle {
		f := route[w.between(len(route)/3, len(route)-1)]
		f.Y = min(max(f.Y+w.between(-1, 2), 1), p.height())
		return p.flipped(f)
	})
}

// familyWorld makes a world of a family keep to the exercise's limits.
func (w *testWriter) familyWorld(family string, size int) world {
	made, err := mario.Generate(build.Recipe{Family: family, Size: w.upTo(size), Seed: w.Uint64()})
	if err != nil { // The family has no world that is so small.
		return w.grownWorld(size, size)
	}
	p := worldOf(made.Rows()...).withLedge(1, made.Start.Y, start)
	if last := p[len(p)-1]; len(made.Goals) == 0 {
		return p.withLedge(len(p), max(strings.LastIndex(last, "#.")+2, 2), goal)
	}
	return p
}
