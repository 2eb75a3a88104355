package verb

import (
	"context"
	"io"
	"iter"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Routes lists the cheapest routes.
type Routes struct {
	K int `key:"k" flag:"count" default:"5" min:"1" help:"list at most this <number> of routes"`

	// ForPeople reports that the result will be shown as text, and not written as JSON.
	ForPeople bool
}

func (*Routes) About() About { return About{Name: "routes"} }

// Answer returns a [*RouteList].
func (v *Routes) Answer(ctx context.Context, t *Task) (Result, error) {
	g, err := t.buildWithGoal(ctx)
	if err != nil {
		return nil, err
	}
	options := t.SearchOptions()
	options.WantedRoutes = v.K
	list := &RouteList{t.header(), g, v.K, analyze.Routes(ctx, g, options)}
	if list.IsNo() && !v.ForPeople { // JSON has a line for each route, and so would say nothing about this puzzle.
		t.Notes.Addf("there is no route in the puzzle on line %d", t.Origin.Line)
	}
	return list, nil
}

// A RouteList is the cheapest routes, in order. There may be very many, so each is
// found only when it is asked for.
type RouteList struct {
	Header
	Graph *graph.Graph
	// Limit is the most routes that [RouteList.Each] gives.
	Limit int

	routes iter.Seq2[*graph.Route, error]
}

// Each calls use on each route, with its rank from 1. It returns how many there were, or the first error.
func (l *RouteList) Each(use func(rank int, route *graph.Route) error) (count int, err error) {
	for route, err := range l.routes {
		if err != nil {
			return count, err
		}
		count++
		if err := use(count, route); err != nil || count == l.Limit {
			return count, err
		}
	}
	return count, nil
}

func (l *RouteList) IsNo() bool { return !analyze.HasRoute(l.Graph) }

func (l *RouteList) Write(w io.Writer) error {
	_, err := l.Each(func(rank int, route *graph.Route) error {
		return WriteJSONLine(w, struct {
			Header
			Rank int `json:"rank"`
			routeFields
		}{l.Header, rank, fieldsOfRoute(l.Graph, route)})
	})
	return err
}
