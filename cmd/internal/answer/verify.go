package answer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/graph"
)

var verifyVerb = &Verb{
	Name:       "verify",
	ReadsInput: true,
	keys:       []string{"moves", "route", "graph_text", "answers_text", "ask", "any_route"},
	prepare:    prepareVerify,
}

func prepareVerify(q *Question) (solver, error) {
	r := &q.request
	err := atMostOne(map[string]bool{
		"--moves": r.Moves != nil, "--route": r.Route != nil, "--graph": r.Graph != nil, "--answers": r.Answers != nil,
		"--buttons": r.Buttons != nil,
	})
	err = cmp.Or(err, chooseIfGiven("--ask", &r.Ask, Asks))
	switch {
	case err != nil:
		return nil, err
	case r.Ask != "" && (r.Graph != nil || r.Buttons != nil):
		return nil, errors.New("--ask is for --moves, --route and --answers")
	case r.Graph != nil:
		return prepareGraphMark(q)
	case r.Answers != nil:
		return prepareGrades(q)
	case r.Buttons != nil:
		return prepareReplay(q)
	case r.Moves == nil && r.Route == nil && q.kind.hasMotion():
		return nil, errors.New("give --moves, --route or --graph, or --answers for a class, or --buttons for a play")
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
	// remark is the reason for an answer that has no route, lacks a part, or gives a wrong cost.
	remark string
}

func markRoute(ctx context.Context, t *task) (Result, error) {
	solution, err := t.solution(ctx)
	if err != nil {
		return nil, err
	}
	return t.mark(solution, cmp.Or(t.Moves, t.Route), func(*Steps) bool { return t.Route != nil })
}

// errNotAsked is for an answer that is right as far as it goes. Only the teacher knows whether that is enough.
var errNotAsked = errors.New("this answer is right, but gives no route; say what was asked, with --ask verdict, --ask cost or --ask route")

// mark fails only with errNotAsked, or if the answer cannot be read. isRoute tells places from moves.
func (t *task) mark(solution *Solution, answer *Steps, isRoute func(*Steps) bool) (*RouteMark, error) {
	g := solution.Graph
	mark := t.newMark(solution)
	if saysNoPath(g, answer.Typed+strings.Join(answer.List, " ")) {
		mark.judgeNoPath()
		return mark, nil
	}
	c := t.claimOf(g, answer)
	if c.steps == nil {
		return mark, mark.judgeWithoutRoute(c, t.Ask)
	}
	if err := t.markSteps(mark, solution, c.steps, isRoute(c.steps)); err != nil {
		return nil, err
	}
	switch {
	case !mark.Correct:
	case c.cost != "" && c.cost != mark.Cost.String():
		mark.Correct, mark.remark = false, fmt.Sprintf("Wrong: the route costs %s, and not %.30s", *mark.Cost, c.cost)
	case c.cost == "" && t.Ask == askCost:
		mark.Correct, mark.remark = false, "Incomplete: the route is right, but the cost was asked for"
	}
	return mark, nil
}

func (t *task) newMark(solution *Solution) *RouteMark {
	mark := &RouteMark{header: t.header()}
	if solution.Route != nil {
		mark.Cheapest = costField(solution.Graph, solution.Route.Cost)
	}
	return mark
}

func (m *RouteMark) judgeNoPath() { m.NoPath, m.Legal, m.Correct = true, true, m.Cheapest == nil }

// judgeWithoutRoute is for an answer that only says yes, or gives a cost.
func (m *RouteMark) judgeWithoutRoute(c claim, ask string) error {
	m.Legal = true
	switch {
	case m.Cheapest == nil:
		m.remark = "Wrong: there is no path"
	case c.cost != "" && c.cost != m.Cheapest.String():
		m.remark = fmt.Sprintf("Wrong: the cheapest route costs %s, and not %.30s", *m.Cheapest, c.cost)
	case ask == "":
		return errNotAsked
	case ask == askRoute || ask == askCost && c.cost == "":
		m.remark = "Incomplete: that is right, but the " + ask + " was asked for"
	case c.cost == "":
		m.Correct, m.remark = true, "Right: there is a path"
	default:
		m.Correct, m.remark = true, "Right: the cheapest route costs "+c.cost
	}
	return nil
}

// markSteps fills in what the moves or the places of an answer come to.
func (t *task) markSteps(mark *RouteMark, solution *Solution, answer *Steps, isRoute bool) error {
	g, best := solution.Graph, solution.Route
	walk, err := t.follow(g, answer, isRoute)
	if err != nil {
		return err
	}
	mark.end = g.Name(walk.End)
	if walk.Step > 0 {
		mark.Step, mark.Rule = &walk.Step, &walk.Rule
		return nil
	}
	mark.Legal = true
	mark.ReachesGoal = g.IsGoal(walk.End)
	mark.Cost = costField(g, walk.Cost)
	if mark.ReachesGoal {
		mark.excess = g.FormatCost(walk.Cost - best.Cost)
		mark.Optimal = walk.Cost == best.Cost
		mark.Correct = mark.Optimal || t.AnyRoute
	}
	return nil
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
	case m.remark != "":
		return m.remark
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
