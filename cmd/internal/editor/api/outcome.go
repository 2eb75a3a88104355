package api

import (
	"fmt"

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
	// The rest is about the route of this Rank.
	Rank  int      `json:"rank"`
	Route []string `json:"route"`
	Moves []string `json:"moves"`
	Cost  string   `json:"cost"`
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
