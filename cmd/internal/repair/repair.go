// Package repair finds the fewest bricks to add to a Mario world or remove from
// it, so that a goal can be reached under the classic rules.
//
// That is a shortest path in which every move is allowed, at the price of the
// edits it needs. A route visits each column once, so two of its moves can share
// only one thing: a fall clears the fields above its landing, which a jump from
// there needs empty too. A state is therefore a field and its cleared headroom.
package repair

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/mario"
)

const maxFields = 25_000_000

// An Edit sets one field to a brick, or else to empty.
type Edit struct {
	Field mario.Field
	Brick bool
}

// A Plan is the least edits, by x and then y, and the world after them, top row first.
type Plan struct {
	Edits []Edit
	Rows  []string
}

// World returns the plan for a world whose marks are valid, or nil if no edits
// can help. It puts no brick on a goal, unless a whole column is the goal. It takes
// time linear in the grid.
func World(ctx context.Context, w *mario.World) (*Plan, error) {
	if w.Rules != mario.Classic {
		return nil, errors.New("repair knows only the classic rules; give --rules classic to use them on this level")
	}
	if w.Width()*w.Height() > maxFields {
		return nil, fmt.Errorf("the world has more than repair's limit of %d fields", maxFields)
	}
	s := search{rows: w.Rows(), start: w.Start, goalColumn: w.GoalColumn}
	if w.Start.X == w.GoalColumn || slices.Contains(w.Goals, w.Start) {
		return &Plan{Rows: s.rows}, nil
	}

	column := newColumn(w.Height())
	column[w.Start.Y][0].edits = 0
	best := way{edits: impossible}
	bestX := 0
	for x := w.Start.X + 1; x <= w.Width(); x++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		column = s.advance(x, column)
		for y := 1; y <= w.Height(); y++ {
			if arrival := cheapest(column, y); (s.at(x, y) == 'G' || x == s.goalColumn) && arrival.edits < best.edits {
				best, bestX = arrival, x
			}
		}
	}
	if best.edits >= impossible {
		return nil, nil
	}
	return s.plan(bestX, best.from), nil
}

// plan walks back from a state of column x, and makes the edits that each move needs.
func (s *search) plan(x int, here state) *Plan {
	grid := make([][]byte, len(s.rows))
	for i, row := range s.rows {
		grid[i] = []byte(row)
	}
	plan := &Plan{}
	set := func(x, y int, brick bool) {
		if field := &grid[len(grid)-y][x-1]; brick != (*field == '#') {
			switch {
			case brick:
				*field = '#'
			case x == s.goalColumn:
				*field = 'G'
			default:
				*field = '.'
			}
			plan.Edits = append(plan.Edits, Edit{mario.Field{X: x, Y: y}, brick})
		}
	}
	for ; x > s.start.X; x-- {
		from := s.previous[x-s.start.X-1][here]
		set(x, here.y()-1, true)
		for y := here.y(); y <= max(here.y(), from.y()); y++ {
			set(x, y, false)
		}
		for y := from.y() + 1; y <= here.y(); y++ { // only for a jump
			set(x-1, y, false)
		}
		here = from
	}
	slices.SortFunc(plan.Edits, func(a, b Edit) int { return cmp.Or(a.Field.X-b.Field.X, a.Field.Y-b.Field.Y) })
	for _, row := range grid {
		plan.Rows = append(plan.Rows, string(row))
	}
	return plan
}
