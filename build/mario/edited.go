package mario

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Edited returns a copy of the world in which some fields are bricks, and others are empty.
// A goal that gets a brick can no longer be reached. A brick on the start is an error.
func (w *World) Edited(bricks, empties []Field) (*World, error) {
	edited := w.Clone()
	for _, f := range bricks {
		if f == w.Start && w.hasStart() {
			return nil, fmt.Errorf("%v is the start, so it cannot be a brick", f)
		}
		if slices.Contains(empties, f) {
			return nil, fmt.Errorf("%v cannot be both a brick and empty", f)
		}
		if err := edited.changeTile(f, graph.Brick); err != nil {
			return nil, err
		}
	}
	for _, f := range empties {
		if err := edited.changeTile(f, graph.Empty); err != nil {
			return nil, err
		}
	}
	edited.Goals = slices.DeleteFunc(edited.Goals, func(goal Field) bool { return slices.Contains(bricks, goal) })
	edited.hasBuriedGoal = w.hasBuriedGoal || len(edited.Goals) < len(w.Goals)
	return edited, nil
}

// changeTile leaves a field alone if it has that tile already, so that a coin or a pipe keeps its look.
func (w *World) changeTile(f Field, tile graph.Tile) error {
	if w.inside(f) && w.Tile(f) == tile {
		return nil
	}
	return w.SetTile(f, tile)
}
