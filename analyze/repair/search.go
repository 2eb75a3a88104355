package repair

import (
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

const (
	headrooms  = 3 // 0, 1 or 2 fields above Mario are already cleared
	impossible = math.MaxInt32 / 2
)

// A state is a row and a headroom in one number, which indexes a column's states.
type state int32

func newState(y, headroom int) state { return state(headrooms*y + headroom) }
func (s state) y() int               { return int(s) / headrooms }

// A path is the fewest edits that lead somewhere, and the last state before it.
type path struct {
	edits int32
	from  state
}

func (p path) plus(edits int32) path { return path{min(p.edits+edits, impossible), p.from} }

// better prefers a in a tie.
func better(a, b path) path {
	if b.edits < a.edits {
		return b
	}
	return a
}

// A column holds the best path to each state, by row from 1 and then by headroom.
type column [][headrooms]path

func newColumn(height int) column {
	none := path{edits: impossible}
	return slices.Repeat(column{{none, none, none}}, height+1)
}

// leaving returns the path that goes on from one of the column's states.
func (c column) leaving(y, headroom int) path {
	return path{c[y][headroom].edits, newState(y, headroom)}
}

// cheapest returns the path that goes on from the best state of a row.
func (c column) cheapest(y int) path {
	best := path{edits: impossible}
	for headroom := range headrooms {
		best = better(best, c.leaving(y, headroom))
	}
	return best
}

type search struct {
	rows       []string
	start      mario.Field
	goalColumn int
	// isFixed reports whether a field must stay as it is, since the saved level could not show the edit.
	isFixed func(mario.Field) bool
	// previous[i][s] is the state before state s of the column i+1 right of the start.
	previous [][]state
}

func (s *search) at(x, y int) byte { return s.rows[len(s.rows)-y][x-1] }

// editsFor returns the edits that make a field hold a tile: 0, 1 or impossible.
func (s *search) editsFor(x, y int, tile graph.Tile) int32 {
	switch {
	case y < 1:
		return impossible
	case (s.at(x, y) == '#') == (tile == graph.Brick):
		return 0
	case s.at(x, y) == 'G' && x != s.goalColumn || s.isFixed(mario.Field{X: x, Y: y}):
		return impossible
	}
	return 1
}

// advance finds the paths into column x from those into the column before.
func (s *search) advance(x int, before column) column {
	next := newColumn(len(s.rows))
	s.addRuns(x, before, next)
	s.addJumps(x, before, next)

	previous := make([]state, 0, headrooms*len(next))
	for _, paths := range next {
		for _, p := range paths {
			previous = append(previous, p.from)
		}
	}
	s.previous = append(s.previous, previous)
	return next
}

// addRuns adds forward and the falls. Each needs the fields that it passes empty, and
// then a brick. Pricing every fall by itself would take quadratic time, so they are
// carried down the column together.
func (s *search) addRuns(x int, before, next column) {
	// falling holds the best paths that pass the current row, by the fields they have cleared above it.
	falling := next[0]
	for y := len(s.rows); y >= 1; y-- {
		falling = [headrooms]path{before.cheapest(y), falling[0], better(falling[1], falling[2])}
		toPass := s.editsFor(x, y, graph.Empty)
		toLand := s.editsFor(x, y-1, graph.Brick)
		for headroom := range falling {
			falling[headroom] = falling[headroom].plus(toPass)
			next[y][headroom] = falling[headroom].plus(toLand)
		}
	}
}

// jumpNeeds are those of a jump from 0,0, and so the offsets for any jump.
var (
	jumpLanding = mario.Field{X: 1, Y: 2}
	jumpNeeds   = mario.Needs(mario.Field{}, jumpLanding)
)

// addJumps adds the jumps. The first fields that one needs are the headroom, of which some may be cleared already.
func (s *search) addJumps(x int, before, next column) {
	for y := 1; y+jumpLanding.Y <= len(s.rows); y++ {
		landing := &next[y+jumpLanding.Y][0]
		for headroom := range headrooms {
			jump := before.leaving(y, headroom)
			for _, need := range jumpNeeds[headroom:] {
				jump = jump.plus(s.editsFor(x-1+need.Field.X, y+need.Field.Y, need.Tile))
			}
			*landing = better(*landing, jump)
		}
	}
}
