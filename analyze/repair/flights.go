package repair

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// maxFlightStates bounds the memory of a flightSearch.
const maxFlightStates = 8_000_000

// A flightSearch follows Mario a field at a time, as the platformer rules do. But he may also enter a solid field,
// land where there is no ground, or pass where there is, each for the price of an edit. It is
// Dijkstra's algorithm with a bucket for each number of edits, which is known as Dial's.
type flightSearch struct {
	*level
	banned  map[Edit]bool
	allowed map[Edit]bool // what mayMake has found
	top     int           // the highest row that he can be in
	// steps is a tree, from the start. buckets[n] holds those that wait, with n edits in all.
	steps   []step
	buckets [][]int32
	// mostGlide is one more than the most glide with which a state has been reached.
	mostGlide []int32
}

// A step is Mario in a field, with the edits that it took to get him there.
type step struct {
	x, y         int32
	rises, glide int32 // what is left of his flight
	stands       bool
	// digs says that his field was made empty, and changesGround that the one below was edited.
	digs, changesGround bool
	edits               int32
	// before is the step before, and lastEdit the last up to this one that has an edit. Either may be none.
	before, lastEdit int32
}

const none = -1

func (s step) field() mario.Field  { return mario.Field{X: int(s.x), Y: int(s.y)} }
func (s step) ground() mario.Field { return mario.Field{X: int(s.x), Y: int(s.y) - 1} }

// appendEdits appends the step's own.
func (s step) appendEdits(edits []Edit) []Edit {
	if s.changesGround {
		edits = append(edits, Edit{s.ground(), s.stands})
	}
	if s.digs {
		edits = append(edits, Edit{s.field(), false})
	}
	return edits
}

// highestRow is that of a jump from the roof.
func highestRow(w *mario.World) int { return w.Height() + 1 + w.JumpHeight }

func newFlightSearch(l *level, banned map[Edit]bool) *flightSearch {
	w := l.world
	s := &flightSearch{level: l, banned: banned, allowed: map[Edit]bool{}, top: highestRow(w)}
	s.mostGlide = make([]int32, w.Width()*s.top*(w.JumpHeight+2))
	return s
}

func (s *flightSearch) fullGlide() int32 { return int32(min(s.world.Glide, s.world.Width())) }

// state numbers all that matters about a step but its glide.
func (s *flightSearch) state(at step) int {
	phase := int(at.rises)
	if at.stands {
		phase = s.world.JumpHeight + 1
	}
	return ((int(at.x)-1)*s.top+int(at.y)-1)*(s.world.JumpHeight+2) + phase
}

