package answer

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A task is one puzzle to answer, with the steps that several verbs share.
type task struct {
	*Request
	kind   *Kind
	origin Origin
	puzzle build.Places
	notes  []string
	faults []string
}

func (t *task) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(t.notes, text) {
		t.notes = append(t.notes, text)
	}
}

func (t *task) build(ctx context.Context) (*graph.Graph, error) {
	return t.buildWith(ctx, t.buildOptions())
}

// buildAllIfAsked is build for the verbs that take [Request.All].
func (t *task) buildAllIfAsked(ctx context.Context) (*graph.Graph, error) {
	options := t.buildOptions()
	options.All = t.All
	if !t.All && t.kind.impliesAll != nil && t.kind.impliesAll(t.puzzle) {
		options.All = true
		t.note("there is no start, so this is the whole graph, as with --all")
	}
	return t.buildWith(ctx, options)
}

func (t *task) buildWith(ctx context.Context, options build.Options) (*graph.Graph, error) {
	g, err := t.puzzle.Build(ctx, options)
	if err != nil {
		return nil, err
	}
	t.review(g)
	g, _ = t.withoutMovesOff(g, graph.Start)
	return g, nil
}

func (t *task) review(g *graph.Graph) {
	if t.kind.review != nil && g.HasStart() {
		t.kind.review(t, g)
	}
}

// buildWithGoal is build for the verbs that need a goal.
func (t *task) buildWithGoal(ctx context.Context) (*graph.Graph, error) {
	g, err := t.build(ctx)
	if err == nil && !g.HasGoal() {
		return nil, analyze.ErrNoGoal
	}
	return g, err
}

// solution builds the graph and finds its cheapest route.
func (t *task) solution(ctx context.Context) (*Solution, error) {
	g, err := t.build(ctx)
	if err != nil {
		return nil, err
	}
	return t.solutionOf(ctx, g)
}

func (t *task) solutionOf(ctx context.Context, g *graph.Graph) (*Solution, error) {
	if !g.HasGoal() {
		return nil, analyze.ErrNoGoal
	}
	route, err := t.cheapest(ctx, g)
	if err != nil {
		return nil, err
	}
	return &Solution{t.header(), g, route, t.verdict(g, route), t.level()}, nil
}

// cheapest returns the route, through Via if that is given, or nil if there is none.
func (t *task) cheapest(ctx context.Context, g *graph.Graph) (*graph.Route, error) {
	if t.Via == nil {
		return nilIfNoRoute(analyze.Cheapest(ctx, g, t.searchOptions()))
	}
	via, err := t.locateVia(g)
	if err != nil {
		return nil, err
	}
	return nilIfNoRoute(analyze.CheapestVia(ctx, g, via, t.searchOptions()))
}

func (t *task) locateVia(g *graph.Graph) ([]graph.Vertex, error) {
	via, err := locate(g, "--via", *t.Via)
	if err == nil && len(via) == 0 {
		t.note("--via counts only where a move ends, and none from the start ends on %s", *t.Via)
	}
	return via, err
}

func nilIfNoRoute(route *graph.Route, err error) (*graph.Route, error) {
	if errors.Is(err, analyze.ErrNoRoute) {
		return nil, nil
	}
	return route, err
}

// partThroughVia returns the part of g that its routes through Via use, and whether there are any.
func (t *task) partThroughVia(ctx context.Context, g *graph.Graph) (part *graph.Graph, passable bool, err error) {
	via, err := t.locateVia(g)
	if err != nil {
		return nil, false, err
	}
	_, err = analyze.CheapestVia(ctx, g, via, t.searchOptions())
	if errors.Is(err, analyze.ErrNoRoute) || errors.Is(err, analyze.ErrNoGoal) {
		return analyze.Through(g, nil), false, nil
	}
	if err != nil && !errors.Is(err, analyze.ErrOverflow) { // A route that costs too much is still a route.
		return nil, false, err
	}
	return analyze.Through(g, via), true, nil
}

// level returns nil for a kind that has no levels.
func (t *task) level() *Level {
	if t.kind.level == nil {
		return nil
	}
	return t.kind.level(t.puzzle)
}
