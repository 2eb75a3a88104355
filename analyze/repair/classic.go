package repair

import (
	"context"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Under the classic rules a repair is a shortest path on which every move is allowed, at the price of
// the edits that [mario.Needs] asks for. Dynamic programming finds it, one column at a time.
//
// No edit may be paid for twice. A route visits each column once, so two moves can
// share fields in only one case: a fall clears the fields above its landing, and a
// jump from there needs two of them empty too. A state is therefore a field and its
// headroom: how many fields above it are already cleared.

const maxFields = 25_000_000

// repairClassic puts no brick on a goal, unless a whole column is the goal. It returns nil if no edits can help.
func repairClassic(ctx context.Context, w *mario.World) (*Plan, error) {
	if w.Width()*w.Height() > maxFields {
		return nil, fmt.Errorf("the world is too large to repair: it has more than the limit of %d fields", maxFields)
	}
	s := search{rows: w.Rows(), start: w.Start, goalColumn: w.GoalColumn}
	s.isFixed = func(f mario.Field) bool { return isPadding(w, f) || f.X == w.GoalColumn && w.HasMark(f) }
	if w.Start.X == w.GoalColumn || slices.Contains(w.Goals, w.Start) {
		return &Plan{Rows: s.rows, IsFewest: true, World: w}, nil
	}

	column := newColumn(w.Height())
	column[w.Start.Y][0].edits = 0
	best := path{edits: impossible}
	bestX := 0
	for x := w.Start.X + 1; x <= w.Width(); x++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		column = s.advance(x, column)
		for y := 1; y <= w.Height(); y++ {
			isGoal := s.at(x, y) == 'G' || x == s.goalColumn
			if arrival := column.cheapest(y); isGoal && arrival.edits < best.edits {
				best, bestX = arrival, x
			}
		}
	}
	if best.edits >= impossible {
		return nil, nil
	}
	plan := s.plan(bestX, best.from)
	plan.World = edited(w, plan.Edits)
	return plan, nil
}

// plan walks back from a state of column x, and makes the edits that each move needs.
func (s *search) plan(x int, here state) *Plan {
	grid := make([][]byte, len(s.rows))
	for i, row := range s.rows {
		grid[i] = []byte(row)
	}
	plan := &Plan{IsFewest: true}
	for ; x > s.start.X; x-- {
		from := s.previous[x-s.start.X-1][here]
		for _, need := range mario.Needs(mario.Field{X: x - 1, Y: from.y()}, mario.Field{X: x, Y: here.y()}) {
			edit := Edit{need.Field, need.Tile == graph.Brick}
			character := &grid[len(grid)-edit.Field.Y][edit.Field.X-1]
			if edit.Brick != (*character == '#') {
				*character = s.characterAfter(edit)
				plan.Edits = append(plan.Edits, edit)
			}
		}
		here = from
	}
	slices.SortFunc(plan.Edits, byField)
	for _, row := range grid {
		plan.Rows = append(plan.Rows, string(row))
	}
	return plan
}

func (s *search) characterAfter(edit Edit) byte {
	switch {
	case edit.Brick:
		return '#'
	case edit.Field.X == s.goalColumn:
		return 'G'
	}
	return '.'
}
