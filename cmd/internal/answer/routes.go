package answer

import (
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

var routesVerb = &Verb{Name: "routes", ReadsInput: true, keys: []string{"k"}, prepare: prepareRoutes}

func prepareRoutes(q *Question) (solver, error) {
	if q.request.K < 1 {
		return nil, fmt.Errorf("-k is %d, but must be 1 or more", q.request.K)
	}
	return listRoutes, nil
}

// A RouteList is the cheapest routes, in order. There may be very many, so each is
// found only when it is asked for.
type RouteList struct {
	header
	Graph *graph.Graph
	// Limit is the most routes that [RouteList.Each] gives.
	Limit int
	// IfNone is the verdict to give if there is no route.
	IfNone Verdict

	routes iter.Seq2[*graph.Route, error]
}

func listRoutes(ctx context.Context, t *task) (Result, error) {
	g, err := t.buildWithGoal(ctx)
	if err != nil {
		return nil, err
	}
	options := t.searchOptions()
	options.WantedRoutes = t.K
	list := &RouteList{t.header(), g, t.K, t.verdict(g, nil), analyze.Routes(ctx, g, options)}
	if list.IsNo() && !t.ForPeople { // JSON has a line for each route, and so would say nothing of this puzzle.
		t.note("there is no route in the puzzle on line %d", t.origin.Line)
	}
	return list, nil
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

// IsNo implements [Result]. It needs no search, because a graph holds only the vertices that the start reaches.
func (l *RouteList) IsNo() bool {
	for v := range l.Graph.Vertices() {
		if l.Graph.IsGoal(v) {
			return false
		}
	}
	return true
}

// Write implements [Result].
func (l *RouteList) Write(w io.Writer) error {
	_, err := l.Each(func(rank int, route *graph.Route) error {
		return writeJSONLine(w, struct {
			header
			Rank int `json:"rank"`
			routeFields
		}{l.header, rank, fieldsOfRoute(l.Graph, route)})
	})
	return err
}
