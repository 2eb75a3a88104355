package cli

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func orderCommand(c *call) runner {
	c.describe("Find a topological order, or else a cycle",
		`In a topological order, every edge leads to a later vertex. A graph has such an order
only if it has no cycle.`,
		"WHOLE", "WHOLE --all --check")
	c.addJSONFlag()
	c.addCheckFlag("if there is a cycle")
	c.addTextOutputFlag("the answers")
	return func(args []string) error { return c.answerEach(args, printOrdering) }
}

func printOrdering(p *printer) {
	o := p.Result.(*verb.Ordering)
	if o.IsNo() {
		p.headline("No topological order, because there is a cycle")
		p.details(detail{"cycle", words.Cycle(o.Graph, o.Cycle)})
		return
	}
	p.headline("A topological order of " + words.Count(len(o.Order), "vertex"))
	for _, v := range o.Order {
		fmt.Fprintln(p.Out, " ", nameInTable(o.Graph, v))
	}
}
