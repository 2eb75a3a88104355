package answer

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

var solveVerb = &Verb{Name: "solve", ReadsInput: true, keys: []string{"via"}, prepare: prepareSolve}

func prepareSolve(q *Question) (solver, error) {
	r := &q.request
	switch {
	case r.Method != "" || r.Table:
		return prepareMethod(q)
	case r.Brief && r.Via == nil:
		return solveBriefly, nil
	}
	return solve, nil
}

// A Solution is the cheapest route of a puzzle, or that it has none.
type Solution struct {
	header
	Graph   *graph.Graph
	Route   *graph.Route // nil if there is none
	Verdict Verdict
	Level   *Level // nil for other kinds of puzzle
}

func solve(ctx context.Context, t *task) (Result, error) { return t.solution(ctx) }

// NeedsPlay reports whether it has no route, but a play may still finish it.
func (s *Solution) NeedsPlay() bool { return s.Route == nil && s.Level != nil && s.Level.IsApproximate }

// IsNo implements [Result].
func (s *Solution) IsNo() bool { return s.Route == nil }

// Write implements [Result].
func (s *Solution) Write(w io.Writer) error {
	g := s.Graph
	start := ""
	if s.Level != nil {
		start = s.Level.Start
	}
	return writeJSONLine(w, struct {
		header
		Reachable bool `json:"reachable"`
		routeFields
		N int `json:"n"`
		M int `json:"m"`
		*levelFields
		Start string `json:"start,omitzero"`
	}{s.header, s.Route != nil, fieldsOfRoute(g, s.Route), g.Order(), g.Size(), fieldsOfLevel(s.Level, g), start})
}

// A Line is the whole result of a brief request.
type Line struct {
	Text string
	no   bool
}

// solveBriefly finds the least cost, and does not walk the route.
func solveBriefly(ctx context.Context, t *task) (Result, error) {
	g, err := t.buildWithGoal(ctx)
	if err != nil {
		return nil, err
	}
	cost, err := analyze.LeastCost(ctx, g, t.searchOptions())
	if err != nil && !errors.Is(err, analyze.ErrNoRoute) {
		return nil, err
	}
	reachable := err == nil
	return &Line{Text: t.kind.verdict(reachable, g.FormatCost(cost), unknownMoves).Brief, no: !reachable}, nil
}

// IsNo implements [Result].
func (l *Line) IsNo() bool { return l.no }

// Write implements [Result].
func (l *Line) Write(w io.Writer) error {
	_, err := fmt.Fprintln(w, l.Text)
	return err
}
