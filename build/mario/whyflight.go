package mario

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

func (rules platformerRules) whyNoMove(w *World, from Field, move string) string {
	f := newFlier(w)
	for _, l := range f.landingsFrom(from) {
		if moveNames[l.moveFrom(from)] == move {
			return ""
		}
	}
	switch {
	case f.isGoal(from):
		return fmt.Sprintf("%v is a goal, and goals have no moves", from)
	case move == moveNames[forward]:
		return move + ": " + rules.whyNoEdge(w, from, Field{from.X + 1, from.Y})
	case move == moveNames[back]:
		return move + ": " + rules.whyNoEdge(w, from, Field{from.X - 1, from.Y})
	case move == moveNames[fall]:
		return "fall: no flight ends farther than the next field without rising"
	case move != moveNames[jump]:
		return "there is no move " + scan.Quote(move)
	case !w.Stands(from):
		return fmt.Sprintf("jump: Mario does not stand on %v", from)
	case w.Tile(Field{from.X, from.Y + 1}) == graph.Brick:
		return fmt.Sprintf("jump: %v is solid", Field{from.X, from.Y + 1})
	}
	return "jump: rising gets him nowhere new"
}

func (platformerRules) whyNoEdge(w *World, from, to Field) string {
	isGoal := w.goalTest()
	switch {
	case isGoal(from):
		return fmt.Sprintf("%v is a goal, and goals have no moves", from)
	case to == from:
		return "a move must end on another field"
	case to.X < 1 || to.X > w.Width():
		return fmt.Sprintf("%v is outside the level", to)
	case w.Tile(to) == graph.Brick:
		return fmt.Sprintf("%v is solid", to)
	case !w.Stands(to) && !isGoal(to):
		return fmt.Sprintf("%v has nothing to stand on", to)
	case to.Y-from.Y > w.JumpHeight:
		return fmt.Sprintf("%v is %d above %v, but the jump height is %d", to, to.Y-from.Y, from, w.JumpHeight)
	}
	return fmt.Sprintf("no flight from %v ends on %v, with a jump height of %d and a glide of %d", from, to, w.JumpHeight, w.Glide)
}
