package verb

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Trace shows a search step by step.
type Trace struct {
	Algorithm analyze.Algorithm `key:"algorithm" choices:"bfs,dfs,dijkstra,dp" help:"the <algorithm> (default bfs if all moves cost the same, dp if a cost is negative, or else dijkstra)"`
	Steps     *option.Text      `key:"steps" help:"show only the steps <A..B>, or one step"`
	Format    string            `key:"format" choices:"jsonl,svg,png,pdf,html,gif,tikz" help:"the <format> to write (default from the extension of -o)"`
	Look
}

// About implements [Verb]. A large graph is slow to get from a rule file, and its trace is then nearly always too long to record.
func (*Trace) About() About { return About{Name: "trace", MaxRuleFileNodes: 250_000} }

// Adapt implements [Adapter].
func (v *Trace) Adapt(options option.List, _ kind.Kind) option.List {
	options.For(&v.Width).Help = "the <width> of the slides, as in 14cm (default 10.8cm for a .tex file)"
	return options
}

// OutputFormat implements [Formatter].
func (v *Trace) OutputFormat() string { return cmp.Or(v.Format, JSONLines) }

// Prepare implements [Preparer].
func (v *Trace) Prepare(kind.Kind, *message.List) (Answerer, error) {
	_, err := v.figureOptions()
	if err == nil && v.OutputFormat() == JSONLines && v.isGiven() {
		err = errors.New("--theme, --title, --columns, --width, --wrap and --hide are for pictures; give -o a file such as steps.pdf")
	}
	return v, err
}

func (v *Trace) figureOptions() (export.Options, error) {
	options, err := v.options(v.OutputFormat(), false)
	if err != nil || v.Steps == nil {
		return options, err
	}
	first, last, err := option.ParseOpenRange(string(*v.Steps))
	if err != nil {
		return options, message.InOption("steps", err)
	}
	options.Steps = &[2]int{int(min(first, math.MaxInt32)), int(min(last, math.MaxInt32))}
	return options, nil
}

// Answer returns a [*Search], or a [*Figure] if a picture is asked for.
func (v *Trace) Answer(ctx context.Context, t *Task) (Result, error) {
	g, err := t.Build(ctx)
	if err != nil {
		return nil, err
	}
	search, err := v.Record(ctx, t, g)
	if err != nil {
		return nil, err
	}
	options, _ := v.figureOptions() // Prepare has checked them.
	if steps := options.Steps; steps != nil && steps[0] > search.Last {
		return nil, fmt.Errorf("--steps begins at %d, but the steps are 0..%d", steps[0], search.Last)
	} else if steps != nil {
		search.First, search.Last = steps[0], min(steps[1], search.Last)
	}
	if v.OutputFormat() == JSONLines {
		return search, nil
	}
	f := t.newFigure(v.Format, options)
	f.Graph, f.Options.Trace, f.no = g, search.Trace, search.IsNo()
	return f, nil
}

// A Search is the steps of one algorithm on one graph.
type Search struct {
	Header
	*graph.Trace
	Graph *graph.Graph
	// First and Last are the steps that were asked for.
	First, Last int
	// Cheapest is the least cost of any route. It is set only if the search found one.
	Cheapest int64
}

// Record runs the search on a graph that is already built.
func (v *Trace) Record(ctx context.Context, t *Task, g *graph.Graph) (*Search, error) {
	record, err := analyze.Trace(ctx, g, v.Algorithm, t.SearchOptions())
	if err != nil {
		return nil, err
	}
	search := &Search{Header: t.header(), Trace: record, Graph: g, Last: len(record.Steps) - 1}
	if record.Route == nil {
		return search, nil
	}
	search.Cheapest, err = analyze.LeastCost(ctx, g, t.SearchOptions())
	if search.Cheapest < record.Route.Cost {
		// Without this a class would take the cost for the answer.
		record.Steps[len(record.Steps)-1].Sentence += " It is not the cheapest, which costs " + g.FormatCost(search.Cheapest) + "."
	}
	return search, err
}

func (s *Search) IsNo() bool { return s.Route == nil && s.Graph.HasGoal() }

type stepFields struct {
	Header
	Step     int                    `json:"step"`
	Took     *string                `json:"took"`
	Frontier []string               `json:"frontier"`
	Updated  map[string]json.Number `json:"updated"`
	Sentence string                 `json:"sentence"`
	// These two are there only for a depth-first search.
	Discovered map[string]int `json:"discovered,omitzero"`
	Finished   map[string]int `json:"finished,omitzero"`
}

type lastStepFields struct {
	stepFields
	Reachable *bool `json:"reachable"` // nil if there is no goal
	routeFields
	Cheapest *json.Number `json:"cheapest"`
}

func (s *Search) Write(w io.Writer) error {
	for number := s.First; number <= s.Last; number++ {
		if err := s.writeStep(w, number); err != nil {
			return err
		}
	}
	return nil
}

func (s *Search) writeStep(w io.Writer, number int) error {
	g, step := s.Graph, s.Steps[number]
	fields := stepFields{s.Header, number, nil, words.Map(step.Frontier, g.Name), map[string]json.Number{}, step.Sentence, nil, nil}
	if step.Took != graph.NoVertex {
		fields.Took = new(g.Name(step.Took))
	}
	for _, update := range step.Updated {
		fields.Updated[g.Name(update.Vertex)] = json.Number(update.Distance)
	}
	if s.HasTimes() {
		fields.Discovered, fields.Finished = timesByName(g, step.Times)
	}
	if number < len(s.Steps)-1 {
		return WriteJSONLine(w, fields)
	}
	last := lastStepFields{stepFields: fields, routeFields: fieldsOfRoute(g, s.Route)}
	if g.HasGoal() {
		last.Reachable = new(s.Route != nil)
	}
	if s.Route != nil {
		last.Cheapest = costField(g, s.Cheapest)
	}
	return WriteJSONLine(w, last)
}

func timesByName(g *graph.Graph, times []graph.Time) (discovered, finished map[string]int) {
	discovered, finished = map[string]int{}, map[string]int{}
	for _, time := range times {
		if time.Finished == 0 {
			discovered[g.Name(time.Vertex)] = time.Discovered
		} else {
			finished[g.Name(time.Vertex)] = time.Finished
		}
	}
	return discovered, finished
}
