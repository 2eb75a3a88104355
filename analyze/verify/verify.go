// Package verify grades a student's answer to a puzzle.
//
// A [Grader] takes an answer as it was typed: a verdict, a cost, moves or places. [Moves] and [Route]
// only follow a list of steps, and [Graph] compares a whole graph. A wrong answer is a result, and not
// an error. Only an answer that cannot be read or judged is an error.
package verify

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// An Ask is what the students were asked for. An answer that says less is incomplete.
type Ask string

// These are the things that can be asked for.
const (
	AskRoute   Ask = "route"
	AskCost    Ask = "cost"
	AskVerdict Ask = "verdict"
)

// ErrNotAsked is for a right answer without a route, where [Grader.Ask] does not say whether that is enough.
var ErrNotAsked = errors.New("this answer is right as far as it goes, but does not give a route; say what the students were asked for")

// A Grader grades the answers to one puzzle.
type Grader struct {
	// Ask may be "" if all answers have a route, or say that there is none.
	Ask Ask
	// AnyRoute accepts a route that is not the cheapest.
	AnyRoute bool
	// Initials accepts the first letters of the moves, as in SJJ.
	Initials bool

	puzzle build.Places
	graph  *graph.Graph
	// cheapest is nil if there is no route.
	cheapest *graph.Route
}

// NewGrader solves the puzzle, whose graph is g.
func NewGrader(ctx context.Context, puzzle build.Places, g *graph.Graph, options analyze.Options) (*Grader, error) {
	cheapest, err := analyze.Cheapest(ctx, g, options)
	if err != nil && !errors.Is(err, analyze.ErrNoRoute) {
		return nil, err
	}
	return &Grader{puzzle: puzzle, graph: g, cheapest: cheapest}, nil
}

// An Answer is what a student gives, such as "no path", "23", "True, SJJ" or "0 1 3".
type Answer struct {
	// Typed is the answer as one text.
	Typed string
	// List, unless it is nil, has the steps one by one, and replaces Typed.
	List []string
	// Form says whether the steps are moves or places.
	Form Form
}

// A Form is a way to write an answer.
type Form uint8

const (
	// AnyForm lets the grader tell moves from places.
	AnyForm Form = iota
	// AsMoves is a list of kinds of move.
	AsMoves
	// AsPlaces is a list of places, from the start on.
	AsPlaces
	// NoPath is the answer that there is no route, whatever the text.
	NoPath
)

// A Grade says whether an answer is correct, and why.
type Grade struct {
	// Correct reports that the answer is right and complete.
	Correct bool
	// Reason is a sentence for the student.
	Reason string
	// NoPath reports that the answer was that there is no route.
	NoPath bool
	// Walk is nil unless the answer has a route.
	Walk *Walk
	// ReachesGoal reports that its route is legal and ends on a goal.
	ReachesGoal bool
	// Optimal reports that its route is one of the cheapest.
	Optimal bool
}

// Cheapest returns the route with which answers are compared, or nil if the puzzle has none.
func (gr *Grader) Cheapest() *graph.Route { return gr.cheapest }

// Grade fails only with [ErrNotAsked], or if the answer cannot be read.
func (gr *Grader) Grade(answer Answer) (Grade, error) {
	if answer.Form == NoPath || gr.saysNoPath(answer.Typed+strings.Join(answer.List, " ")) {
		return gr.gradeNoPath(), nil
	}
	c := gr.claimOf(answer)
	if c.steps == nil {
		return gr.gradeWithoutRoute(c.cost)
	}
	walk, err := gr.follow(*c.steps)
	if err != nil {
		return Grade{}, err
	}
	grade := gr.gradeWalk(walk)
	switch cost := gr.graph.FormatCost(walk.Cost); {
	case !grade.Correct:
	case c.cost != "" && c.cost != cost:
		grade.Correct, grade.Reason = false, fmt.Sprintf("Wrong: the route costs %s, and not %.30s", cost, c.cost)
	case c.cost == "" && gr.Ask == AskCost:
		grade.Correct, grade.Reason = false, "Incomplete: the route is right, but the cost was asked for"
	}
	return grade, nil
}

func (gr *Grader) gradeNoPath() Grade {
	if gr.cheapest == nil {
		return Grade{NoPath: true, Correct: true, Reason: "Right: there is no path"}
	}
	return Grade{NoPath: true, Reason: "Wrong: there is a path, and the cheapest costs " + gr.leastCost()}
}

func (gr *Grader) leastCost() string { return gr.graph.FormatCost(gr.cheapest.Cost) }

// gradeWithoutRoute is for an answer that only says yes, or gives a cost.
func (gr *Grader) gradeWithoutRoute(cost string) (Grade, error) {
	switch {
	case gr.cheapest == nil:
		return Grade{Reason: "Wrong: there is no path"}, nil
	case cost != "" && cost != gr.leastCost():
		return Grade{Reason: fmt.Sprintf("Wrong: the cheapest route costs %s, and not %.30s", gr.leastCost(), cost)}, nil
	case gr.Ask == "":
		return Grade{}, ErrNotAsked
	case gr.Ask == AskRoute || gr.Ask == AskCost && cost == "":
		return Grade{Reason: fmt.Sprintf("Incomplete: that is right, but the %s was asked for", gr.Ask)}, nil
	case cost == "":
		return Grade{Correct: true, Reason: "Right: there is a path"}, nil
	}
	return Grade{Correct: true, Reason: "Right: the cheapest route costs " + cost}, nil
}

func (gr *Grader) gradeWalk(walk Walk) Grade {
	g := gr.graph
	grade := Grade{Walk: &walk, ReachesGoal: walk.Step == 0 && g.IsGoal(walk.End)}
	grade.Optimal = grade.ReachesGoal && walk.Cost == gr.cheapest.Cost
	grade.Correct = grade.Optimal || grade.ReachesGoal && gr.AnyRoute
	switch {
	case walk.Step > 0:
		grade.Reason = fmt.Sprintf("Illegal at step %d, from %s: %s", walk.Step, g.Name(walk.End), walk.Rule)
	case !grade.ReachesGoal:
		grade.Reason = fmt.Sprintf("Legal, but it ends on %s, which is not a goal", g.Name(walk.End))
	case !grade.Optimal:
		grade.Reason = fmt.Sprintf("Legal, but not optimal: it costs %s, which is %s more than the cheapest, %s",
			g.FormatCost(walk.Cost), g.FormatCost(walk.Cost-gr.cheapest.Cost), gr.leastCost())
	default:
		grade.Reason = "Legal and optimal: it costs " + gr.leastCost()
	}
	return grade
}

func (gr *Grader) follow(steps Answer) (Walk, error) {
	arePlaces := steps.Form == AsPlaces || steps.Form == AnyForm && gr.arePlaces(steps.Typed+strings.Join(steps.List, " "))
	switch {
	case arePlaces && steps.List != nil:
		return Route(gr.puzzle, gr.graph, steps.List)
	case arePlaces:
		return Route(gr.puzzle, gr.graph, splitPlaces(gr.puzzle, steps.Typed))
	case steps.List != nil:
		return Moves(gr.puzzle, gr.graph, steps.List)
	}
	return Moves(gr.puzzle, gr.graph, gr.splitMoves(steps.Typed))
}

// arePlaces is false for a text in which every word is a move, even if some are places too.
func (gr *Grader) arePlaces(typed string) bool {
	return countPlaces(gr.puzzle, splitPlaces(gr.puzzle, typed)) > 0 && !gr.areMoves(typed)
}
