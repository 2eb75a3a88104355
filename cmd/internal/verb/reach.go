package verb

import (
	"context"
	"io"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Reach tells whether one place reaches another.
type Reach struct {
	Ends
	List    bool         `key:"list" help:"list every vertex that can be reached, including the one to begin at"`
	Between bool         `key:"between" not:"list" help:"list only the vertices that lie on a path from the first place to the second"`
	Queries *option.File `key:"queries_text" not:"from,to,list,between,via" help:"answer each line of this <file>, which names two places: from and to"`
	Through
}

func (*Reach) About() About { return About{Name: "reach"} }

// Use implements [Reader].
func (v *Reach) Use(use *kind.Use) {
	use.Costs = kind.CostsIgnored
	use.HasOwnStart = v.From != nil || v.Queries != nil
}

// Answer returns [Reachabilities].
func (v *Reach) Answer(ctx context.Context, t *Task) (Result, error) {
	if v.Queries != nil {
		return reachEach(ctx, t, v.Queries)
	}
	s, err := v.buildSpan(ctx, t, v.hasVia())
	if err != nil {
		return nil, err
	}
	if !s.hasTarget && (!v.List || v.hasVia()) {
		return nil, analyze.ErrNoGoal
	}
	r := t.newReachability(s.graph, s.from)
	if v.To != nil {
		r.setTarget(s.graph, string(*v.To), s.targets)
	}
	g, reached, yes, err := v.search(ctx, t, s)
	if err != nil {
		return nil, err
	}
	if v.hasVia() {
		r.Target += " through " + v.stops()
	}
	if s.hasTarget {
		r.Reachable = &yes
	}
	if v.List || v.Between {
		r.Graph, r.Reached = g, reached
		r.IsOnTheWay = v.Between || v.hasVia()
	}
	return Reachabilities{r}, nil
}

// search returns the vertices to list, the graph that they belong to, and whether a target is reached.
func (v *Reach) search(ctx context.Context, t *Task, s span) (g *graph.Graph, reached []graph.Vertex, yes bool, err error) {
	engine := t.SearchOptions().Engine
	switch {
	case v.hasVia():
		// This is a question about routes, in the graph that starts at from and has the targets as its goals.
		everyEdge := func(graph.Edge) bool { return true }
		g, yes, err = v.part(ctx, t, s.graph.Subgraph(s.from, everyEdge, s.isTarget()))
		if err == nil && (yes || v.List) {
			reached = slices.Collect(g.Vertices())
		}
		return g, reached, yes, err
	case v.Between:
		reached, err = s.between(ctx, engine)
	case v.List:
		reached, err = engine.Reachable(ctx, s.graph, s.from)
	default:
		yes, err = engine.Reaches(ctx, s.graph, s.from, s.targets)
		return s.graph, nil, yes, err
	}
	return s.graph, reached, slices.ContainsFunc(reached, s.isTarget()), err
}

// A Reachability is one question, with its answer.
type Reachability struct {
	Header
	From string `json:"from"`
	// To is nil for any goal.
	To *string `json:"to"`
	// Reachable is nil if only a list was asked for, and there is no goal.
	Reachable *bool `json:"reachable"`
	// Reached are vertices of Graph, which is nil unless a list was asked for.
	Reached []graph.Vertex `json:"-"`
	Graph   *graph.Graph   `json:"-"`
	// IsOnTheWay reports that Reached has only the vertices from which the target can be reached.
	IsOnTheWay bool `json:"-"`
	// Source and Target are the question's two ends in words.
	Source, Target string `json:"-"`
	// Failure is set, and nothing else, for a bad line in a file of queries.
	Failure *Failure `json:"-"`
}

func (t *Task) newReachability(g *graph.Graph, from graph.Vertex) Reachability {
	return Reachability{Header: t.header(), From: g.Name(from), Source: words.Vertex(g, from), Target: "a goal"}
}

// setTarget records the place that is asked about: as it was written, unless that was its label.
func (r *Reachability) setTarget(g *graph.Graph, place string, vertices []graph.Vertex) {
	r.To = &place
	r.Target = place
	if len(vertices) == 1 && g.Label(vertices[0]) != g.Name(vertices[0]) {
		r.To = new(g.Name(vertices[0]))
		r.Target = words.Vertex(g, vertices[0])
	}
}

// IsNo reports whether there is a target, and it is not reached.
func (r Reachability) IsNo() bool { return r.Reachable != nil && !*r.Reachable }

func (r Reachability) write(w io.Writer) error {
	if r.Failure != nil {
		return r.Failure.Write(w)
	}
	var nodes []string
	if r.Graph != nil {
		nodes = words.Map(r.Reached, r.Graph.Name)
	}
	return WriteJSONLine(w, struct {
		Reachability
		Nodes []string `json:"nodes,omitzero"`
	}{r, nodes})
}

// Reachabilities has one entry, or one for each line in a file of queries.
type Reachabilities []Reachability

func (all Reachabilities) IsNo() bool { return slices.ContainsFunc(all, Reachability.IsNo) }

func (all Reachabilities) Write(w io.Writer) error {
	for _, r := range all {
		if err := r.write(w); err != nil {
			return err
		}
	}
	return nil
}
