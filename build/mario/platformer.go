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

// platformerRules are for real game levels. A move is a flight, and docs/levels.md states what one may do.
type platformerRules struct{}

func (platformerRules) platformTile() graph.Tile { return graph.Platform }

// Mario can stand on the top row, and jump from there.
func (platformerRules) highestMark(w *World) int { return w.Height() + 1 }
func (platformerRules) highestRow(w *World) int  { return w.Height() + 1 + w.JumpHeight }

// build takes time linear in the width of a level, since a flight's
// reach depends only on its height and on the rules.
func (platformerRules) build(ctx context.Context, w *World, options build.Options) (*graph.Graph, error) {
	if w.JumpHeight < 0 || w.JumpHeight > maxJumpHeight {
		return nil, fmt.Errorf("the jump height is %d, but must be from 0 to the limit of %d", w.JumpHeight, maxJumpHeight)
	}
	if w.Glide < 0 {
		return nil, fmt.Errorf("the glide is %d, but must be 0 or more", w.Glide)
	}

	limit := cmp.Or(options.MaxOperations, build.DefaultMaxOperations)
	f := newFlier(w)
	f.stepsLeft = limit
	var fields []Field // of the vertices, which Explore gives to Next in order
	fieldOf := func(v graph.Vertex) Field { return fields[v] }
	rules := build.Rules[packedField]{
		Start: w.Start.pack(),
		Moves: moveNames,
		Scene: w.scene(fieldOf),
		Name:  func(p packedField) string { return p.unpack().String() },
		Parse: func(name string) (packedField, error) {
			field, err := w.parsePlace(name)
			return field.pack(), err
		},
		Next: func(p packedField, add func(packedField, graph.Move, int64)) {
			from := p.unpack()
			fields = append(fields, from)
			for _, l := range f.landingsFrom(from) {
				add(l.field(), l.moveFrom(from), 1)
			}
		},
	}
	if w.hasGoal() {
		rules.IsGoal = func(p packedField) bool { return f.isGoal(p.unpack()) }
	}
	rules.Scene.Crowded = true
	rules.Scene.Curve = w.flightCurves(fieldOf)

	g, err := build.Explore(ctx, rules, options)
	if err == nil && f.stepsLeft < 0 {
		return nil, fmt.Errorf("%w: the flights take more than the limit of %d steps", build.ErrTooSlow, limit)
	}
	return g, err
}

// landingsFrom returns one landing for each edge from a field, by x and then y.
// The slice is good until the next call.
func (f *flier) landingsFrom(from Field) []landing {
	if f.isGoal(from) {
		return nil
	}
	f.landings = f.landings[:0]
	f.fly(from, fall)
	f.fly(from, jump)
	// Of the flights to one field, one that does not rise sorts first, and is the one kept.
	slices.Sort(f.landings)
	return slices.CompactFunc(f.landings, func(a, b landing) bool { return a.field() == b.field() })
}
