package answer

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/explain"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var explainVerb = &Verb{Name: "explain", ReadsInput: true, prepare: always(explainPuzzle)}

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
}

func explainPuzzle(ctx context.Context, t *task) (Result, error) {
	g, err := t.build(ctx)
	if err != nil {
		return nil, err
	}
	return t.explanationOf(ctx, g)
}

func (t *task) explanationOf(ctx context.Context, g *graph.Graph) (*Explanation, error) {
	solution, err := t.solutionOf(ctx, g)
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
	if e.Route == nil {
		e.Impasse = t.impasse(g)
	}
	return e, nil
}

func (t *task) impasse(g *graph.Graph) explain.Impasse {
	if t.kind.explain == nil || t.movesOff(g) != "" { // The rules do not know what is switched off.
		return explain.Graph(g)
	}
	return t.kind.explain(t.puzzle, g)
}

type explanationFields struct {
	header
	Reachable   bool         `json:"reachable"`
	Cost        *json.Number `json:"cost"`
	Routes      *string      `json:"routes"`
	RoutesLog10 *float64     `json:"routes_log10"`
	Traps       []string     `json:"traps"`
	MustPass    []string     `json:"must_pass"`
	Farthest    []string     `json:"farthest"`
	Reasons     []string     `json:"reasons"`
	*levelFields
}

// Write implements [Result].
func (e *Explanation) Write(w io.Writer) error {
	g := e.Graph
	fields := explanationFields{
		header:      e.header,
		Reachable:   e.Route != nil,
		Traps:       words.Map(e.DeadEnds, g.Name),
		MustPass:    words.Map(e.MustPass, g.Name),
		Farthest:    words.Map(e.Impasse.Farthest, g.Name),
		Reasons:     words.Map(e.Impasse.Reasons, words.AsIs),
		levelFields: fieldsOfLevel(e.Level, g),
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
	return writeJSONLine(w, fields)
}
