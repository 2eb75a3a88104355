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
	stop // a standing field or a goal
)

// A flier finds where the flights from a field end.
//
// A flight goes up for some rows and then down, so all flights can be followed
// together, a row at a time. Of two that are on the same field, the one with more
// glide left can do all that the other can, and so one number for each field is enough.
type flier struct {
	world  *World
	isGoal func(Field) bool
	// ground[y][x] has a wall on each side. Its last row stands for all the sky above.
	ground [][]terrain
	full   int32 // the value of a field with all the glide left

	origin    Field
	move      graph.Move // of the flights being followed: fall or jump
	rising    []layer    // from the origin up
	falling   []layer    // from the top down
	arena     []int32    // backs the layers
	landings  []landing
	stepsLeft int64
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
	f := &flier{world: w, isGoal: w.goalTest(), full: int32(min(w.Glide, 1<<30)) + 1, stepsLeft: math.MaxInt64}
	f.ground = make([][]terrain, w.Height()+3)
	for y := 1; y < len(f.ground); y++ {
		f.ground[y] = make([]terrain, w.Width()+2)
		for x := 1; x <= w.Width(); x++ {
			switch field := (Field{x, y}); {
			case w.Tile(field) == graph.Brick:
			case w.Stands(field) || f.isGoal(field):
				f.ground[y][x] = stop
			default:
				f.ground[y][x] = air
			}
		}
	}
	return f
}

// fly follows the flights that begin with an up step, or else those that never rise.
func (f *flier) fly(from Field, rises bool) {
	f.origin = from
	f.rising = f.rising[:0]
	f.falling = f.falling[:0]
	f.arena = f.arena[:0]
	takeOff := layer{from.Y, from.X, []int32{f.full}}
	stands := f.world.Stands(from)

	var current layer
	if rises {
		f.move = jump
		for current = takeOff; stands && len(f.rising) < f.world.JumpHeight; {
			current = f.enter(current.y+1, current, layer{})
			if len(current.glide) == 0 {
				break
			}
			f.rising = append(f.rising, current)
		}
		if len(f.rising) == 0 {
			return
		}
		current = f.rising[len(f.rising)-1]
	} else {
		f.move = fall
		current = f.enter(from.Y, layer{}, takeOff)
		if stands && len(current.glide) > 0 {
			current.glide[from.X-current.left] = 0 // He never steps down from a standing field.
		}
	}

	for f.falling = append(f.falling, current); current.y > 1; f.falling = append(f.falling, current) {
		turning := f.risingAt(current.y - 1) // These may begin to fall from there.
		if len(current.glide)+len(turning.glide) == 0 {
			break
		}
		current = f.enter(current.y-1, current, turning)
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
	f.stepsLeft -= 3 * int64(right-left+1)
	if f.stepsLeft < 0 { // a step in, and one to each side
		return layer{y: y}
	}

	f.arena = append(f.arena, make([]int32, right-left+1)...)
	glide := f.arena[len(f.arena)-(right-left+1):]
	ground := f.ground[min(y, len(f.ground)-1)][left : right+1]
	arrive := func(i int, remaining int32) {
		switch ground[i] {
		case air:
			glide[i] = max(glide[i], remaining)
		case stop:
			f.land(Field{left + i, y})
		}
	}

	if len(already.glide) > 0 {
		copy(glide[already.left-left:], already.glide)
	}
	for i, remaining := range stepping.glide {
		if remaining > 0 {
			arrive(stepping.left-left+i, min(remaining+1, f.full))
		}
	}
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

	for len(glide) > 0 && glide[len(glide)-1] == 0 {
		glide = glide[:len(glide)-1]
	}
	for len(glide) > 0 && glide[0] == 0 {
		glide, left = glide[1:], left+1
	}
	return layer{y, left, glide}
}

func (f *flier) land(on Field) {
	move := f.move
	switch on {
	case f.origin:
		return
	case Field{f.origin.X + 1, f.origin.Y}:
		move = forward
	case Field{f.origin.X - 1, f.origin.Y}:
		move = back
	}
	f.landings = append(f.landings, newLanding(on, move))
}