// run returns the edits of the first way to a goal, from the start on, or nil.
func (s *flightSearch) run() ([]Edit, error) {
	s.enter(none, s.world.Start, 0, s.fullGlide())
	for edits := 0; edits < len(s.buckets); edits++ {
		for i := 0; i < len(s.buckets[edits]); i++ {
			index := s.buckets[edits][i]
			at := s.steps[index]
			if at.glide < s.mostGlide[s.state(at)] || s.spoilsTheWay(at) {
				continue
			}
			s.mostGlide[s.state(at)] = at.glide + 1
			if s.isGoal(at.field()) {
				return s.editsUpTo(index), nil
			}
			s.leave(index)
			if len(s.steps) > maxFlightStates {
				return nil, fmt.Errorf("the level is too large for repair: the search takes more than the limit of %d steps", maxFlightStates)
			}
		}
		if err := s.ctx.Err(); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

func (s *flightSearch) isGoal(f mario.Field) bool {
	return f.X == s.world.GoalColumn || slices.Contains(s.world.Goals, f)
}

// leave takes each unit step that the rules allow.
func (s *flightSearch) leave(index int32) {
	at := s.steps[index]
	x, y := int(at.x), int(at.y)
	rises, glide := at.rises, at.glide
	regained := min(glide+1, s.fullGlide())
	if glide > 0 {
		s.enter(index, mario.Field{X: x + 1, Y: y}, rises, glide-1)
		s.enter(index, mario.Field{X: x - 1, Y: y}, rises, glide-1)
	}
	if at.stands { // Only a flight that begins with an up step can rise.
		rises = int32(s.world.JumpHeight)
	} else {
		s.enter(index, mario.Field{X: x, Y: y - 1}, 0, regained)
	}
	if rises > 0 {
		s.enter(index, mario.Field{X: x, Y: y + 1}, rises-1, regained)
	}
}

// enter queues the two ways to be in a field: standing, and in flight.
func (s *flightSearch) enter(before int32, f mario.Field, rises, glide int32) {
	if f.X < 1 || f.X > s.world.Width() || f.Y < 1 || f.Y > s.top {
		return
	}
	flying := step{x: int32(f.X), y: int32(f.Y), rises: rises, glide: glide, before: before, lastEdit: none}
	if before != none {
		flying.edits, flying.lastEdit = s.steps[before].edits, s.steps[before].lastEdit
	}
	flying.digs = s.tileAfter(flying.lastEdit, f) == graph.Brick
	if s.isGoal(f) { // The ground does not matter.
		s.queue(flying)
		return
	}
	hasGround := s.tileAfter(flying.lastEdit, flying.ground()) != graph.Empty
	standing := flying
	standing.stands, standing.rises, standing.glide = true, 0, s.fullGlide()
	standing.changesGround, flying.changesGround = !hasGround, hasGround
	s.queue(standing)
	s.queue(flying)
}

func (s *flightSearch) queue(at step) {
	if at.glide < s.mostGlide[s.state(at)] {
		return
	}
	index := int32(len(s.steps))
	for _, edit := range at.appendEdits(make([]Edit, 0, 2)) {
		if !s.mayMake(edit) {
			return
		}
		at.edits++
		at.lastEdit = index
	}
	s.steps = append(s.steps, at)
	for len(s.buckets) <= int(at.edits) {
		s.buckets = append(s.buckets, nil)
	}
	s.buckets[at.edits] = append(s.buckets[at.edits], index)
}

func (s *flightSearch) mayMake(edit Edit) bool {
	if s.isFixed(edit.Field) || len(s.banned) > 0 && s.banned[edit] {
		return false
	}
	if edit.Field.X > s.world.Start.X { // It cannot move the start.
		return true
	}
	if _, known := s.allowed[edit]; !known {
		// Reading a level again is slow, and only these two starts are ever guessed.
		after := edited(s.world, []Edit{edit})
		s.allowed[edit] = firstFootholds(after) == firstFootholds(s.world) || s.options.Accept(after)
	}
	return s.allowed[edit]
}

func firstFootholds(w *mario.World) [2]mario.Field {
	lowest, _ := w.Foothold(1)
	highest, _ := w.Top(1)
	return [2]mario.Field{lowest, highest}
}

// A way seldom comes back to where it was long before, and the check at the end finds out if it does.
// So the search looks only this far back, which keeps it linear.
const recentEdits, recentSteps = 4, 40

// tileAfter returns what a field holds after the edits of a way.
func (s *flightSearch) tileAfter(lastEdit int32, f mario.Field) graph.Tile {
	for range recentEdits {
		if lastEdit == none {
			break
		}
		at := &s.steps[lastEdit]
		switch {
		case at.changesGround && at.ground() == f && at.stands:
			return graph.Brick
		case at.changesGround && at.ground() == f || at.digs && at.field() == f:
			return graph.Empty
		case at.before == none:
			return s.world.Tile(f)
		}
		lastEdit = s.steps[at.before].lastEdit
	}
	return s.world.Tile(f)
}

// spoilsTheWay reports whether a step's edits take from an earlier one its room, its ground or its flight.
func (s *flightSearch) spoilsTheWay(at step) bool {
	for _, edit := range at.appendEdits(make([]Edit, 0, 2)) {
		for index, looked := at.before, 0; index != none && looked < recentSteps; looked++ {
			earlier := &s.steps[index]
			if edit.Brick && earlier.field() == edit.Field || earlier.ground() == edit.Field && earlier.stands != edit.Brick {
				return true
			}
			index = earlier.before
		}
	}
	return false
}

func (s *flightSearch) editsUpTo(index int32) (edits []Edit) {
	for ; index != none; index = s.steps[index].before {
		edits = s.steps[index].appendEdits(edits)
	}
	slices.Reverse(edits)
	return edits
}
