package mario

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// classicRules are the three moves of the textbook exercise. [Needs] states them.
type classicRules struct{}

// jumpRise is how many rows a classic jump goes up.
const jumpRise = 2

// A Need is a field, and the tile that a move needs there: Empty or Brick.
type Need struct {
	Field Field
	Tile  graph.Tile
}

// Needs returns what a world must hold for a classic move to lead from one field to
// another, in the order that Mario passes the fields. Every field must be inside
// the world. It returns nil if no classic move could join the two.
//
// This is the statement of the classic rules. The builder is faster, and is tested against it.
func Needs(from, to Field) []Need {
	var needs []Need
	switch {
	case to.X != from.X+1:
		return nil
	case to.Y == from.Y+jumpRise: // A jump goes straight up, and then right.
		for y := from.Y + 1; y <= to.Y; y++ {
			needs = append(needs, Need{Field{from.X, y}, graph.Empty})
		}
		needs = append(needs, Need{to, graph.Empty})
	case to.Y <= from.Y: // Forward goes right, and a fall then goes straight down.
		for y := from.Y; y >= to.Y; y-- {
			needs = append(needs, Need{Field{to.X, y}, graph.Empty})
		}
	default:
		return nil
	}
	// Every move ends on a brick.
	return append(needs, Need{Field{to.X, to.Y - 1}, graph.Brick})
}

func (classicRules) check(*World) error       { return nil }
func (classicRules) platformTile() graph.Tile { return graph.Brick }
func (classicRules) highestMark(w *World) int { return w.Height() }
func (classicRules) highestRow(w *World) int  { return w.Height() }

func (classicRules) whyNoMove(w *World, from Field, move string) string {
	switch move {
	case moveNames[forward]:
		return w.firstUnmet(forward, Needs(from, Field{from.X + 1, from.Y}))
	case moveNames[jump]:
		return w.firstUnmet(jump, Needs(from, Field{from.X + 1, from.Y + jumpRise}))
	case moveNames[fall]:
		return w.whyNoFall(from)
	}
	return "there is no move " + scan.Quote(move)
}

// whyNoFall is for a fall of any depth. It needs what the shortest fall needs, but
// its brick may lie anywhere below.
func (w *World) whyNoFall(from Field) string {
	shortest := Field{from.X + 1, from.Y - 1}
	needs := Needs(from, shortest)
	if rule := w.firstUnmet(fall, needs[:len(needs)-1]); rule != "" {
		return rule
	}
	for y := shortest.Y - 1; y >= 1; y-- {
		if w.Tile(Field{shortest.X, y}) == graph.Brick {
			return ""
		}
	}
	return fmt.Sprintf("fall needs a brick below %v", shortest)
}

func (classicRules) whyNoEdge(w *World, from, to Field) string {
	needs := Needs(from, to)
	switch {
	case to.X != from.X+1:
		return fmt.Sprintf("every move goes one column right, and so not from %v to %v", from, to)
	case needs == nil:
		return fmt.Sprintf("a jump rises by exactly %d, and so not from %v to %v", jumpRise, from, to)
	case to.Y > from.Y:
		return w.firstUnmet(jump, needs)
	case to.Y < from.Y:
		return w.firstUnmet(fall, needs)
	}
	return w.firstUnmet(forward, needs)
}

// firstUnmet describes the first need that the world does not meet, or returns "".
func (w *World) firstUnmet(move graph.Move, needs []Need) string {
	for _, need := range needs {
		if w.inside(need.Field) && w.Tile(need.Field) == need.Tile {
			continue
		}
		rule := fmt.Sprintf("%s needs %v empty", moveNames[move], need.Field)
		if need.Tile == graph.Brick {
			rule = fmt.Sprintf("%s needs a brick at %v", moveNames[move], need.Field)
		}
		if !w.inside(need.Field) {
			rule += ", but that is outside the world"
		}
		return rule
	}
	return ""
}
