// Package repair finds a few bricks to add to a Mario world, or to remove from it, so that a goal can be reached.
package repair

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// An Edit sets one field to a brick, or else to empty.
type Edit struct {
	Field mario.Field
	Brick bool
}

// A Plan is a set of edits that gives a world a route.
type Plan struct {
	// Edits are sorted by x and then by y. There are none if the world has a route already.
	Edits []Edit
	// IsFewest reports that it is proved that fewer edits cannot work.
	IsFewest bool
	// World is the world after the edits.
	World *mario.World
	// Rows are its grid, top row first.
	Rows []string
}

// Options steer a repair. The zero value is ready to use.
type Options struct {
	// Build limits the graphs with which a repair is checked.
	Build build.Options
	// Accept, which may be nil, can reject a repaired level under the platformer rules. Use it if the
	// level will be saved and read again, since an edit can change the start that a reader guesses.
	Accept func(repaired *mario.World) bool
}

// Find returns a plan, or nil if it finds none. It changes neither w, nor its marks, nor its padding.
//
// Under the classic rules the plan has the fewest edits, and takes time linear in the grid.
// Under the platformer rules it is a search, and [Plan.IsFewest] tells whether it is optimal.
func Find(ctx context.Context, w *mario.World, options Options) (*Plan, error) {
	if err := checkMarks(w); err != nil {
		return nil, err
	}
	if w.Rules == mario.Classic {
		return repairClassic(ctx, w)
	}
	if options.Accept == nil {
		options.Accept = func(*mario.World) bool { return true }
	}
	return repairPlatformer(ctx, w, options)
}

func checkMarks(w *mario.World) error {
	if w.Start == (mario.Field{}) {
		return graph.ErrNoStart
	}
	if len(w.Goals) == 0 && w.GoalColumn == 0 {
		return analyze.ErrNoGoal
	}
	for _, mark := range append(slices.Clone(w.Goals), w.Start) {
		if err := w.CheckPlace(mark.String()); err != nil {
			return err
		}
	}
	return nil
}

// Summary says how many edits there are.
func (p *Plan) Summary() string {
	if p.IsFewest {
		return "Repaired with " + words.Count(len(p.Edits), "edit") + ", the fewest possible"
	}
	return "Repaired with " + words.Count(len(p.Edits), "edit") + "; fewer may be enough"
}
