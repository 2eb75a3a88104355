package answer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verify"
	"github.com/jumpgraph/jumpgraph/graph"
)

var verifyVerb = &Verb{
	Name:       "verify",
	ReadsInput: true,
	keys:       []string{"moves", "route", "graph_text", "answers_text", "any_route"},
	prepare:    prepareVerify,
}

func prepareVerify(q *Question) (solver, error) {
	r := &q.request
	err := atMostOne(map[string]bool{
		"--moves": r.Moves != nil, "--route": r.Route != nil, "--graph": r.Graph != nil, "--answers": r.Answers != nil,
		"--buttons": r.Buttons != nil,
	})
	switch {
	case err != nil:
		return nil, err
	case r.Graph != nil:
		return prepareGraphMark(q)
	case r.Answers != nil:
		return prepareGrades(q)
	case r.Buttons != nil:
		return prepareReplay(q)
	case r.Moves == nil && r.Route == nil && q.kind.hasMotion():
		return nil, errors.New("give --moves, --route or --graph, or --answers for a class, or --buttons for the real game")
	case r.Moves == nil && r.Route == nil:
		return nil, errors.New("give --moves, --route or --graph, or --answers for a class")
	}
	return markRoute, nil
}

// A RouteMark tells how far an answer of moves or places holds.
type RouteMark struct {
	header
	Legal       bool         `json:"legal"`
	ReachesGoal bool         `json:"reaches_goal"`
	Cost        *json.Number `json:"cost"` // nil if a step is illegal
	Optimal     bool         `json:"optimal"`
	Cheapest    *json.Number `json:"cheapest"` // nil if there is no route
	// Step is the first illegal one, and Rule is what it breaks. Both are nil if all are legal.
	Step *int    `json:"step"`
	Rule *string `json:"rule"`
	// NoPath reports that the answer is that there is no route.
	NoPath  bool `json:"no_path"`
	Correct bool `json:"correct"`

	// end names the vertex to which the legal steps lead, and excess is how much more than the cheapest they cost.
	end, excess string
}

func markRoute(ctx context.Context, t *task) (Result, error) {
	solution, err := t.solution(ctx)
	if err != nil {
		return nil, err
	}
	return t.mark(solution, cmp.Or(t.Moves, t.Route), t.Route != nil)
}

// mark fails only if the answer cannot be read.
func (t *task) mark(solution *Solution, answer *Steps, isRoute bool) (*RouteMark, error) {
	g, best := solution.Graph, solution.Route
	mark := &RouteMark{header: t.header()}
	if best != nil {
		mark.Cheapest = costField(g, best.Cost)
	}
	if saysNoPath(g, answer.Typed+strings.Join(answer.List, " ")) {
		mark.NoPath, mark.Legal, mark.Correct = true, true, best == nil
		return mark, nil
	}
	walk, err := t.follow(g, answer, isRoute)
	if err != nil {
		return nil, err
	}
	mark.end = g.Name(walk.End)
	if walk.Step > 0 {
		mark.Step, mark.Rule = &walk.Step, &walk.Rule
		return mark, nil
	}
	mark.Legal = true
	mark.ReachesGoal = g.IsGoal(walk.End)
	mark.Cost = costField(g, walk.Cost)
	if mark.ReachesGoal {
		mark.excess = g.FormatCost(walk.Cost - best.Cost)
		mark.Optimal = walk.Cost == best.Cost
		mark.Correct = mark.Optimal || t.AnyRoute
	}
	return mark, nil
}

// follow walks an answer through the graph.
func (t *task) follow(g *graph.Graph, answer *Steps, isRoute bool) (verify.Walk, error) {
	switch {
	case isRoute && answer.List != nil:
		return verify.Route(t.puzzle, g, answer.List)
	case isRoute:
		return verify.Route(t.puzzle, g, splitPlaces(t.puzzle.CheckPlace, answer.Typed))
	case answer.List != nil:
		return verify.Moves(t.puzzle, g, answer.List)
	}
	return verify.Moves(t.puzzle, g, t.splitMoves(g, answer.Typed))
}

// Reason says in a sentence why the answer is right or wrong.
func (m *RouteMark) Reason() string {
	switch {
	case m.NoPath && m.Correct:
		return "Right: there is no path"
	case m.NoPath:
		return fmt.Sprintf("Wrong: there is a path, and the cheapest costs %s", *m.Cheapest)
	case !m.Legal:
		return fmt.Sprintf("Illegal at step %d, from %s: %s", *m.Step, m.end, *m.Rule)
	case !m.ReachesGoal:
		return fmt.Sprintf("Legal, but it ends on %s, which is not a goal", m.end)
	case !m.Optimal:
		return fmt.Sprintf("Legal, but not optimal: it costs %s, which is %s more than the cheapest, %s", *m.Cost, m.excess, *m.Cheapest)
	}
	return fmt.Sprintf("Legal and optimal: it costs %s", *m.Cost)
}

// IsNo implements [Result].
func (m *RouteMark) IsNo() bool { return !m.Correct }

// Write implements [Result].
func (m *RouteMark) Write(w io.Writer) error { return writeJSONLine(w, m) }
