package mario

import (
	"cmp"
	"fmt"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// WhyNoMove implements [build.Puzzle].
func (w *World) WhyNoMove(from, move string) string {
	f, err := w.parsePlace(from)
	switch {
	case err != nil:
		return err.Error()
	case w.Rules == Platformer:
		return w.whyNoFlight(f, move)
	case move == moveNames[forward]:
		return w.unmet(move, need{Field{f.X + 1, f.Y}, graph.Empty}, need{Field{f.X + 1, f.Y - 1}, graph.Brick})
	case move == moveNames[jump]:
		return w.unmet(move, need{Field{f.X, f.Y + 1}, graph.Empty}, need{Field{f.X, f.Y + 2}, graph.Empty},
			need{Field{f.X + 1, f.Y + 2}, graph.Empty}, need{Field{f.X + 1, f.Y + 1}, graph.Brick})
	case move == moveNames[fall]:
		rule := w.unmet(move, need{Field{f.X + 1, f.Y}, graph.Empty}, need{Field{f.X + 1, f.Y - 1}, graph.Empty})
		for y := f.Y - 2; y >= 1 && rule == ""; y-- {
			if w.Tile(Field{f.X + 1, y}) == graph.Brick {
				return ""
			}
		}
		return cmp.Or(rule, fmt.Sprintf("fall needs a brick below %v", Field{f.X + 1, f.Y - 1}))
	}
	return "there is no move " + scan.Quote(move)
}

// WhyNoEdge implements [build.Puzzle].
func (w *World) WhyNoEdge(from, to string) string {
	f, err := w.parsePlace(from)
	if err != nil {
		return err.Error()
	}
	target, err := w.parsePlace(to)
	switch {
	case err != nil:
		return err.Error()
	case w.Rules == Platformer:
		return w.whyNoLanding(f, target)
	case target.X != f.X+1:
		return fmt.Sprintf("every move goes one column right, and so not from %v to %v", f, target)
	case target.Y == f.Y:
		return w.WhyNoMove(from, moveNames[forward])
	case target.Y == f.Y+2:
		return w.WhyNoMove(from, moveNames[jump])
	case target.Y > f.Y:
		return fmt.Sprintf("a jump rises by exactly 2, and so not from %v to %v", f, target)
	}
	var needs []need
	for y := f.Y; y >= target.Y; y-- {
		needs = append(needs, need{Field{target.X, y}, graph.Empty})
	}
	return w.unmet(moveNames[fall], append(needs, need{Field{target.X, target.Y - 1}, graph.Brick})...)
}

// A need is what a classic move asks of one field.
type need struct {
	field Field
	tile  graph.Tile
}

// unmet words the first need that the world does not meet, if there is one.
func (w *World) unmet(move string, needs ...need) string {
	for _, n := range needs {
		if w.inside(n.field) && w.Tile(n.field) == n.tile {
			continue
		}
		rule := fmt.Sprintf("%s needs %v empty", move, n.field)
		if n.tile == graph.Brick {
			rule = fmt.Sprintf("%s needs a brick at %v", move, n.field)
		}
		if !w.inside(n.field) {
			rule += ", but that is outside the world"
		}
		return rule
	}
	return ""
}
