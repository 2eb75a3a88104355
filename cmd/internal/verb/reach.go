package verb

import (
	"context"
	"io"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Reach tells whether one place reaches another.
type Reach struct {
	From    *option.Place `key:"from" help:"the <place> to begin at (default the start)"`
	To      *option.Place `key:"to" help:"the <place> to get to (default any goal)"`
	List    bool          `key:"list" help:"list every vertex that can be reached, including the first"`
	Queries *option.File  `key:"queries_text" not:"from,to,list,via" help:"answer each line of this <file>, which names two places: from and to"`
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
	g, from, err := v.buildBetween(ctx, t)
	if err != nil {
		return nil, err
	}
	g, from = t.change(g, from)
	r := t.newReachability(g, from)
	isTarget := g.IsGoal
	if v.To != nil {
		targets, err := g.Locate(string(*v.To))
		if err != nil {
			return nil, message.InOption("to", err)
		}
		isTarget = func(vertex graph.Vertex) bool { return slices.Contains(targets, vertex) }
		r.setTarget(g, string(*v.To), targets)
	}
	hasTarget := v.To != nil || g.HasGoal()
	if !hasTarget && (!v.List || v.Via != nil) {
		return nil, analyze.ErrNoGoal
	}

	var reached []graph.Vertex
	var yes bool
	if v.Via == nil {
		reached, err = analyze.Reachable(ctx, g, from)
		if err != nil {
			return nil, err
		}
		yes = slices.ContainsFunc(reached, isTarget)
	} else {
		// This is a question about routes, in the graph that starts at from and has the targets as its goals.
		everyEdge := func(graph.Edge) bool { return true }
		g, yes, err = v.part(ctx, t, g.Subgraph(from, everyEdge, isTarget))
		if err != nil {
			return nil, err
		}
		reached = slices.Collect(g.Vertices())
		r.Target += " through " + string(*v.Via)
	}
	if hasTarget {
		r.Reachable = &yes
	}
	if v.List {
		r.Graph, r.Reached = g, reached
	}
	return Reachabilities{r}, nil
}

// buildBetween returns a graph in which to search for To, and the vertex at From.
func (v *Reach) buildBetween(ctx context.Context, t *Task) (*graph.Graph, graph.Vertex, error) {
	ends := build.Ends{Stop: v.Via != nil}
	if v.From != nil {
		ends.From = []string{string(*v.From)}
	}
	if v.To != nil {
		ends.To = []string{string(*v.To)}
	}
	between, err := t.Puzzle.BuildBetween(ctx, ends, t.BuildOptions())
	if err != nil {
		return nil, 0, err
	}
	if v.From == nil {
		t.review(between.Graph)
		return between.Graph, graph.Start, nil
	}
	from, err := between.Origin(ends.From[0])
	if err != nil {
		return nil, 0, message.InOption("from", err)
	}
	return between.Graph, from, nil
}

// A Reachability is one question, with its answer.
type Reachability struct {
	Header
	From string `json:"from"`
	// To is nil for any goal.
	To *string `json:"to"`
	// Reachable is nil if only a list was asked for, and there is no goal.
	Reachable *bool `json:"reachable"`
	// Reached are vertices of Graph. They are nil unless a list was asked for.
	Reached []graph.Vertex `json:"-"`
	Graph   *graph.Graph   `json:"-"`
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
	return WriteJSONLine(w, struct {
		Reachability
		Nodes []string `json:"nodes,omitempty"`
	}{r, words.Map(r.Reached, r.Graph.Name)})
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
