package cli

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func reachCommand(c *call) runner {
	c.describe("Check whether one place can be reached from another",
		`You can ask about any two places, even if the start does not reach them. If a place
exists but cannot be reached, the answer is "no". If it does not exist, that is an
error. The path between the two places may pass through a goal.`,
		"INPUT --from FROM --to TO", "INPUT --from FROM --list", "INPUT --from FROM --to TO --between", "INPUT --queries pairs.txt")
	isBrief := c.command.Flags().Bool("brief", false, "print only True or False")
	c.conflicts = append(c.conflicts, [2]string{"list", "brief"}, [2]string{"between", "brief"})
	c.addJSONFlag("brief")
	c.addCheckFlag(`if an answer is "no"`)
	c.addTextOutputFlag("the answers")
	return func(args []string) error {
		return c.answerEach(args, func(p *printer) { p.printReachabilities(*isBrief) })
	}
}

func (p *printer) printReachabilities(isBrief bool) {
	for _, reach := range p.Result.(verb.Reachabilities) {
		switch {
		case reach.Failure != nil: // It goes to standard error, with the other errors.
		case isBrief && reach.IsNo():
			fmt.Fprintln(p.Out, "False")
		case isBrief:
			fmt.Fprintln(p.Out, "True")
		case reach.Reachable == nil:
			p.coloredHeadline(console.Green, reach.Source+" reaches "+words.Count(len(reach.Reached), "vertex"))
		case reach.IsNo():
			p.coloredHeadline(console.Red, "No: "+reach.Source+" does not reach "+reach.Target)
		default:
			p.coloredHeadline(console.Green, "Yes: "+reach.Source+" reaches "+reach.Target)
		}
		if reach.Reachable != nil && len(reach.Reached) > 0 {
			fmt.Fprintln(p.Out, listHeading(reach))
		}
		for _, v := range reach.Reached {
			fmt.Fprintln(p.Out, " ", console.Printable(words.Vertex(reach.Graph, v)))
		}
	}
}

func listHeading(reach verb.Reachability) string {
	count := words.Count(len(reach.Reached), "vertex")
	if reach.IsOnTheWay {
		return count + " on the way:"
	}
	return "It reaches " + count + ":"
}
