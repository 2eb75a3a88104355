package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func verifyCommand(c *call) *cobra.Command {
	command := c.newCommand("Mark an answer: moves, a route or a whole graph",
		`It names the first illegal step and the rule that it breaks, and tells whether the
answer is the cheapest. For a graph it lists what is missing and what is extra. The
answer "no path" is right where there is no route. --answers marks a whole class:
each row goes to the puzzle whose file is named after its id.

An answer may also be a verdict (True, yes, Path found) or a cost, alone or before
its route. Give --ask to say which of those is enough.`,
		"INPUT "+c.kind.Sample.Answer, "INPUT --graph answer.dot --check", "class/ --answers answers.csv -o grades.csv")
	addSteps := func(steps **answer.Steps, name, usage string) {
		command.Flags().Func(name, usage, func(text string) error {
			*steps = &answer.Steps{Typed: text}
			return nil
		})
	}
	movesUsage := "the answer as `kinds` of move, with commas"
	if c.kind.Initials {
		movesUsage += ", or as letters such as SJJ"
	}
	addSteps(&c.request.Moves, "moves", movesUsage)
	addSteps(&c.request.Route, "route", "the answer as `vertices` from the start on, with spaces")
	correct := `the answer is a cheapest route, a true "no path", or the right graph`
	if c.takes("buttons") {
		addSteps(&c.request.Buttons, "buttons", "replay these `buttons` on the level's terrain: L, R, J and B (run) for each frame, as in RB,RJB,,R or RBx12,RJBx7")
		c.addExample("level.txt --buttons RBx12,RJBx7,RBx20")
		correct += ", or the buttons win"
	}
	command.Flags().String("graph", "", "the answer as a whole graph, in this DOT `file`")
	command.Flags().String("answers", "", "the answers of a class, in this CSV `file` with the columns id and answer")
	c.addChoiceFlag(&c.request.Ask, "ask", "`what` the students were asked for", answer.Asks)
	c.addJSONFlag()
	c.addCheckFlag("unless " + correct)
	command.Flags().BoolVar(&c.request.AnyRoute, "any-route", false, "count any legal route to a goal as correct")
	c.addTextOutputFlag("the answers")
	c.addInputFlags()

	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		c.request.Graph, err = c.readFileOfFlag("graph", args)
		if err != nil {
			return err
		}
		c.request.Answers, err = c.readFileOfFlag("answers", args)
		if err != nil {
			return err
		}
		if c.request.Answers != nil {
			return c.markClass(args)
		}
		return c.answerEach(args, printMark)
	}
	return command
}

func printMark(p *printer) {
	switch mark := p.Result.(type) {
	case *answer.RouteMark:
		p.headline(mark.Reason())
	case *answer.GraphMark:
		p.printGraphMark(mark)
	case *answer.Replay:
		p.headline(mark.Reason)
		p.details(detail{"pixels", fmt.Sprintf("x = %v, y = %v, from the top left", mark.X, mark.Y)})
	}
}

func (p *printer) printGraphMark(m *answer.GraphMark) {
	if m.Correct {
		p.headline("The graph is right: " + words.Size(m.Graph))
		return
	}
	vertices := func(names []string) string { return words.Join(names, words.AsIs, "  ", words.LongestList) }
	arrow := func(pair [2]string) string { return pair[0] + " → " + pair[1] }
	edges := func(pairs [][2]string) string { return words.Join(pairs, arrow, ",  ", words.LongestList) }
	var kinds []string
	for i, pair := range m.WrongKinds {
		kinds = append(kinds, arrow(pair)+" should be "+m.RightKinds[i])
	}
	p.headline("The graph is wrong: it should have " + words.Size(m.Graph))
	p.details(
		detail{"missing vertices", vertices(m.MissingVertices)},
		detail{"extra vertices", vertices(m.ExtraVertices)},
		detail{"missing edges", edges(m.MissingEdges)},
		detail{"extra edges", edges(m.ExtraEdges)},
		detail{"wrong kinds", words.Join(kinds, words.AsIs, ",  ", words.LongestList)})
}
