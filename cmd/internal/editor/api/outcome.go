package api

import (
	"context"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/export"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// An outcome is an [verb.Explanation] in few words.
type outcome struct {
	Reachable bool `json:"reachable"`
	// Routes is their number, or "" if the graph has cycles.
	Routes    string   `json:"routes"`
	DeadEnds  int      `json:"dead_ends"`
	Cheapest  string   `json:"cheapest"`
	Why       []string `json:"why"`
	NeedsPlay bool     `json:"needs_play"`
	// Through names the waypoints, if they decide the route. Routes and DeadEnds do not heed them.
	Through string `json:"through"`
	// The rest is about the route of this Rank.
	Rank  int      `json:"rank"`
	Route []string `json:"route"`
	Moves []string `json:"moves"`
	Cost  string   `json:"cost"`
}

// explain returns an outcome whose route passes the waypoints. It also puts that route and the dead ends into the options.
func (d *draft) explain(ctx context.Context, t *verb.Task, g *graph.Graph, options *export.Options) (*outcome, error) {
	e, err := new(verb.Explain).Explain(ctx, t, g)
	if err != nil {
		return nil, err
	}
	o := d.outcomeOf(e)
	options.Route, options.DeadEnds = e.Route, e.DeadEnds
	if e.Route == nil || len(d.changes.Waypoints) == 0 {
		return o, nil
	}
	options.Route, err = d.changes.routeThroughWaypoints(ctx, t, g)
	if err != nil {
		return nil, err
	}
	o.Through = strings.Join(d.changes.Waypoints, ", then ")
	if options.Route == nil {
		o.Reachable, o.Route, o.Moves = false, []string{}, []string{}
		o.Why = []string{"no route passes " + o.Through, "without waypoints, the cheapest route costs " + o.Cheapest}
		return o, nil
	}
	o.setRoute(g, options.Route, 1)
	o.Cheapest = o.Cost
	return o, nil
}

func (d *draft) outcomeOf(e *verb.Explanation) *outcome {
	o := &outcome{Reachable: e.Route != nil, DeadEnds: len(e.DeadEnds), Why: []string{}, Rank: 1, Route: []string{}, Moves: []string{}}
	const mostDigits = 12
	switch {
	case e.Cyclic:
	case e.Routes.Exact != nil && e.Routes.Log10 < mostDigits:
		o.Routes = e.Routes.Exact.String()
	default:
		o.Routes = fmt.Sprintf("about 10^%.0f", e.Routes.Log10)
	}
	if e.Route != nil {
		o.setRoute(e.Graph, e.Route, 1)
		o.Cheapest = o.Cost
		return o
	}
	if off := d.movesOff(e.Graph); off != "" {
		o.Why = append(o.Why, "switched off: "+off)
	}
	o.Why = append(o.Why, e.Impasse.Summary)
	o.Why = append(o.Why, e.Impasse.Reasons...)
	o.NeedsPlay = e.NeedsPlay()
	return o
}

func (o *outcome) setRoute(g *graph.Graph, route *graph.Route, rank int) {
	o.Rank, o.Cost = rank, g.FormatCost(route.Cost)
	o.Route, o.Moves = words.Map(route.Vertices, g.Name), words.Map(route.Moves, g.MoveName)
}
