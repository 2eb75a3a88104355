package mario

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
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
	rules := build.Rules[spot]{
		Start: w.Start.spot(),
		Moves: moveNames,
		Name:  func(s spot) string { return s.field().String() },
		Scene: w.scene(fieldOf),
		Parse: func(name string) (spot, error) {
			field, err := w.parsePlace(name)
			return field.spot(), err
		},
		Next: func(from spot, add func(spot, graph.Move, int64)) {
			fields = append(fields, from.field())
			for _, l := range f.moves(from.field()) {
				add(l.spot(), l.move(), 1)
			}
		},
	}
	if w.hasGoal() {
		rules.IsGoal = func(s spot) bool { return f.isGoal(s.field()) }
	}
	rules.Scene.Crowded = true
	rules.Scene.Curve = w.flightCurves(fieldOf)

	g, err := build.Explore(ctx, rules, options)
	if err == nil && f.stepsLeft < 0 {
		return nil, fmt.Errorf("%w: the flights take more than the limit of %d steps", build.ErrTooSlow, limit)
	}
	return g, err
}

// A spot is a Field in one word, which is quick to hash and sorts by x and then by y.
type spot uint64

func (f Field) spot() spot  { return spot(f.X)<<31 | spot(f.Y) }
func (s spot) field() Field { return Field{int(s >> 31), int(s & (1<<31 - 1))} }

// A landing is the spot on which a flight ends, and then two bits for its kind of
// move, reversed so that a fall sorts before a jump.
type landing uint64

func newLanding(on Field, move graph.Move) landing { return landing(on.spot())<<2 | landing(back-move) }

func (l landing) spot() spot       { return spot(l >> 2) }
func (l landing) move() graph.Move { return back - graph.Move(l&3) }

// moves returns one landing for each edge from a field, by x and then y.
// The slice is good until the next call.
func (f *flier) moves(from Field) []landing {
	f.landings = f.landings[:0]
	if f.isGoal(from) {
		return nil
	}
	f.fly(from, false)
	f.fly(from, true)
	slices.Sort(f.landings)
	return slices.CompactFunc(f.landings, func(a, b landing) bool { return a.spot() == b.spot() })
}
