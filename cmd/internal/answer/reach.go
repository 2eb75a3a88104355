package answer

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/words"
	"github.com/jumpgraph/jumpgraph/graph"
)

var reachVerb = &Verb{
	Name:       "reach",
	ReadsInput: true,
	keys:       []string{"from", "to", "list", "queries_text", "via"},
	prepare:    prepareReach,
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
	// Target says in words what was to be reached.
	Target string `json:"-"`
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
		if err := writeJSONLine(w, r); err != nil {
			return err
		}
	}
	return nil
}

func reach(ctx context.Context, t *task) (Result, error) {
	g, err := t.build(ctx)
	if err != nil {
		return nil, err
	}
	from := graph.Start
	if t.From != nil {
		from, err = t.vertexNamed(g, string(*t.From))
		if err != nil {
			return nil, fmt.Errorf("--from: %w", err)
		}
	}
	r := Reach{header: t.header(), From: g.Name(from), Target: "a goal"}
	isTarget := g.IsGoal
	if t.To != nil {
		targets, err := locate(g, "--to", *t.To)
		if err != nil {
			return nil, err
		}
		isTarget = func(v graph.Vertex) bool { return slices.Contains(targets, v) }
		r.Target = string(*t.To)
		r.To = new(r.Target)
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
	if t.List {
		r.Nodes = words.Map(reached, g.Name)
	}
	return Reaches{r}, nil
}
