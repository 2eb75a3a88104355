package api

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"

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
	// WhyNoShade tells why the shading that was asked for cannot be drawn.
	WhyNoShade string   `json:"why_no_shade"`
	Changes    *changes `json:"changes"`
	// Options are those of a rule file.
	Options []ruleOption `json:"options"`
}

type ruleOption struct {
	Name    string `json:"name"`
	Default string `json:"default"`
}

// A film is a play, frame by frame.
type film struct {
	Sentence string `json:"sentence"`
	// Trail has one entry more than Actions, since it begins before the first frame.
	Trail   [][2]float32 `json:"trail"`
	Actions []string     `json:"actions"`
}

func (v *view) Answer(ctx context.Context, t *verb.Task) (verb.Result, error) {
	result := &viewed{Sheet: sheetOf(t.Puzzle, t.Origin.Count), CanPrice: kind.Is[kind.Pricer](t.Kind), Changes: &v.draft.changes}
	result.Options = optionsOf(t.Puzzle)
	level := t.Level()
	if level != nil {
		result.Rules = level.Rules
	}
	g, err := buildShown(ctx, t)
	if err != nil {
		result.Problem = problemOf(err)
		if level != nil && level.Start == (mario.Field{}) {
			result.Lacks = "start"
		}
		return staged[*viewed]{result, sceneryAlone(ctx, t)}, nil
	}
	f := &verb.Figure{Graph: g}
	if err := v.solve(ctx, t, g, result, &f.Options); err != nil {
		result.Problem = problemOf(err)
	}
	switch {
	case !g.HasStart():
		result.Lacks = "start"
	case !g.HasGoal():
		result.Lacks = "goal"
	}
	if v.Algorithm == "game" && level != nil {
		result.Film, err = addPlay(ctx, t, &f.Options)
	} else if v.Algorithm != "" {
		err = v.addSearch(ctx, t, g, &f.Options)
	}
	if err != nil {
		result.WhyNoSearch = err.Error()
	}
	model, err := v.draw(ctx, t, f, result)
	if err != nil {
		result.Problem = problemOf(err)
	}
	return staged[*viewed]{result, model}, nil
}

func optionsOf(p build.Puzzle) []ruleOption {
	options := []ruleOption{}
	if puzzle, hasRuleFile := p.(*custom.Puzzle); hasRuleFile {
		for _, o := range puzzle.Options() {
			options = append(options, ruleOption(o))
		}
	}
	return options
}

func (v *view) draw(ctx context.Context, t *verb.Task, f *verb.Figure, result *viewed) (json.RawMessage, error) {
	if f.Options.Trace == nil && f.Options.Trail == nil {
		if err := v.draft.shade(ctx, t, f); err != nil {
			result.WhyNoShade = message.From(err).Text
		}
		changes := &v.draft.changes
		changes.markWaypoints(f)
		if err := cmp.Or(changes.showLosses(ctx, t, f), changes.showUnreached(ctx, f)); err != nil {
			return nil, err
		}
	}
	f.Options.HideLegend = len(f.Options.Keys) == 0
	var inspected []graph.Vertex
	for vertex := range f.Graph.Vertices() {
		if v.Inspect != "" && f.Graph.Name(vertex) == v.Inspect {
			inspected = append(inspected, vertex)
		}
	}
	return stage.Model(f.Graph, f.Options, inspected...)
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
	result.Outcome, err = v.draft.explain(ctx, t, g, options)
	if err != nil || v.Rank <= 1 || result.Outcome.Through != "" {
		return err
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
