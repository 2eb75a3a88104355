package mario

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// maxJumpHeight bounds the rows that a flight holds in memory.
const maxJumpHeight = 1000

// buildPlatformer takes time linear in the width of a level, since a flight's
// reach depends only on its height and on the rules.
func (w *World) buildPlatformer(ctx context.Context, options build.Options) (*graph.Graph, error) {
	if w.JumpHeight < 0 || w.JumpHeight > maxJumpHeight {
		return nil, fmt.Errorf("the jump height is %d, but must be from 0 to the limit of %d", w.JumpHeight, maxJumpHeight)
	}
	if w.Glide < 0 {
		return nil, fmt.Errorf("the glide is %d, but must be 0 or more", w.Glide)
	}

	limit := cmp.Or(options.MaxOperations, build.DefaultMaxOperations)
	f := newFlier(w)
	f.stepsLeft = limit
	var fields []Field
	fieldOf := func(v graph.Vertex) Field { return fields[v] }
	rules := build.Rules[Field]{
		Start: w.Start,
		Moves: moveNames,
		Name:  Field.String,
		Parse: w.parsePlace,
		Scene: w.scene(fieldOf),
		Next: func(from Field, add func(Field, graph.Move, int64)) {
			fields = append(fields, from)
			for _, l := range f.moves(from) {
				add(l.field, l.move, 1)
			}
		},
	}
	if w.hasGoal() {
		rules.IsGoal = f.isGoal
	}
	rules.Scene.Crowded, rules.Scene.Curve = true, w.flightCurves(fieldOf)

	g, err := build.Explore(ctx, rules, options)
	if err == nil && f.stepsLeft < 0 {
		return nil, fmt.Errorf("%w: the flights take more than the limit of %d steps", build.ErrTooSlow, limit)
	}
	return g, err
}

// A landing is a field on which a flight ends, and the kind of move that this makes.
type landing struct {
	field Field
	move  graph.Move
}

// moves returns one landing for each edge from a field, by x and then y.
// The slice is good until the next call.
func (f *flier) moves(from Field) []landing {
	f.landings = f.landings[:0]
	if f.isGoal(from) {
		return nil
	}
	f.fly(from, false)
	f.fly(from, true)
	// Falls sort before jumps, so that they are the ones kept.
	slices.SortFunc(f.landings, func(a, b landing) int {
		return cmp.Or(a.field.X-b.field.X, a.field.Y-b.field.Y, int(b.move)-int(a.move))
	})
	return slices.CompactFunc(f.landings, func(a, b landing) bool { return a.field == b.field })
}

func (w *World) whyNoFlight(from Field, move string) string {
	f := newFlier(w)
	if slices.ContainsFunc(f.moves(from), func(l landing) bool { return moveNames[l.move] == move }) {
		return ""
	}
	switch {
	case f.isGoal(from):
		return fmt.Sprintf("%v is a goal, and goals have no moves", from)
	case move == moveNames[forward]:
		return move + ": " + w.whyNoLanding(from, Field{from.X + 1, from.Y})
	case move == moveNames[back]:
		return move + ": " + w.whyNoLanding(from, Field{from.X - 1, from.Y})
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

func (w *World) whyNoLanding(from, to Field) string {
	switch isGoal := w.goalTest(); {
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
