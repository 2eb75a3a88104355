package verb

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/explain"
	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Explain tells why a puzzle can or cannot be done.
type Explain struct {
	Critical bool `key:"critical" help:"also find the edges that every route uses, a smallest cut, and for Mario the decisive fields"`
}

func (*Explain) About() About { return About{Name: "explain"} }

// Answer returns an [*Explanation].
func (v *Explain) Answer(ctx context.Context, t *Task) (Result, error) {
	g, err := t.Build(ctx)
	if err != nil {
		return nil, err
	}
	return v.Explain(ctx, t, g)
}

// An Explanation tells how a puzzle can be done, or why it cannot.
type Explanation struct {
	Solution
	// Routes is their number, unless Cyclic is set.
	Routes   analyze.Count
	Cyclic   bool
	DeadEnds []graph.Vertex
	MustPass []graph.Vertex
	// Impasse is filled in if there is no route.
	Impasse explain.Impasse
	// Critical is nil unless it was asked for.
	Critical *Critical
}

// Explain answers for a graph that is already built.
func (v *Explain) Explain(ctx context.Context, t *Task, g *graph.Graph) (*Explanation, error) {
	solution, err := Through{}.solve(ctx, t, g)
	if err != nil {
		return nil, err
	}
	e := &Explanation{Solution: *solution}
	e.Routes, err = analyze.CountRoutes(ctx, g)
	e.Cyclic = errors.Is(err, analyze.ErrCycle)
	if err != nil && !e.Cyclic {
		return nil, err
	}
	e.DeadEnds = analyze.Traps(g)
	e.MustPass = analyze.MustPass(g, e.Route)
	e.Impasse, err = t.findImpasse(ctx, g)
	if err != nil || !v.Critical {
		return e, err
	}
	e.Critical, err = t.findCritical(ctx, g, e.Route)
	return e, err
}

func (t *Task) findImpasse(ctx context.Context, g *graph.Graph) (explain.Impasse, error) {
	if analyze.HasRoute(g) || !t.WhatIf.RemovesMoves() {
		return explain.NoRoute(t.Puzzle, g), nil
	}
	withEveryMove, err := t.changed.Edited.Build(ctx, t.BuildOptions())
	if err != nil {
		return explain.Impasse{}, err
	}
	c, err := whatif.Compare(withEveryMove, g, t.changed.Change)
	if err != nil {
		return explain.Impasse{}, err
	}
	return explain.NoRouteAfter(c), nil
}

type explanationFields struct {
	Header
	Reachable   bool         `json:"reachable"`
	Cost        *json.Number `json:"cost"`
	Routes      *string      `json:"routes"`
	RoutesLog10 *float64     `json:"routes_log10"`
	Traps       []string     `json:"traps"`
	MustPass    []string     `json:"must_pass"`
	Farthest    []string     `json:"farthest"`
	Reasons     []string     `json:"reasons"`
	*levelFields
	*criticalFields
}

func (e *Explanation) Write(w io.Writer) error {
	g := e.Graph
	fields := explanationFields{
		Header:         e.Header,
		Reachable:      e.Route != nil,
		Traps:          words.Map(e.DeadEnds, g.Name),
		MustPass:       words.Map(e.MustPass, g.Name),
		Farthest:       words.Map(e.Impasse.Farthest, g.Name),
		Reasons:        words.Map(e.Impasse.Reasons, words.AsIs),
		levelFields:    fieldsOfLevel(e.Level, g),
		criticalFields: e.Critical.fields(g),
	}
	if e.Routes.Exact != nil {
		fields.Routes = new(e.Routes.Exact.String())
	}
	if e.Route != nil {
		fields.Cost = costField(g, e.Route.Cost)
	}
	if e.Route != nil && !e.Cyclic {
		fields.RoutesLog10 = &e.Routes.Log10
	}
	return WriteJSONLine(w, fields)
}
