package api

import (
	"context"
	"encoding/json"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/stage"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// view is the verb for all that the page shows after a stroke.
type view struct {
	Algorithm string `key:"algorithm" help:"step through this search, or through a play if it is game"`
	Rank      int    `key:"rank" help:"draw this route, from 1 for the cheapest"`
	Inspect   string `key:"inspect" help:"select this vertex"`

	draft *draft
}

func (*view) About() verb.About { return verb.About{Name: "view"} }

// A viewed puzzle has as much as could be found.
type viewed struct {
	Sheet *sheet `json:"sheet"`
	// Problem tells why the rest is missing.
	Problem *message.Message `json:"problem"`
	// Lacks is "start" or "goal", if that is the problem.
	Lacks string `json:"lacks"`
	// Stats is nil if there is no graph.
	Stats *verb.Measures `json:"stats"`
	// Outcome is nil if there is no goal.
	Outcome  *outcome    `json:"outcome"`
	Rules    mario.Rules `json:"rules"`
	CanPrice bool        `json:"can_price"`
	// WhyNoSearch tells why the algorithm that was asked for cannot run.
	WhyNoSearch string `json:"why_no_search"`
	Film        *film  `json:"film"`
}

// A film is a play, frame by frame.
type film struct {
	Sentence string `json:"sentence"`
	// Trail has one entry more than Actions, since it begins before the first frame.
	Trail   [][2]float32 `json:"trail"`
	Actions []string     `json:"actions"`
}

func (v *view) Answer(ctx context.Context, t *verb.Task) (verb.Result, error) {
	result := &viewed{Sheet: sheetOf(t.Puzzle, t.Origin.Count), CanPrice: kind.Is[kind.Pricer](t.Kind)}
	level := t.Level()
	if level != nil {
		result.Rules = level.Rules
	}
	g, err := t.Build(ctx)
	if err != nil {
		result.Problem = problemOf(err)
		if level != nil && level.Start == (mario.Field{}) {
			result.Lacks = "start"
		}
		return staged[*viewed]{result, sceneryAlone(ctx, t)}, nil
	}
	options := export.Options{HideLegend: true}
	if err := v.solve(ctx, t, g, result, &options); err != nil {
		result.Problem = problemOf(err)
	}
	if !g.HasGoal() {
		result.Lacks = "goal"
	}
	if v.Algorithm == "game" && level != nil {
		result.Film, err = addPlay(ctx, t, &options)
	} else if v.Algorithm != "" {
		err = v.addSearch(ctx, t, g, &options)
	}
	if err != nil {
		result.WhyNoSearch = err.Error()
	}
	var inspected []graph.Vertex
	if vertex, isVertex := g.Find(v.Inspect); isVertex {
		inspected = append(inspected, vertex)
	}
	model, err := stage.Model(g, options, inspected...)
	if err != nil {
		result.Problem = problemOf(err)
	}
	return staged[*viewed]{result, model}, nil
}

// sceneryAlone is for a puzzle that cannot be built. It returns nil if there is nothing to draw on.
func sceneryAlone(ctx context.Context, t *verb.Task) json.RawMessage {
	if t.Level() == nil {
		return nil
	}
	placeholder := t.Level().Clone()
	placeholder.Rules = mario.Platformer
	placeholder.Start = mario.Field{X: 1, Y: placeholder.Height() + 1} // There is never a brick above the grid.
	g, err := placeholder.Build(ctx, t.BuildOptions())
	if err != nil {
		return nil
	}
	model, _ := stage.Model(g, export.Options{PuzzleOnly: true})
	return model
}

// solve also puts the route and the dead ends into the options.
func (v *view) solve(ctx context.Context, t *verb.Task, g *graph.Graph, result *viewed, options *export.Options) (err error) {
	result.Stats, err = new(verb.Stats).Measure(t, g)
	if err != nil {
		return err
	}
	e, err := new(verb.Explain).Explain(ctx, t, g)
	if err != nil {
		return err
	}
	result.Outcome = v.draft.outcomeOf(e)
	options.Route, options.DeadEnds = e.Route, e.DeadEnds
	if v.Rank <= 1 {
		return nil
	}
	rank := 0
	for route, err := range analyze.Routes(ctx, g, t.SearchOptions()) { // If there are too few, the cheapest stays.
		rank++
		if err != nil {
			return err
		}
		if rank == v.Rank {
			result.Outcome.setRoute(g, route, rank)
			options.Route = route
			break
		}
	}
	return nil
}

func (v *view) addSearch(ctx context.Context, t *verb.Task, g *graph.Graph, options *export.Options) error {
	search, err := (&verb.Trace{Algorithm: analyze.Algorithm(v.Algorithm)}).Record(ctx, t, g)
	if err == nil {
		options.Trace = search.Trace
	}
	return err
}

// addPlay draws a play in place of the route.
func addPlay(ctx context.Context, t *verb.Task, options *export.Options) (*film, error) {
	p, err := verb.Searching{Effort: 1}.Search(ctx, t)
	if err != nil {
		return nil, err
	}
	options.Route, options.DeadEnds = nil, nil
	options.Trail = p.Trail()
	f := &film{Sentence: p.Summary(), Actions: words.Map(p.Buttons, verb.ActionOf)}
	for _, point := range options.Trail {
		f.Trail = append(f.Trail, [2]float32{float32(point.X), float32(point.Y)})
	}
	return f, nil
}
