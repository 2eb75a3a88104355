package repair

import (
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/mario"
)

const (
	headrooms  = 3 // 0, 1 or 2 fields above Mario are already cleared
	impossible = math.MaxInt32 / 2
)

// A state is a row and a headroom, packed as headrooms*y + headroom.
type state int32

func (s state) y() int { return int(s) / headrooms }

// A way is the least edits that lead somewhere, and the state that it goes on from.
type way struct {
	edits int32
	from  state
}

func (w way) plus(edits int32) way { return way{min(w.edits+edits, impossible), w.from} }

func better(a, b way) way {
	if b.edits < a.edits {
		return b
	}
	return a
}

// A column holds the way to each state, by row from 1 and then by headroom.
type column [][headrooms]way

func newColumn(height int) column {
	none := way{edits: impossible}
	return slices.Repeat(column{{none, none, none}}, height+1)
}

// cheapest returns the way that goes on from the best state of a row.
func cheapest(c column, y int) way {
	best := way{edits: impossible}
	for headroom, w := range c[y] {
		best = better(best, way{w.edits, state(headrooms*y + headroom)})
	}
	return best
}

type search struct {
	rows       []string
	start      mario.Field
	goalColumn int
	// previous[i][s] is the state before state s of the column i+1 right of the start.
	previous [][]state
}

func (s *search) at(x, y int) byte { return s.rows[len(s.rows)-y][x-1] }

func (s *search) toEmpty(x, y int) int32 {
	if s.at(x, y) == '#' {
		return 1
	}
	return 0
}

func (s *search) toBrick(x, y int) int32 {
	if y < 1 || s.at(x, y) == 'G' && x != s.goalColumn {
		return impossible
	}
	return 1 - s.toEmpty(x, y)
}

// advance finds the ways into column x from those into the column before.
func (s *search) advance(x int, before column) column {
	height := len(s.rows)
	next := newColumn(height)
	falling := next[0] // the ways that pass through row y, by the fields they have cleared above it
	for y := height; y >= 1; y-- {
		falling = [headrooms]way{cheapest(before, y), falling[0], better(falling[1], falling[2])}
		for headroom := range falling {
			falling[headroom] = falling[headroom].plus(s.toEmpty(x, y))
			next[y][headroom] = falling[headroom].plus(s.toBrick(x, y-1))
		}
		for headroom := 0; headroom < headrooms && y > 2; headroom++ {
			jump := way{before[y-2][headroom].edits, state(headrooms*(y-2) + headroom)}
			for above := y - 1 + headroom; above <= y; above++ {
				jump = jump.plus(s.toEmpty(x-1, above))
			}
			next[y][0] = better(next[y][0], jump.plus(s.toEmpty(x, y)).plus(s.toBrick(x, y-1)))
		}
	}

	previous := make([]state, 0, headrooms*len(next))
	for _, ways := range next {
		for _, w := range ways {
			previous = append(previous, w.from)
		}
	}
	s.previous = append(s.previous, previous)
	return next
}
