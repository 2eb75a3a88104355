package cli

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func verifyCommand(c *call) runner {
	c.describe("Grade a student's answer, or the answers of a class",
		`For a route, it names the first illegal step and the rule that it breaks, or says whether
the route is a cheapest one. For a graph, it lists what is missing and what is extra.
The answer "no path" is correct if there is no route.

An answer can also be a verdict (True, yes, Path found) or a cost, with or without a
route after it. Use --ask to say what the students were asked for.

--answers grades (marks) a whole class. The answer of the student 0071 is checked
against the puzzle in the file 0071.txt. The answers can be a quiz report from Moodle
or Canvas, and --gradebook fills in a gradebook that you can upload there.`,
		"INPUT "+c.kind.Sample.Answer, "INPUT --graph answer.dot --check", "class/ --answers answers.csv -o grades.csv")
	c.addLevelExample("level.txt --buttons RBx12,RJBx7,RBx20")
	c.addJSONFlag()
	c.addCheckFlag("unless every answer is correct")
	c.addTextOutputFlag("the grades")
	return func(args []string) error {
		if v := c.request.Verb.(*verb.Verify); v.Answers != nil {
			return c.gradeClass(args, v)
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
