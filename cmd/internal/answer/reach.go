package answer

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var reachVerb = &Verb{
	Name:         "reach",
	ReadsInput:   true,
	keys:         []string{"from", "to", "list", "queries_text", "via"},
	ignoresCosts: true,
	prepare:      prepareReach,
}

func prepareReach(q *Question) (solver, error) {
	r := &q.request
	if r.Queries == nil {
		return reach, nil
	}
	return reachEach, atMostOne(map[string]bool{
		"--queries": true, "--from": r.From != nil, "--to": r.To != nil, "--list": r.List, "--via": r.Via != nil,
	})
}

// A Reach is one question of reachability, with its answer.
type Reach struct {
	header
	From string  `json:"from"`
	To   *string `json:"to"` // nil for any goal
	// Reachable is nil if only a list was asked for, and there is no goal.
	Reachable *bool    `json:"reachable"`
	Nodes     []string `json:"nodes,omitzero"`
	// Source and Target say the question's two ends in words.
	Source, Target string `json:"-"`
	// Failure is set, and nothing else, for a bad line of [Request.Queries].
	Failure *Failure `json:"-"`
}

// IsNo reports whether there is a target, and it is not reached.
func (r Reach) IsNo() bool { return r.Reachable != nil && !*r.Reachable }

// Reaches is the result of reach. It has one entry, or one for each of [Request.Queries].
type Reaches []Reach

// IsNo implements [Result].
func (all Reaches) IsNo() bool { return slices.ContainsFunc(all, Reach.IsNo) }

// Write implements [Result].
func (all Reaches) Write(w io.Writer) error {
	for _, r := range all {
		if err := r.write(w); err != nil {
			return err
		}
	}
	return nil
}

func (r Reach) write(w io.Writer) error {
	if r.Failure != nil {
		return r.Failure.Write(w)
	}
	return writeJSONLine(w, r)
}

func (t *task) newReach(g *graph.Graph, from graph.Vertex) Reach {
	return Reach{header: t.header(), From: g.Name(from), Source: words.Vertex(g, from), Target: "a goal"}
}

// aimAt records the place that is asked about: as it was written, unless that was its label.
func (r *Reach) aimAt(g *graph.Graph, place string, vertices []graph.Vertex) {
	r.To = &place
	r.Target = place
	if len(vertices) == 1 && g.Label(vertices[0]) != g.Name(vertices[0]) {
		r.To = new(g.Name(vertices[0]))
		r.Target = words.Vertex(g, vertices[0])
	}
}

// buildBetween returns a graph in which to search for To, and the vertex at From.
func (t *task) buildBetween(ctx context.Context) (*graph.Graph, graph.Vertex, error) {
	ends := build.Ends{Stop: t.Via != nil}
	if t.From != nil {
		ends.From = []string{string(*t.From)}
	}
	if t.To != nil {
		ends.To = []string{string(*t.To)}
	}
	between, err := t.puzzle.BuildBetween(ctx, ends, t.buildOptions())
	if err != nil {
		return nil, 0, err
	}
	if t.From == nil {
		t.review(between.Graph)
		return between.Graph, graph.Start, nil
	}
	from, err := between.Origin(ends.From[0])
	if err != nil {
		return nil, 0, fmt.Errorf("--from: %w", err)
	}
	return between.Graph, from, nil
}

func reach(ctx context.Context, t *task) (Result, error) {
	g, from, err := t.buildBetween(ctx)
	if err != nil {
		return nil, err
	}
	g, from = t.withoutMovesOff(g, from)
	r := t.newReach(g, from)
	isTarget := g.IsGoal
	if t.To != nil {
		targets, err := locate(g, "--to", *t.To)
		if err != nil {
			return nil, err
		}
		isTarget = func(v graph.Vertex) bool { return slices.Contains(targets, v) }
		r.aimAt(g, string(*t.To), targets)
	}
	hasTarget := t.To != nil || g.HasGoal()
	if !hasTarget && (!t.List || t.Via != nil) {
		return nil, analyze.ErrNoGoal
	}

	var reached []graph.Vertex
	var yes bool
	if t.Via == nil {
		reached, err = analyze.Reachable(ctx, g, from)
		if err != nil {
			return nil, err
		}
		yes = slices.ContainsFunc(reached, isTarget)
	} else {
		// This is a question about routes, in the graph that starts at from and has the targets for goals.
		everyEdge := func(graph.Edge) bool { return true }
		g, yes, err = t.partThroughVia(ctx, g.Subgraph(from, everyEdge, isTarget))
		if err != nil {
			return nil, err
		}
		reached = slices.Collect(g.Vertices())
		r.Target += " through " + string(*t.Via)
	}
	if hasTarget {
		r.Reachable = &yes
	}
	switch {
	case t.List && t.ForPeople:
		r.Nodes = words.Map(reached, func(v graph.Vertex) string { return words.Vertex(g, v) })
	case t.List:
		r.Nodes = words.Map(reached, g.Name)
	}
	return Reaches{r}, nil
}
