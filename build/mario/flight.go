package mario

import (
	"math"

	"github.com/jumpgraph/jumpgraph/graph"
)

// terrain is what a field means to a flight.
type terrain uint8

const (
	wall terrain = iota
	air
	stop    // a standing field or a goal
	watched // air, where a flight that passes counts as a landing too
)

// A flier finds where the flights from a field end.
//
// A flight goes up for some rows and then down, so all flights can be followed
// together, a row at a time, by dynamic programming. Of two flights on one field, the one
// with more glide left can do all that the other can, so one number for each field is enough.
type flier struct {
	world  *World
	isGoal func(Field) bool
	// terrain[y][x] has a wall on each side. Its last row stands for all the sky above.
	terrain [][]terrain
	full    int32 // the layer value of a flight with all its glide left

	// allowed tells which kinds of move are, unless it is nil.
	allowed []bool

	origin    Field
	move      graph.Move // of the flights being followed: fall or jump
	rising    []layer    // from the origin up
	falling   []layer    // from the top down
	stepsLeft int64
	// left and right are widened to every column that a flight enters.
	left, right int

	// arena holds the numbers of all layers. Using it again for each flight saves a
	// sixth of the time on a level 20,000 columns wide.
	arena []int32

	landings []landing
}

// A layer is the flights in one row. glide[i] is for column left+i: 0 if no
// flight is there, and otherwise one more than the sideways steps it has left.
type layer struct {
	y, left int
	glide   []int32
}

func (l layer) at(x int) int32 {
	if i := x - l.left; 0 <= i && i < len(l.glide) {
		return l.glide[i]
	}
	return 0
}

func newFlier(w *World) *flier {
	f := &flier{
		world:     w,
		isGoal:    w.goalTest(),
		terrain:   make([][]terrain, 1),
		full:      int32(min(w.Glide, 1<<30)) + 1,
		stepsLeft: math.MaxInt64,
	}
	f.mapUpTo(w.Height() + 1)
	for _, goal := range w.Goals {
		f.mapUpTo(min(goal.Y, w.Height()+1+maxJumpHeight))
	}
	return f
}

// mapUpTo adds rows to the terrain, until the one that stands for the sky is above this one.
func (f *flier) mapUpTo(top int) {
	for y := len(f.terrain); y <= top+1; y++ {
		row := make([]terrain, f.world.Width()+2)
		for x := 1; x <= f.world.Width(); x++ {
			row[x] = f.terrainAt(Field{x, y})
		}
		f.terrain = append(f.terrain, row)
	}
}

// watch makes the flier report the flights that pass through a field.
func (f *flier) watch(field Field) {
	f.mapUpTo(field.Y)
	if here := &f.terrain[field.Y][field.X]; *here == air {
		*here = watched
	}
}

func (f *flier) isWatched(field Field) bool {
	return field.Y < len(f.terrain) && f.terrain[field.Y][field.X] == watched
}

func (f *flier) terrainAt(field Field) terrain {
	switch {
	case f.world.Tile(field) == graph.Brick:
		return wall
	case f.world.Stands(field) || f.isGoal(field):
		return stop
	}
	return air
}

// fly follows all flights of one kind, and adds their landings. A jump begins with an
// up step, and a fall never rises.
func (f *flier) fly(from Field, move graph.Move) {
	f.origin = from
	f.move = move
	f.rising = f.rising[:0]
	f.falling = f.falling[:0]
	f.arena = f.arena[:0]
	takeOff := layer{from.Y, from.X, []int32{f.full}}
	stands := f.world.Stands(from)

	if move == fall {
		top := f.enter(from.Y, layer{}, takeOff)
		if stands && len(top.glide) > 0 {
			top.glide[from.X-top.left] = 0 // He never steps down from a standing field.
		}
		f.fallFrom(top)
		return
	}
	if stands {
		f.riseFrom(takeOff)
	}
	if len(f.rising) > 0 {
		f.fallFrom(f.rising[len(f.rising)-1])
	}
}

// riseFrom follows the flights up, until the jump height or a ceiling stops them all.
func (f *flier) riseFrom(current layer) {
	for len(f.rising) < f.world.JumpHeight {
		current = f.enter(current.y+1, current, layer{})
		if len(current.glide) == 0 {
			return
		}
		f.rising = append(f.rising, current)
	}
}

// fallFrom follows the flights down from their highest row, until all have ended.
func (f *flier) fallFrom(current layer) {
	f.falling = append(f.falling, current)
	for current.y > 1 {
		// Flights that rose only to the next row begin to fall there.
		turning := f.risingAt(current.y - 1)
		if len(current.glide)+len(turning.glide) == 0 {
			return
		}
		current = f.enter(current.y-1, current, turning)
		f.falling = append(f.falling, current)
	}
}

func (f *flier) risingAt(y int) layer {
	if i := y - f.origin.Y - 1; 0 <= i && i < len(f.rising) {
		return f.rising[i]
	}
	return layer{}
}

// enter returns the flights in row y: those that step in from the row above or
// below, those that are already there, and wherever they can glide from these.
func (f *flier) enter(y int, stepping, already layer) layer {
	left, right := math.MaxInt, 0
	for _, l := range []layer{stepping, already} {
		if len(l.glide) > 0 {
			left, right = min(left, l.left), max(right, l.left+len(l.glide)-1)
		}
	}
	reach := min(int(f.full)-1, f.world.Width())
	left = max(left-reach, 1)
	right = min(right+reach, f.world.Width())
	// The limit on operations counts three steps for each field: into the row, left and right.
	f.stepsLeft -= 3 * int64(right-left+1)
	if f.stepsLeft < 0 {
		return layer{y: y}
	}

	f.arena = append(f.arena, make([]int32, right-left+1)...)
	glide := f.arena[len(f.arena)-(right-left+1):]
	row := f.terrain[min(y, len(f.terrain)-1)][left : right+1]
	arrive := func(i int, remaining int32) {
		switch row[i] {
		case air:
			glide[i] = max(glide[i], remaining)
		case stop:
			f.land(Field{left + i, y})
		case watched:
			glide[i] = max(glide[i], remaining)
			f.land(Field{left + i, y})
		}
	}

	if len(already.glide) > 0 {
		copy(glide[already.left-left:], already.glide)
	}
	// A step up or down gives one sideways step back.
	for i, remaining := range stepping.glide {
		if remaining > 0 {
			arrive(stepping.left-left+i, min(remaining+1, f.full))
		}
	}
	// One pass glides to the right, and one to the left.
	for i := 1; i < len(glide); i++ {
		if glide[i-1]-1 > glide[i] {
			arrive(i, glide[i-1]-1)
		}
	}
	for i := len(glide) - 2; i >= 0; i-- {
		if glide[i+1]-1 > glide[i] {
			arrive(i, glide[i+1]-1)
		}
	}
	entered := trimmedLayer(y, left, glide)
	if len(entered.glide) > 0 {
		f.left, f.right = min(f.left, entered.left), max(f.right, entered.left+len(entered.glide)-1)
	}
	return entered
}

// trimmedLayer makes a layer without the columns at both ends that hold no flight.
func trimmedLayer(y, left int, glide []int32) layer {
	for len(glide) > 0 && glide[len(glide)-1] == 0 {
		glide = glide[:len(glide)-1]
	}
	for len(glide) > 0 && glide[0] == 0 {
		glide = glide[1:]
		left++
	}
	return layer{y, left, glide}
}

// land records that a flight ends on a field.
func (f *flier) land(on Field) {
	if on != f.origin {
		f.landings = append(f.landings, newLanding(on, f.move == jump))
	}
}
