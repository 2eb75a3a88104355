package verb

import (
	"context"
	"errors"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Through is the option of the verbs that can be limited to the routes through some places.
type Through struct {
	Via option.Places `key:"via" help:"use only the routes that pass through this <place>; repeat it to visit several in order"`
}

func (o Through) hasVia() bool { return len(o.Via) > 0 }

// stops names the places in words.
func (o Through) stops() string { return strings.Join(o.Via, ", then ") }

// Cheapest returns the route, or nil if there is none.
func (o Through) Cheapest(ctx context.Context, t *Task, g *graph.Graph) (*graph.Route, error) {
	if !o.hasVia() {
		return nilIfNoRoute(analyze.Cheapest(ctx, g, t.SearchOptions()))
	}
	tour, err := o.tour(ctx, t, g)
	if err != nil {
		return nil, err
	}
	return nilIfNoRoute(tour.Cheapest(ctx, t.SearchOptions()))
}

// longest is like Cheapest.
func (o Through) longest(ctx context.Context, t *Task, g *graph.Graph) (*graph.Route, error) {
	if !o.hasVia() {
		return nilIfNoRoute(analyze.Longest(ctx, g))
	}
	tour, err := o.tour(ctx, t, g)
	if err != nil {
		return nil, err
	}
	return nilIfNoRoute(tour.Longest(ctx))
}

func nilIfNoRoute(route *graph.Route, err error) (*graph.Route, error) {
	if errors.Is(err, analyze.ErrNoRoute) {
		return nil, nil
	}
	return route, err
}

func (o Through) tour(ctx context.Context, t *Task, g *graph.Graph) (*analyze.Tour, error) {
	var stops [][]graph.Vertex
	for _, place := range o.Via {
		stop, err := g.Locate(place)
		if err != nil {
			return nil, message.InOption("via", err)
		}
		if len(stop) == 0 {
			t.Notes.Addf("--via needs a place where a move ends, but no move that the start leads to ends on %s", place)
		}
		stops = append(stops, stop)
	}
	return analyze.NewTour(ctx, g, stops, t.SearchOptions())
}

// part returns the part of g that those routes use, and whether there are any.
func (o Through) part(ctx context.Context, t *Task, g *graph.Graph) (part *graph.Graph, passable bool, err error) {
	tour, err := o.tour(ctx, t, g)
	if err != nil {
		return nil, false, err
	}
	return tour.Part(), tour.HasRoute(), nil
}
