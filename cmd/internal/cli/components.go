package cli

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func componentsCommand(c *call) runner {
	c.describe("List the strongly connected components",
		`In a strongly connected component, every vertex reaches every other. The components are
listed so that no edge leads to an earlier one.
A large component is shortened, except in JSON.`,
		"WHOLE", "WHOLE --weak --all", "WHOLE --json")
	c.addJSONFlag()
	c.addTextOutputFlag("the answers")
	return func(args []string) error { return c.answerEach(args, printComponents) }
}

func printComponents(p *printer) {
	list := p.Result.(*verb.ComponentList)
	noun := "strongly connected component"
	if list.IsWeak {
		noun = "weakly connected component"
	}
	p.coloredHeadline(console.Bold, words.Count(len(list.Components), noun))
	rows := [][]string{{"size", "vertices"}}
	for _, vertices := range list.Components {
		names := inOneCell.Replace(words.Vertices(list.Graph, vertices))
		rows = append(rows, []string{fmt.Sprint(len(vertices)), console.Printable(names)})
	}
	p.table(rows, true)
}
