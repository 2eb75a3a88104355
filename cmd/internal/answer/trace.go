package answer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var traceVerb = &Verb{
	Name:       "trace",
	ReadsInput: true,
	keys:       []string{"algorithm", "steps", "format", "theme", "title", "columns", "width", "wrap", "hide"},
	prepare:    prepareTrace,
}

// Algorithms are the values that [Request.Algorithm] may have.
var Algorithms = []string{string(analyze.BFS), string(analyze.DFS), string(analyze.Dijkstra), string(analyze.DP)}

// A Trace is the steps of a search. If a picture was asked for, the result is a [Figure] instead.
type Trace struct {
	header
	*graph.Trace
	Graph *graph.Graph
	// First and Last are the steps that were asked for.
	First, Last int
	// Cheapest is the least cost of any route. It is set only if the search found one.
	Cheapest int64
}

func prepareTrace(q *Question) (solver, error) {
	r := &q.request
	q.format = cmp.Or(r.Format, JSONLines)
	err := cmp.Or(
		chooseIfGiven("--algorithm", &r.Algorithm, Algorithms),
		choose("--format", &q.format, TraceFormats),
		choose("--theme", &r.Theme, Themes))
	if err != nil {
		return nil, err
	}
	options, err := r.figureOptions(q.format)
	if err != nil {
		return nil, err
	}
	options.Steps, err = r.stepRange()
	if err != nil {
		return nil, err
	}
	if q.format == JSONLines && r.hasLook() {
		return nil, errors.New("--theme, --title, --columns, --width, --wrap and --hide are for pictures; give -o a file such as steps.pdf")
	}
	return func(ctx context.Context, t *task) (Result, error) {
		trace, err := t.trace(ctx, options.Steps)
		if err != nil || q.format == JSONLines {
			return trace, err
		}
		f := q.newFigure(t, options)
		f.Graph, f.Options.Trace, f.no = trace.Graph, trace.Trace, trace.IsNo()
		f.nameMovesOff(t)
		return f, nil
	}, nil
}

// stepRange returns nil for all steps.
func (r *Request) stepRange() (*[2]int, error) {
	if r.Steps == nil {
		return nil, nil
	}
	first, last, err := parseOpenRange(string(*r.Steps))
	if err != nil {
		return nil, fmt.Errorf("--steps: %w", err)
	}
	return &[2]int{int(min(first, math.MaxInt32)), int(min(last, math.MaxInt32))}, nil
}

func (t *task) trace(ctx context.Context, steps *[2]int) (*Trace, error) {
	g, err := t.build(ctx)
	if err != nil {
		return nil, err
	}
	return t.traceOf(ctx, g, steps)
}

func (t *task) traceOf(ctx context.Context, g *graph.Graph, steps *[2]int) (*Trace, error) {
	record, err := analyze.Trace(ctx, g, analyze.Algorithm(t.Algorithm), t.searchOptions())
	if err != nil {
		return nil, err
	}
	trace := &Trace{header: t.header(), Trace: record, Graph: g, Last: len(record.Steps) - 1}
	if steps != nil && steps[0] > trace.Last {
		return nil, fmt.Errorf("--steps begins at %d, but the steps are 0..%d", steps[0], trace.Last)
	}
	if steps != nil {
		trace.First, trace.Last = steps[0], min(steps[1], trace.Last)
	}
	if record.Route == nil {
		return trace, nil
	}
	trace.Cheapest, err = analyze.LeastCost(ctx, g, t.searchOptions())
	if trace.Cheapest < record.Route.Cost {
		// Without this a class would take the cost for the answer.
		record.Steps[len(record.Steps)-1].Sentence += " It is not the cheapest, which costs " + g.FormatCost(trace.Cheapest) + "."
	}
	return trace, err
}

// IsNo implements [Result].
func (t *Trace) IsNo() bool { return t.Route == nil && t.Graph.HasGoal() }

type stepFields struct {
	header
	Step     int                    `json:"step"`
	Took     *string                `json:"took"`
	Frontier []string               `json:"frontier"`
	Updated  map[string]json.Number `json:"updated"`
	Sentence string                 `json:"sentence"`
}

type lastStepFields struct {
	stepFields
	Reachable *bool `json:"reachable"` // nil if there is no goal
	routeFields
	Cheapest *json.Number `json:"cheapest"`
}

// Write implements [Result].
func (t *Trace) Write(w io.Writer) error {
	for number := t.First; number <= t.Last; number++ {
		if err := t.writeStep(w, number); err != nil {
			return err
		}
	}
	return nil
}

func (t *Trace) writeStep(w io.Writer, number int) error {
	g, step := t.Graph, t.Steps[number]
	fields := stepFields{t.header, number, nil, words.Map(step.Frontier, g.Name), map[string]json.Number{}, step.Sentence}
	if step.Took != graph.NoVertex {
		fields.Took = new(g.Name(step.Took))
	}
	for _, update := range step.Updated {
		fields.Updated[g.Name(update.Vertex)] = json.Number(update.Distance)
	}
	if number < len(t.Steps)-1 {
		return writeJSONLine(w, fields)
	}
	last := lastStepFields{stepFields: fields, routeFields: fieldsOfRoute(g, t.Route)}
	if g.HasGoal() {
		last.Reachable = new(t.Route != nil)
	}
	if t.Route != nil {
		last.Cheapest = costField(g, t.Cheapest)
	}
	return writeJSONLine(w, last)
}
