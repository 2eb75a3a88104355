package verb

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Ends are the options of the verbs that can ask about any two places.
type Ends struct {
	From *option.Place `key:"from" help:"the <place> to begin at (default the start)"`
	To   *option.Place `key:"to" help:"the <place> to get to (default any goal)"`
}

// A span is a graph with the two ends of a question.
type span struct {
	graph *graph.Graph
	from  graph.Vertex
	// targets are the vertices at To, or else the goals. hasTarget is false if there is neither To nor a goal.
	targets   []graph.Vertex
	hasTarget bool
}

// buildSpan builds what is needed to search from From for To. stop is as in [build.Ends].
func (o Ends) buildSpan(ctx context.Context, t *Task, stop bool) (s span, err error) {
	ends := build.Ends{Stop: stop}
	if o.From != nil {
		ends.From = []string{string(*o.From)}
	}
	if o.To != nil {
		ends.To = []string{string(*o.To)}
	}
	between, err := t.Places().BuildBetween(ctx, ends, t.BuildOptions())
	if err != nil {
		return s, err
	}
	s.graph = between.Graph
	if o.From == nil {
		t.review(s.graph)
	} else {
		s.from, err = between.Origin(ends.From[0])
	}
	if err != nil {
		return s, message.InOption("from", err)
	}
	t.noteMidAir(slices.Concat(ends.From, ends.To))
	s.hasTarget = o.To != nil || s.graph.HasGoal()
	if o.To == nil {
		s.targets = analyze.Goals(s.graph)
		return s, nil
	}
	s.targets, err = s.graph.Locate(ends.To[0])
	if err != nil {
		return s, message.InOption("to", err)
	}
	return s, nil
}

// noteMidAir helps someone who has miscounted a row. Under the classic rules, no move ends on such a field.
func (t *Task) noteMidAir(places []string) {
	level := t.Level()
	if level == nil || level.Rules != mario.Classic {
		return
	}
	for _, place := range places {
		field, err := mario.ParseField(place)
		if err == nil && level.CheckPlace(place) == nil && level.Tile(field) == graph.Empty && !level.Stands(field) {
			t.Notes.Addf("%v is in mid-air", field)
		}
	}
}

// between returns the vertices on the way to a target. Without any target, it returns all that are reached.
func (s span) between(ctx context.Context, engine analyze.Engine) ([]graph.Vertex, error) {
	if !s.hasTarget {
		return engine.Reachable(ctx, s.graph, s.from)
	}
	return engine.Between(ctx, s.graph, s.from, s.targets)
}

func (s span) isTarget() func(graph.Vertex) bool { return memberOf(s.graph, s.targets) }

// memberOf returns a test for some vertices of g.
func memberOf(g *graph.Graph, vertices []graph.Vertex) func(graph.Vertex) bool {
	isMember := make([]bool, g.Order())
	for _, v := range vertices {
		isMember[v] = true
	}
	return func(v graph.Vertex) bool { return isMember[v] }
}
