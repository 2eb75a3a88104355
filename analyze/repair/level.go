package repair

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A level is a world under the platformer rules that is being repaired.
type level struct {
	ctx     context.Context
	world   *mario.World
	options Options
}

// repairPlatformer returns nil if it finds no edits.
//
// One edit can serve several flights, or spoil one, so this is not a plain shortest path. A search
// proposes edits, solving the level again checks them, and on a small level brute force then looks for fewer.
func repairPlatformer(ctx context.Context, w *mario.World, options Options) (*Plan, error) {
	l := &level{ctx, w, options}
	if fields := w.Width() * highestRow(w); fields > maxFlightStates/(w.JumpHeight+2) {
		return nil, fmt.Errorf("the level is too large for repair: its number of fields times the jump height is more than the limit of %d", maxFlightStates)
	}
	hasRoute, err := l.hasRouteAfter(nil)
	if err != nil || hasRoute {
		return l.plan(nil, true), err
	}
	edits, err := l.search()
	if err != nil {
		return nil, err
	}
	edits, isFewest, err := l.improve(edits)
	if err != nil || edits == nil {
		return nil, err
	}
	return l.plan(edits, isFewest), nil
}

func (l *level) plan(edits []Edit, isFewest bool) *Plan {
	slices.SortFunc(edits, byField)
	repaired := edited(l.world, edits)
	return &Plan{Edits: edits, Rows: repaired.Tiles(nil), IsFewest: isFewest, World: repaired}
}

func byField(a, b Edit) int { return cmp.Or(a.Field.X-b.Field.X, a.Field.Y-b.Field.Y) }

func (e Edit) tile() graph.Tile {
	if e.Brick {
		return graph.Brick
	}
	return graph.Empty
}

func edited(original *mario.World, edits []Edit) *mario.World {
	w := original.Clone()
	for _, edit := range edits {
		w.SetTile(edit.Field, edit.tile()) // Every edit is inside the grid.
	}
	return w
}

func isPadding(w *mario.World, f mario.Field) bool {
	return f.X <= w.Padding() || f.X > w.Width()-w.Padding()
}

// isFixed reports whether a field must stay as it is.
func (l *level) isFixed(f mario.Field) bool {
	w := l.world
	isOutside := isPadding(w, f) || f.Y < 1 || f.Y > w.Height()
	return isOutside || f == w.Start || w.HasMark(f) || slices.Contains(w.Goals, f)
}

func (l *level) hasRouteAfter(edits []Edit) (bool, error) {
	w := edited(l.world, edits)
	g, err := w.Build(l.ctx, l.options.Build)
	hasRoute := err == nil && analyze.HasRoute(g)
	return hasRoute && (edits == nil || l.options.Accept(w)), err
}

// search returns edits that have been checked, or nil. If a proposal fails, it tries again without its first edit.
func (l *level) search() ([]Edit, error) {
	const tries = 12
	banned := map[Edit]bool{}
	for range tries {
		edits, err := newFlightSearch(l, banned).run()
		if err != nil || edits == nil {
			return nil, err
		}
		works, err := l.hasRouteAfter(edits)
		if err != nil {
			return nil, err
		}
		if works {
			return l.withoutNeedless(edits)
		}
		banned[edits[0]] = true
	}
	return nil, nil
}

// withoutNeedless drops each edit that the others can do without.
func (l *level) withoutNeedless(edits []Edit) ([]Edit, error) {
	const mostWork = 100_000 // fields solved
	if len(edits)*l.world.Width()*l.world.Height() > mostWork {
		return edits, nil
	}
	for i := len(edits) - 1; i >= 0 && len(edits) > 1; i-- {
		others := slices.Delete(slices.Clone(edits), i, i+1)
		works, err := l.hasRouteAfter(others)
		if err != nil {
			return nil, err
		}
		if works {
			edits = others
		}
	}
	return edits, nil
}

// improve tries every set of one edit, then of two, and so on, as far as that is quick. It
// reports whether that has proved its result the fewest. known is nil if no edits are known.
func (l *level) improve(known []Edit) (edits []Edit, isFewest bool, err error) {
	const mostWork = 600_000 // fields solved
	fields := l.world.Width() * l.world.Height()
	if fields*fields > 2*mostWork {
		return known, len(known) == 1, nil
	}
	possible := l.possibleEdits()
	sets := 1
	for size := 1; size != len(known); size++ {
		sets = sets * (len(possible) - size + 1) / size
		if sets <= 0 || sets*fields > mostWork {
			return known, false, nil
		}
		found, err := l.firstThatWorks(nil, possible, size)
		if found != nil || err != nil {
			return found, true, err
		}
	}
	return known, true, nil
}

func (l *level) possibleEdits() (edits []Edit) {
	for x := 1; x <= l.world.Width(); x++ {
		for y := 1; y <= l.world.Height(); y++ {
			for _, edit := range []Edit{{mario.Field{X: x, Y: y}, true}, {mario.Field{X: x, Y: y}, false}} {
				if !l.isFixed(edit.Field) && l.world.Tile(edit.Field) != edit.tile() {
					edits = append(edits, edit)
				}
			}
		}
	}
	return edits
}

// firstThatWorks adds this many more of the possible edits to those chosen, in every way.
func (l *level) firstThatWorks(chosen, possible []Edit, more int) ([]Edit, error) {
	if more == 0 {
		works, err := l.hasRouteAfter(chosen)
		if !works {
			return nil, err
		}
		return chosen, nil
	}
	for i, edit := range possible {
		if found, err := l.firstThatWorks(append(chosen, edit), possible[i+1:], more-1); found != nil || err != nil {
			return found, err
		}
	}
	return nil, nil
}
