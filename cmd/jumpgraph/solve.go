package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

func solveCommand(c *call) *cobra.Command {
	command := c.newCommand("solve [INPUT...]", "Tell whether the goal can be reached, and the cheapest route", c.kind.rules,
		"INPUT", "INPUT --via FROM", "INPUT --json")
	var textbook methodFlags
	var draw bool
	c.addJSONFlag()
	c.addBriefFlag("print only the verdict, a line for each puzzle")
	c.addCheckFlag("if a puzzle has no route")
	c.addViaFlag()
	if c.kind.methods != nil {
		textbook.add(c)
	}
	if c.kind == marioKind {
		command.Flags().BoolVar(&draw, "draw", false, "draw the world and the route as text (the default on a terminal)")
	}
	c.addTextOutputFlag("the answers")
	c.addInputFlags()

	command.RunE = func(command *cobra.Command, args []string) error {
		b, err := c.newBatch(args, func(ctx context.Context, t *task) error {
			return solve(ctx, t, draw || t.columns > 0 && !t.given("draw"))
		})
		switch {
		case err != nil:
			return err
		case textbook.chosen():
			if b.answer, err = textbook.answer(c); err != nil {
				return err
			}
		case c.kind == marioKind && b.many && !c.json && !c.brief && !draw:
			showAsLevelTable(b)
		}
		return b.run(command.Context(), c.output)
	}
	return command
}

// routeFields are a route in JSON.
type routeFields struct {
	Cost  *int64   `json:"cost"`
	Moves []string `json:"moves"`
	Route []string `json:"route"`
}

func fieldsOfRoute(g *graph.Graph, route *graph.Route) routeFields {
	if route == nil {
		return routeFields{nil, []string{}, []string{}}
	}
	return routeFields{&route.Cost, wordEach(route.Moves, g.MoveName), wordEach(route.Vertices, g.Name)}
}

// solved builds the graph and finds its route, and records a "no" if there is none.
func (t *task) solved(ctx context.Context) (*graph.Graph, *graph.Route, error) {
	g, err := t.buildWithGoal(ctx)
	if err != nil {
		return nil, nil, err
	}
	route, err := t.cheapest(ctx, g)
	t.no = route == nil
	return g, route, err
}

func (t *task) verdict(route *graph.Route) (brief, full string) {
	if route == nil {
		brief, full = t.kind.verdict(false, 0, 0)
	} else {
		brief, full = t.kind.verdict(true, route.Cost, len(route.Moves))
	}
	if t.given("via") {
		full += " (through " + t.via + ")"
	}
	return brief, full
}

func solve(ctx context.Context, t *task, draw bool) error {
	g, route, err := t.solved(ctx)
	if err != nil {
		return err
	}
	if t.json {
		return writeJSONLine(t.out, struct {
			header
			Reachable bool `json:"reachable"`
			routeFields
			N int `json:"n"`
			M int `json:"m"`
			*worldFacts
		}{t.header(), route != nil, fieldsOfRoute(g, route), g.Order(), g.Size(), factsOfWorld(t.puzzle, g)})
	}
	brief, full := t.verdict(route)
	if t.brief || t.judge {
		_, err := fmt.Fprintln(t.out, brief)
		return err
	}

	t.headline(full)
	var moves, vertices, read string
	if route != nil {
		moves, vertices = listMoves(t.kind, route.Moves, g.MoveName), listRoute(g, route)
	}
	world, isWorld := t.puzzle.(*mario.World)
	if isWorld {
		read = describeWorld(world)
	}
	t.details("moves", moves, "route", vertices, "graph", sizeOf(g), "input", read)
	if isWorld && draw {
		t.drawSolution(world, g, route)
	}
	return nil
}
