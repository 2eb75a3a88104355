package mario

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Decisive returns each field whose change alone decides whether there is a route, by x and then y. A change turns
// a brick or a platform into an empty field, or an empty field into a brick. The start and the goals are left out.
//
// Under the classic rules it takes time linear in the world's size. Under the platformer rules it searches
// the graph once for each field, and fails at once if that would exceed [build.Options.MaxOperations].
func (w *World) Decisive(ctx context.Context, options build.Options) ([]Field, error) {
	frozen, err := w.freeze(true)
	if err != nil || frozen.goalTest()(w.Start) {
		return nil, err
	}
	return frozen.rules().decisive(ctx, frozen, options)
}

// Changeable returns the fields that [World.Decisive] considers, by x and then y.
func (w *World) Changeable() iter.Seq[Field] {
	isGoal := w.goalTest()
	return func(yield func(Field) bool) {
		for x := 1; x <= w.Width(); x++ {
			for y := 1; y <= w.Height(); y++ {
				f := Field{x, y}
				isMarked := f == w.Start || isGoal(f) && w.Tile(f) != graph.Brick
				if !isMarked && !yield(f) {
					return
				}
			}
		}
	}
}

// opposite returns what a change makes of a tile.
func opposite(tile graph.Tile) graph.Tile {
	if tile == graph.Empty {
		return graph.Brick
	}
	return graph.Empty
}

func (platformerRules) decisive(ctx context.Context, w *World, options build.Options) (fields []Field, err error) {
	limit := cmp.Or(options.MaxOperations, build.DefaultMaxOperations)
	tooSlow := fmt.Errorf("%w: trying a change of each field takes more than the limit of %d steps", graph.ErrTooSlow, limit)
	s := &flightSearch{flier: newFlier(w), known: map[packedField]*knownFlights{}}
	s.flier.stepsLeft = limit
	s.flier.allowed, err = options.Allowed(moveNames)
	if err != nil {
		return nil, err
	}
	hasRoute := s.hasRoute(noChange)
	if s.edgesSeen*int64(w.Width()*w.Height()) > limit {
		return nil, tooSlow
	}
	for f := range w.Changeable() {
		restore := s.change(f)
		if s.hasRoute(f) != hasRoute {
			fields = append(fields, f)
		}
		restore()
		if s.edgesSeen > s.flier.stepsLeft {
			return nil, tooSlow
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return fields, nil
}
