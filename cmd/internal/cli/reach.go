package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func reachCommand(c *call) *cobra.Command {
	command := c.newCommand("Tell whether one place reaches another",
		`Any two places will do, whether or not the start reaches them. A place that exists but
cannot be reached is a "no"; one that does not exist is an error. The way may lead
through a goal.`,
		"INPUT --from FROM --to TO", "INPUT --from FROM --list", "INPUT --queries pairs.txt")
	c.addPlaceFlag(&c.request.From, "from", "begin at this `place` (default the start)")
	c.addPlaceFlag(&c.request.To, "to", "ask about this `place` (default any goal)")
	command.Flags().BoolVar(&c.request.List, "list", false, "list all that is reached, the first vertex included")
	command.Flags().String("queries", "", "answer the pairs in this `file`, with from and to on each line")
	c.addViaFlag()
	c.addJSONFlag()
	c.addBriefFlag("print only True or False")
	c.addCheckFlag(`if an answer is "no"`)
	c.addTextOutputFlag("the answers")
	c.addInputFlags()
	command.MarkFlagsMutuallyExclusive("list", "brief")

	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		c.request.Queries, err = c.readFileOfFlag("queries", args)
		if err != nil {
			return err
		}
		return c.answerEach(args, printReaches)
	}
	return command
}

func printReaches(p *printer) {
	for _, reach := range p.Result.(answer.Reaches) {
		switch {
		case reach.Failure != nil: // It goes to standard error, with the other errors.
		case p.request.Brief && reach.IsNo():
			fmt.Fprintln(p.out, "False")
		case p.request.Brief:
			fmt.Fprintln(p.out, "True")
		case reach.Reachable == nil:
			p.coloredHeadline(green, reach.Source+" reaches "+words.Count(len(reach.Nodes), "vertex"))
		case reach.IsNo():
			p.coloredHeadline(red, "No: "+reach.Source+" does not reach "+reach.Target)
		default:
			p.coloredHeadline(green, "Yes: "+reach.Source+" reaches "+reach.Target)
		}
		for _, name := range reach.Nodes {
			fmt.Fprintln(p.out, " ", printable(name))
		}
	}
}
