package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/graph"
)

func routesCommand(c *call) *cobra.Command {
	command := c.newCommand("List the cheapest routes, in order",
		"Each route comes once, and the first is the one that solve gives.",
		"INPUT -k 3", "INPUT -k 100 --json")
	command.Flags().IntVarP(&c.request.K, "count", "k", c.request.K, "list at most this `number` of routes")
	c.addJSONFlag()
	c.addCheckFlag("if a puzzle has no route")
	c.addTextOutputFlag("the answers")
	c.addInputFlags()
	command.RunE = func(_ *cobra.Command, args []string) error {
		b, err := c.newBatch(args, showRoutes)
		if err != nil {
			return err
		}
		b.oneAtATime = true
		return b.run(c.output)
	}
	return command
}

func showRoutes(p *printer) error {
	list := p.Result.(*answer.RouteList)
	if p.json {
		return p.writeData(p.out, list.Write)
	}
	if list.IsNo() {
		p.headline(list.IfNone.Full)
		return nil
	}

	count, err := list.Each(func(rank int, route *graph.Route) error {
		p.coloredHeadline(green, fmt.Sprintf("Route %d costs %s", rank, list.Graph.FormatCost(route.Cost)))
		p.details(p.routeDetails(list.Graph, route))
		// Writing nothing returns the buffer's first error, so that a full disk ends the list.
		_, err := p.out.Write(nil)
		return err
	})
	if err == nil && count < list.Limit {
		fmt.Fprintln(p.out, "There are no others.")
	}
	return err
}
