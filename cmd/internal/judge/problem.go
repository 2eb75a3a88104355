package judge

import (
	"context"
	"errors"
	"iter"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Problem is a programming exercise: [River], [Slide] or [Mario], perhaps with other rules.
type Problem struct {
	// Statement describes the input and the output, for a help text.
	Statement string
	// MaxSize is the most stones or cells, or the longest side of a world.
	MaxSize int
	// Rules, unless it is nil, turns each input into the puzzle that gives the right answer.
	Rules func(build.Puzzle) (build.Places, error)
	// Limits are for building the graphs.
	Limits build.Options

	// yes and no are the answers. yes is "" if the answer is the least cost.
	yes, no  string
	addTests func(*testWriter)
}

// AsksForCost reports whether the answer is a least cost, and not a yes or a no.
func (p *Problem) AsksForCost() bool { return p.yes == "" }

// A puzzle is the input of one exercise. It keeps to the exercise's limits, and never changes.
type puzzle interface {
	// text is its lines in a program's input.
	text() string
	// name is what a sentence calls it.
	name() string
	size() int
	// smaller lists simpler puzzles, those that leave out the most first.
	smaller() iter.Seq[puzzle]
	// classic returns it under the exercise's own rules.
	classic() build.Places
	describeRoute(*graph.Graph, *graph.Route) string
}

// A solution is a puzzle with its right answer.
type solution struct {
	puzzle
	problem *Problem
	places  build.Places
	graph   *graph.Graph
	// route is a cheapest one, or nil.
	route *graph.Route
}

func (p *Problem) solve(ctx context.Context, puzzle puzzle) (_ *solution, err error) {
	s := &solution{puzzle: puzzle, problem: p, places: puzzle.classic()}
	if p.Rules != nil {
		s.places, err = p.Rules(s.places)
	}
	if err != nil {
		return nil, err
	}
	s.graph, err = s.places.Build(ctx, p.Limits)
	if err != nil {
		return nil, err
	}
	s.route, err = analyze.Cheapest(ctx, s.graph, analyze.Options{Engine: analyze.Sweep})
	if err != nil && !errors.Is(err, analyze.ErrNoRoute) {
		return nil, err
	}
	return s, nil
}

// answer is the line that a program should print.
func (s *solution) answer() string {
	switch {
	case s.route == nil:
		return s.problem.no
	case s.problem.AsksForCost():
		return s.graph.FormatCost(s.route.Cost)
	}
	return s.problem.yes
}

// whyNotMoves returns "" if some moves, such as SJJ, are a cheapest route.
func (s *solution) whyNotMoves(moves string) string {
	grader, err := verify.NewGrader(context.Background(), s.places, s.graph, analyze.Options{Engine: analyze.Sweep})
	if err != nil {
		return err.Error()
	}
	grader.Initials, grader.Ask = true, verify.AskRoute
	grade, err := grader.Grade(verify.Answer{Typed: moves, Form: verify.AsMoves})
	switch {
	case errors.Is(err, verify.ErrNeedsPlaces): // Under these rules, a move does not say where it leads.
		return ""
	case err != nil:
		return err.Error()
	case grade.Correct:
		return ""
	}
	return grade.Reason
}
