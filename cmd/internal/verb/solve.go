package verb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Solve finds the cheapest route.
type Solve struct {
	Through
	Longest bool   `key:"longest" not:"method" help:"find the most expensive route instead of the cheapest"`
	Method  string `key:"method" help:"solve with this textbook <method> instead of the graph, and count its operations"`
	Table   bool   `key:"table" help:"show the method's array, cache or sets"`
	Brief   bool   `key:"brief" only:"flag" help:"print only the verdict, on one line for each puzzle"`
}

func (*Solve) About() About { return About{Name: "solve"} }

// Adapt implements [Adapter].
func (v *Solve) Adapt(options option.List, k kind.Kind) option.List {
	textbook, ok := k.(kind.Textbook)
	if !ok {
		return options.Without(&v.Method, &v.Table)
	}
	options.For(&v.Method).Choices = words.Map(textbook.Methods(), func(m kind.Method) string { return m.Name })
	return options
}

// Prepare implements [Preparer].
func (v *Solve) Prepare(k kind.Kind, _ *message.List) (Answerer, error) {
	if v.Method != "" || v.Table {
		return v.prepareMethod(k)
	}
	return v, nil
}

// Answer returns a [*Solution], or a [Text] if it is to be brief.
func (v *Solve) Answer(ctx context.Context, t *Task) (Result, error) {
	if v.Longest {
		return v.solveLongest(ctx, t)
	}
	g, err := t.buildWithGoal(ctx)
	if err != nil {
		return nil, err
	}
	if !v.Brief || v.hasVia() {
		return v.solve(ctx, t, g)
	}
	cost, err := analyze.LeastCost(ctx, g, t.SearchOptions()) // That does not walk the route.
	if err != nil && !errors.Is(err, analyze.ErrNoRoute) {
		return nil, err
	}
	reachable := err == nil
	verdict := kind.VerdictOf(t.Kind, reachable, g.FormatCost(cost), kind.UnknownMoves)
	return Text{Text: verdict.Brief + "\n", No: !reachable}, nil
}

// A Solution is the cheapest route of a puzzle, or that it has none.
type Solution struct {
	Header
	Graph *graph.Graph
	// Route is nil if there is none.
	Route   *graph.Route
	Verdict kind.Verdict
	// Level is nil for other kinds of puzzle.
	Level *kind.Level

	lacksMoves bool // some of the puzzle's were removed
}

func (o Through) solve(ctx context.Context, t *Task, g *graph.Graph) (*Solution, error) {
	if !g.HasGoal() {
		return nil, analyze.ErrNoGoal
	}
	route, err := o.Cheapest(ctx, t, g)
	if err != nil {
		return nil, err
	}
	return o.newSolution(t, g, route, ""), nil
}

func (o Through) solveLongest(ctx context.Context, t *Task) (*Solution, error) {
	options := t.BuildOptions()
	options.KeepMostExpensive = true
	g, err := t.BuildWith(ctx, options)
	if err != nil {
		return nil, err
	}
	route, err := o.longest(ctx, t, g)
	if err != nil || route == nil {
		return o.newSolution(t, g, nil, ""), err
	}
	headline := fmt.Sprintf("Longest route: %s, at a cost of %s", words.Count(len(route.Moves), "move"), g.FormatCost(route.Cost))
	return o.newSolution(t, g, route, headline), nil
}

// newSolution uses the kind's own words, unless it is given a headline.
func (o Through) newSolution(t *Task, g *graph.Graph, route *graph.Route, headline string) *Solution {
	verdict := kind.VerdictOf(t.Kind, false, "", 0)
	if route != nil {
		verdict = kind.VerdictOf(t.Kind, true, g.FormatCost(route.Cost), len(route.Moves))
	}
	verdict.Full = cmp.Or(headline, verdict.Full)
	if o.hasVia() {
		verdict.Full += fmt.Sprintf(" (through %s)", o.stops())
	}
	return &Solution{t.header(), g, route, verdict, t.Level(), t.WhatIf.RemovesMoves()}
}

// NeedsPlay reports whether it has no route, but a play may still finish it.
func (s *Solution) NeedsPlay() bool {
	return s.Route == nil && !s.lacksMoves && s.Level != nil && s.Level.IsApproximate()
}

func (s *Solution) IsNo() bool { return s.Route == nil }

func (s *Solution) Write(w io.Writer) error {
	g := s.Graph
	start := ""
	if s.Level != nil {
		start = s.Level.Start.String()
	}
	return WriteJSONLine(w, struct {
		Header
		Reachable bool `json:"reachable"`
		routeFields
		N int `json:"n"`
		M int `json:"m"`
		*levelFields
		Start string `json:"start,omitzero"`
	}{s.Header, s.Route != nil, fieldsOfRoute(g, s.Route), g.Order(), g.Size(), fieldsOfLevel(s.Level, g), start})
}
