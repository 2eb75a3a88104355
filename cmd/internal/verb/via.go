package verb

import (
	"context"
	"errors"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Through is the option of the verbs that can be limited to the routes through a place.
type Through struct {
	Via *option.Place `key:"via" help:"use only the routes that pass through this <vertex>"`
}

// cheapest returns the route, or nil if there is none.
func (o Through) cheapest(ctx context.Context, t *Task, g *graph.Graph) (*graph.Route, error) {
	if o.Via == nil {
		return nilIfNoRoute(analyze.Cheapest(ctx, g, t.SearchOptions()))
	}
	via, err := o.locate(t, g)
	if err != nil {
		return nil, err
	}
	return nilIfNoRoute(analyze.CheapestVia(ctx, g, via, t.SearchOptions()))
}

func nilIfNoRoute(route *graph.Route, err error) (*graph.Route, error) {
	if errors.Is(err, analyze.ErrNoRoute) {
		return nil, nil
	}
	return route, err
}

func (o Through) locate(t *Task, g *graph.Graph) ([]graph.Vertex, error) {
	via, err := g.Locate(string(*o.Via))
	if err != nil {
		return nil, message.InOption("via", err)
	}
	if len(via) == 0 {
		t.Notes.Addf("--via needs a place where a move ends, but no move that the start leads to ends on %s", *o.Via)
	}
	return via, nil
}

// part returns the part of g that those routes use, and whether there are any.
func (o Through) part(ctx context.Context, t *Task, g *graph.Graph) (part *graph.Graph, passable bool, err error) {
	via, err := o.locate(t, g)
	if err != nil {
		return nil, false, err
	}
	_, err = analyze.CheapestVia(ctx, g, via, t.SearchOptions())
	if errors.Is(err, analyze.ErrNoRoute) {
		return analyze.Through(g, nil), false, nil
	}
	if err != nil && !errors.Is(err, analyze.ErrOverflow) { // A route that costs too much is still a route.
		return nil, false, err
	}
	return analyze.Through(g, via), true, nil
}
