package cli

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func distancesCommand(c *call) runner {
	c.describe("List the least cost to every vertex, or from every vertex",
		`It lists the cheapest first. A distance is the sum of the costs of the edges, so it does
not include the cost of the start. A path may pass through a goal.

With --to it answers "what reaches this place?". That includes the places that the start
does not reach. With --all-pairs, -o FILE.csv writes a matrix.`,
		"INPUT", "WHOLE --from FROM --within 3", "WHOLE --to TO", "WHOLE --all-pairs -o matrix.csv")
	c.addJSONFlag("format")
	c.addTextOutputFlag("the distances")
	v := c.request.Verb.(*verb.Distances)
	return func(args []string) error {
		if extension := batch.ExtensionOf(c.output); v.Format == "" && !c.json && (extension == "csv" || extension == verb.JSONLines) {
			v.Format = extension
		}
		if v.OutputFormat() != verb.JSONLines {
			return c.answerIntoFiles(args)
		}
		c.json = c.json || v.Format == verb.JSONLines
		return c.answerEach(args, printDistances)
	}
}

func printDistances(p *printer) {
	switch list := p.Result.(type) {
	case *verb.DistanceList:
		p.printDistanceList(list)
	case *verb.PairList:
		p.printPairList(list)
	}
}

func (p *printer) printDistanceList(list *verb.DistanceList) {
	direction := "from"
	if list.IsBackward {
		direction = "to"
	}
	p.coloredHeadline(console.Bold, fmt.Sprintf("Distances %s %s: %s", direction, list.Place, words.Count(len(list.Distances), "vertex")))
	rows := [][]string{{"vertex", "cost", list.NeighborTitle()}}
	for _, d := range list.Distances {
		rows = append(rows, []string{nameInTable(list.Graph, d.Vertex), list.Graph.FormatCost(d.Cost), nameInTable(list.Graph, d.Neighbor)})
	}
	p.table(rows, true)
}

func (p *printer) printPairList(list *verb.PairList) {
	p.coloredHeadline(console.Bold, "Distances of "+words.Count(len(list.Pairs), "pair"))
	rows := [][]string{{"from", "to", "cost"}}
	for _, pair := range list.Pairs {
		rows = append(rows, []string{nameInTable(list.Graph, pair.From), nameInTable(list.Graph, pair.To), list.Graph.FormatCost(pair.Cost)})
	}
	p.table(rows, false)
}

func nameInTable(g *graph.Graph, v graph.Vertex) string {
	if v == graph.NoVertex {
		return ""
	}
	return console.Printable(inOneCell.Replace(words.Vertex(g, v)))
}
