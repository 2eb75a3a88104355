package cli

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func verifyCommand(c *call) runner {
	c.describe("Mark an answer: moves, a route or a whole graph",
		`It names the first illegal step and the rule that it breaks, and tells whether the
answer is the cheapest. For a graph it lists what is missing and what is extra. The
answer "no path" is right where there is no route. --answers marks a whole class:
each row goes to the puzzle whose file is named after its id.

An answer may also be a verdict (True, yes, Path found) or a cost, alone or before
its route. Give --ask to say which of those is enough.`,
		"INPUT "+c.kind.Sample.Answer, "INPUT --graph answer.dot --check", "class/ --answers answers.csv -o grades.csv")
	c.addLevelExample("level.txt --buttons RBx12,RJBx7,RBx20")
	correct := `the answer is a cheapest route, a true "no path", or the right graph`
	if c.hasLevels() {
		correct += ", or the buttons win"
	}
	c.addJSONFlag()
	c.addCheckFlag("unless " + correct)
	c.addTextOutputFlag("the answers")
	return func(args []string) error {
		if answers := c.request.Verb.(*verb.Verify).Answers; answers != nil {
			return c.gradeClass(args, answers.Name)
		}
		return c.answerEach(args, printVerified)
	}
}

func printVerified(p *printer) {
	switch result := p.Result.(type) {
	case *verb.RouteGrade:
		p.headline(result.Reason)
	case *verb.GraphGrade:
		p.printGraphGrade(result)
	case *verb.Replay:
		p.headline(result.Reason)
		p.details(detail{"pixels", fmt.Sprintf("x = %v, y = %v, from the top left", result.X, result.Y)})
	}
}

func (p *printer) printGraphGrade(m *verb.GraphGrade) {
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
