package cli

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
)

func routesCommand(c *call) runner {
	c.describe("List the cheapest routes, in order",
		"Each route is listed once. The first is the one that solve gives.",
		"INPUT -k 3", "INPUT -k 100 --json")
	c.addJSONFlag()
	c.addCheckFlag("if a puzzle has no route")
	c.addTextOutputFlag("the answers")
	return func(args []string) error {
		c.request.Verb.(*verb.Routes).ForPeople = !c.json
		b, err := c.newBatch(args, showRoutes)
		if err != nil {
			return err
		}
		b.OneAtATime = true
		return c.run(b)
	}
}

func showRoutes(p *printer) error {
	list := p.Result.(*verb.RouteList)
	if p.json {
		return p.WriteData(p.Out, list.Write)
	}
	if list.IsNo() {
		p.headline(kind.VerdictOf(p.request.Kind, false, "", 0).Full)
		return nil
	}

	count, err := list.Each(func(rank int, route *graph.Route) error {
		p.coloredHeadline(console.Green, fmt.Sprintf("Route %d costs %s", rank, list.Graph.FormatCost(route.Cost)))
		p.details(p.routeDetails(list.Graph, route))
		// Writing nothing returns the buffer's first error, so that a full disk ends the list.
		_, err := p.Out.Write(nil)
		return err
	})
	if err == nil && count < list.Limit {
		fmt.Fprintln(p.Out, "There are no others.")
	}
	return err
}
