package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/analyze"
)

func routesCommand(c *call) *cobra.Command {
	command := c.newCommand("routes [INPUT...]", "List the cheapest routes, in order",
		"Each route comes once, and the first is the one that solve gives.",
		"INPUT -k 3", "INPUT -k 100 --json")
	limit := command.Flags().IntP("count", "k", 5, "list at most this `number` of routes")
	c.addJSONFlag()
	c.addCheckFlag("if a puzzle has no route")
	c.addTextOutputFlag("the answers")
	c.addInputFlags()
	command.RunE = func(command *cobra.Command, args []string) error {
		if *limit < 1 {
			return fmt.Errorf("-k is %d, but must be 1 or more", *limit)
		}
		b, err := c.newBatch(args, func(ctx context.Context, t *task) error { return listRoutes(ctx, t, *limit) })
		if err != nil {
			return err
		}
		b.streams = true
		return b.run(command.Context(), c.output)
	}
	return command
}

func listRoutes(ctx context.Context, t *task, limit int) error {
	g, err := t.buildWithGoal(ctx)
	if err != nil {
		return err
	}
	rank := 0
	for route, err := range analyze.Routes(ctx, g, t.searchOptions()) {
		if err != nil {
			return err
		}
		if rank++; t.json {
			err = writeJSONLine(t.out, struct {
				header
				Rank int `json:"rank"`
				routeFields
			}{t.header(), rank, fieldsOfRoute(g, route)})
		} else {
			t.headline(fmt.Sprintf("Route %d costs %d", rank, route.Cost))
			t.details("moves", listMoves(t.kind, route.Moves, g.MoveName), "route", listRoute(g, route))
			_, err = t.out.Write(nil) // A buffer repeats its first error, and so a full disk ends the list.
		}
		if err != nil || rank == limit {
			return err
		}
	}
	switch t.no = rank == 0; {
	case t.no && t.json:
		t.note("there is no route")
	case t.no:
		_, verdict := t.verdict(nil)
		t.headline(verdict)
	case !t.json:
		fmt.Fprintln(t.out, "There are no others.")
	}
	return nil
}
