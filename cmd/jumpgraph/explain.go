package main

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/explain"
)

func explainCommand(c *call) *cobra.Command {
	command := c.newCommand("explain [INPUT...]", "Tell why it can or cannot be done",
		`It counts the routes, and lists the dead ends and the vertices that every route must
pass. With no route, it tells how far one gets, and which rule stops each move there.`,
		"INPUT", "INPUT --json")
	c.addJSONFlag()
	c.addCheckFlag("if a puzzle has no route")
	c.addTextOutputFlag("the answers")
	c.addInputFlags()
	command.RunE = func(command *cobra.Command, args []string) error {
		return c.answerEach(command.Context(), args, explainPuzzle)
	}
	return command
}

type explainFields struct {
	header
	Reachable   bool     `json:"reachable"`
	Cost        *int64   `json:"cost"`
	Routes      *string  `json:"routes"`
	RoutesLog10 *float64 `json:"routes_log10"`
	Traps       []string `json:"traps"`
	MustPass    []string `json:"must_pass"`
	Farthest    []string `json:"farthest"`
	Reasons     []string `json:"reasons"`
	*worldFacts
}

func explainPuzzle(ctx context.Context, t *task) error {
	g, route, err := t.solved(ctx)
	if err != nil {
		return err
	}
	routes, err := analyze.CountRoutes(ctx, g)
	cyclic := errors.Is(err, analyze.ErrCycle)
	if err != nil && !cyclic {
		return err
	}
	traps, mustPass := analyze.Traps(g), analyze.MustPass(g, route)
	var impasse explain.Impasse
	if route == nil {
		impasse = explain.Why(t.puzzle, g)
	}

	if t.json {
		fields := explainFields{
			header: t.header(), Reachable: route != nil, Traps: wordEach(traps, g.Name), MustPass: wordEach(mustPass, g.Name),
			Farthest: wordEach(impasse.Farthest, g.Name), Reasons: wordEach(impasse.Reasons, itself), worldFacts: factsOfWorld(t.puzzle, g),
		}
		if routes.Exact != nil {
			fields.Routes = new(routes.Exact.String())
		}
		if route != nil {
			fields.Cost = &route.Cost
		}
		if route != nil && !cyclic {
			fields.RoutesLog10 = &routes.Log10
		}
		return writeJSONLine(t.out, fields)
	}

	_, verdict := t.verdict(route)
	t.headline(verdict)
	if route == nil {
		pairs := []string{"how far", impasse.Summary}
		for i, reason := range impasse.Reasons {
			if pairs = append(pairs, "", reason); i == 0 {
				pairs[len(pairs)-2] = "why"
			}
		}
		t.details(append(pairs, "graph", sizeOf(g)+", and every vertex is a dead end")...)
		return nil
	}
	deadEnds := "none"
	if len(traps) > 0 {
		deadEnds = fmt.Sprintf("%d of %s: %s", len(traps), count(g.Order(), "vertex"), listVertices(g, traps))
	}
	t.details("routes", describeCount(routes, cyclic), "must pass", listVertices(g, mustPass), "dead ends", deadEnds)
	return nil
}

func describeCount(routes analyze.Count, cyclic bool) string {
	switch {
	case cyclic:
		return "not counted, since the graph has cycles"
	case routes.Log10 < 40:
		return routes.Exact.String()
	}
	exponent, fraction := math.Modf(routes.Log10)
	return fmt.Sprintf("about %.2f × 10^%.0f", math.Floor(100*math.Pow(10, fraction))/100, exponent)
}
