package play

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
)

// highestRise is how many rows a full jump lifts him.
const highestRise = 4

// A guide holds the steps from each pose to the exit, for a Mario who can glide as far as he likes. A pose is a field,
// and how many rows he can still rise from it. The guide only orders the search, so it may overlook the engine's oddities.
type guide struct {
	level *physics.Level
	// The fields have a solid border all round, which spares the search all tests of bounds. They lie column by column.
	columns, rows int
	tiles         []physics.Tile
	steps         [][highestRise + 1]int32
	// lost is more than any number of steps. It stands for the poses from which the guide knows no way.
	lost int32
}

// A poseSet is some poses of one field, with a bit for each rise.
type poseSet uint8

const (
	allPoses poseSet = 1<<(highestRise+1) - 1
	// pitY is the one row that stands for the pit.
	pitY = 0
)

// newGuide is a breadth-first search backwards from the exit. It takes the poses of a field together, which is several times faster.
func newGuide(level *physics.Level) *guide {
	g := &guide{level: level, columns: level.Exit().X + 2, rows: level.Height() + highestRise + 4}
	g.readTiles()
	g.steps = make([][highestRise + 1]int32, len(g.tiles))
	type entry struct {
		field int
		poses poseSet
	}
	var layer, next []entry
	seen := make([]poseSet, len(g.tiles))
	visit := func(field int, poses poseSet) {
		if fresh := poses &^ seen[field]; fresh != 0 && g.tiles[field] != physics.Solid {
			seen[field] |= fresh
			next = append(next, entry{field, fresh})
		}
	}
	for y := pitY; y <= g.topY(); y++ {
		visit(g.index(mario.Field{X: level.Exit().X, Y: y}), allPoses)
	}
	for g.lost = 1; len(next) > 0; g.lost++ {
		layer, next = next, layer[:0]
		for _, e := range layer {
			for rest := e.poses; rest != 0; rest &= rest - 1 {
				g.steps[e.field][bits.TrailingZeros8(uint8(rest))] = g.lost
			}
			visit(e.field-g.rows, e.poses)
			visit(e.field+g.rows, e.poses)
			visit(e.field-1, e.poses<<1&allPoses) // He has risen.
			if e.poses&1 != 0 && g.tiles[e.field] != physics.Platform {
				visit(e.field+1, allPoses) // He has fallen, and so given up his rise.
			}
			if e.poses>>highestRise != 0 && g.hasFloor(e.field) {
				visit(e.field, allPoses) // He has landed.
			}
		}
	}
	return g
}

func (g *guide) topY() int { return g.level.Height() + 1 + highestRise }

func (g *guide) index(f mario.Field) int { return f.X*g.rows + f.Y - pitY + 1 }

func (g *guide) readTiles() {
	g.tiles = slices.Repeat([]physics.Tile{physics.Solid}, g.columns*g.rows)
	for x := 1; x <= g.level.Exit().X; x++ {
		for y := pitY; y <= g.topY(); y++ {
			f := mario.Field{X: x, Y: y}
			g.tiles[g.index(f)] = g.level.Tile(f)
		}
	}
}

// hasFloor does not take the border below the pit for one.
func (g *guide) hasFloor(field int) bool { return g.tiles[field-1] != physics.Free && field%g.rows > 1 }

func (g *guide) stepsFrom(s physics.State) int32 {
	field, rise := g.level.Field(s), highestRise
	if !s.Grounded {
		rise = min(g.level.Field(peakOf(s)).Y-field.Y, highestRise)
	}
	field.Y = min(max(field.Y, pitY), g.topY())
	return cmp.Or(g.steps[g.index(field)][rise], g.lost)
}

// peakOf guesses the top of a jump in the open. The lift of a held jump sums to about the square of the timer.
func peakOf(s physics.State) physics.State {
	timer := int(s.Timer)
	s.Y -= float32(max(timer*(timer+1)*19/20, int(-s.VY)*3/2, 0))
	return s
}
