package answer

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/stage"
	"github.com/jumpgraph/jumpgraph/graph"
)

var viewVerb = &Verb{Name: "view", ReadsInput: true, keys: []string{"algorithm"}, prepare: always(viewPuzzle)}

// A view is all that the editor shows after a stroke. It holds as much as could be found, and a Problem tells why the rest is missing.
type view struct {
	Sheet   *sheet          `json:"sheet"`
	Stage   json.RawMessage `json:"-"`
	Problem string          `json:"problem"`
	// Lacks is "start" or "goal", if that is the problem.
	Lacks string `json:"lacks"`
	// Stats is nil if there is no graph, and Outcome if there is no goal either.
	Stats    *Stats   `json:"stats"`
	Outcome  *outcome `json:"outcome"`
	Rules    string   `json:"rules"`
	CanPrice bool     `json:"can_price"`
	// WhyNoSearch tells why the algorithm that was asked for cannot run.
	WhyNoSearch string `json:"why_no_search"`
	Film        *film  `json:"film"`
}

// An outcome is an [Explanation] in few words.
type outcome struct {
	Reachable bool `json:"reachable"`
	// Routes is their number, or "" if the graph has cycles.
	Routes    string   `json:"routes"`
	DeadEnds  int      `json:"dead_ends"`
	Cheapest  string   `json:"cheapest"`
	Why       []string `json:"why"`
	NeedsPlay bool     `json:"needs_play"`
	// The rest is about the route of this Rank.
	Rank  int      `json:"rank"`
	Route []string `json:"route"`
	Moves []string `json:"moves"`
	Cost  string   `json:"cost"`
}

func viewPuzzle(ctx context.Context, t *task) (Result, error) {
	v := &view{CanPrice: t.kind.canPrice()}
	g, err := t.build(ctx)
	v.Sheet = t.sheet()
	level := t.level()
	if level != nil {
		v.Rules = level.Rules
	}
	if err != nil {
		v.Problem = err.Error()
		v.Stage = t.sceneryAlone(ctx)
		if level != nil && !level.HasStart {
			v.Lacks = "start"
		}
		return v, nil
	}
	options := export.Options{HideLegend: true}
	if err := v.answer(ctx, t, g, &options); err != nil {
		v.Problem = err.Error()
	}
	if !g.HasGoal() {
		v.Lacks = "goal"
	}
	if t.Algorithm == filmAlgorithm && t.kind.hasMotion() {
		v.watch(ctx, t, &options)
	} else if t.Algorithm != "" {
		v.search(ctx, t, g, &options)
	}
	var inspected []graph.Vertex
	if vertex, isVertex := g.Find(t.Editor.Inspect); isVertex {
		inspected = append(inspected, vertex)
	}
	v.Stage, err = stage.Model(g, options, inspected...)
	if err != nil {
		v.Problem = err.Error()
	}
	return v, nil
}

// sceneryAlone is for a puzzle that cannot be built. It returns nil if there is nothing to draw on.
func (t *task) sceneryAlone(ctx context.Context) json.RawMessage {
	if t.kind.standIn == nil {
		return nil
	}
	g, err := t.kind.standIn(t.puzzle).Build(ctx, t.buildOptions())
	if err != nil {
		return nil
	}
	model, _ := stage.Model(g, export.Options{PuzzleOnly: true})
	return model
}

// answer also puts the route and the dead ends into the options.
func (v *view) answer(ctx context.Context, t *task, g *graph.Graph, options *export.Options) (err error) {
	v.Stats, err = t.measure(g)
	if err != nil {
		return err
	}
	e, err := t.explanationOf(ctx, g)
	if err != nil {
		return err
	}
	v.Outcome = t.outcomeOf(e)
	options.Route, options.DeadEnds = e.Route, e.DeadEnds
	if t.Editor.Rank > 1 && e.Route != nil {
		v.Outcome.Rank, options.Route, err = t.routeOfRank(ctx, e)
		v.Outcome.describe(g, options.Route)
	}
	return err
}

func (v *view) search(ctx context.Context, t *task, g *graph.Graph, options *export.Options) {
	trace, err := t.traceOf(ctx, g, nil)
	if err != nil {
		v.WhyNoSearch = err.Error()
		return
	}
	options.Trace = trace.Trace
}

func (t *task) outcomeOf(e *Explanation) *outcome {
	o := &outcome{Reachable: e.Route != nil, DeadEnds: len(e.DeadEnds), Rank: 1, Why: []string{}}
	o.describe(e.Graph, e.Route)
	o.Cheapest = o.Cost
	const mostDigits = 12
	switch {
	case e.Cyclic:
	case e.Routes.Exact != nil && e.Routes.Log10 < mostDigits:
		o.Routes = e.Routes.Exact.String()
	default:
		o.Routes = fmt.Sprintf("about 10^%.0f", e.Routes.Log10)
	}
	if e.Route != nil {
		return o
	}
	if off := t.movesOff(e.Graph); off != "" {
		o.Why = append(o.Why, "switched off: "+off)
	}
	o.Why = append(o.Why, e.Impasse.Summary)
	o.Why = append(o.Why, e.Impasse.Reasons...)
	o.NeedsPlay = e.NeedsPlay()
	return o
}

func (o *outcome) describe(g *graph.Graph, route *graph.Route) {
	fields := fieldsOfRoute(g, route)
	o.Route, o.Moves = fields.Route, fields.Moves
	if route != nil {
		o.Cost = g.FormatCost(route.Cost)
	}
}

// routeOfRank goes round to the cheapest route if there are too few.
func (t *task) routeOfRank(ctx context.Context, e *Explanation) (rank int, route *graph.Route, err error) {
	for route, err := range analyze.Routes(ctx, e.Graph, t.searchOptions()) {
		rank++
		if err != nil {
			return 1, e.Route, err
		}
		if rank == t.Editor.Rank {
			return rank, route, nil
		}
	}
	return 1, e.Route, nil
}

// IsNo implements [Result].
func (v *view) IsNo() bool { return v.Outcome == nil || !v.Outcome.Reachable }

// Write implements [Result].
func (v *view) Write(w io.Writer) error { return writeWithStage(w, v, v.Stage) }
