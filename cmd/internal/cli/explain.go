package cli

import (
	"cmp"
	"fmt"
	"math"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func explainCommand(c *call) runner {
	c.describe("Explain why the goal can or cannot be reached",
		`If there is a route, it counts the routes, and lists the dead ends and the vertices that
every route passes. If there is none, it shows how far the player gets, and which rule
stops each move there.

--critical shows what the verdict depends on. A cut is a set of edges whose removal leaves
no route. A field is decisive if adding or removing a brick there changes the verdict.`,
		"INPUT", "INPUT --critical", "INPUT --json")
	c.addJSONFlag()
	c.addCheckFlag("if a puzzle has no route")
	c.addTextOutputFlag("the answers")
	return func(args []string) error { return c.answerEach(args, printExplanation) }
}

func printExplanation(p *printer) {
	e := p.Result.(*verb.Explanation)
	g := e.Graph
	p.headline(e.Verdict.Full)
	if e.Route == nil {
		p.printImpasse(e)
		return
	}
	deadEnds := "none"
	if len(e.DeadEnds) > 0 {
		deadEnds = fmt.Sprintf("%d of %s: %s", len(e.DeadEnds), words.Count(g.Order(), "vertex"), words.Vertices(g, e.DeadEnds))
	}
	details := []detail{{"routes", describeRouteCount(e)}, {"must pass", words.Vertices(g, e.MustPass)}, {"dead ends", deadEnds}}
	p.details(append(details, criticalDetails(e)...)...)
}

func criticalDetails(e *verb.Explanation) (details []detail) {
	c := e.Critical
	if c != nil && c.HasRoute {
		details = append(details, detail{"must use", listEdges(e.Graph, c.MustUse)}, detail{"cut", listEdges(e.Graph, c.Cut)})
	}
	if c == nil || !c.HasFields {
		return details
	}
	if len(c.Decisive) == 0 {
		return append(details, detail{"decisive", "none: no change of a single field changes the verdict"})
	}
	var bricks, empties []string
	for _, field := range c.Decisive {
		if e.Level.Tile(field) == graph.Empty {
			empties = append(empties, field.String())
		} else {
			bricks = append(bricks, field.String())
		}
	}
	list := func(fields []string) string {
		return cmp.Or(words.Join(fields, words.AsIs, "  ", words.LongestList), "none")
	}
	return append(details, detail{"decisive", "bricks: " + list(bricks)}, detail{"", "empty fields: " + list(empties)})
}

func listEdges(g *graph.Graph, edges []graph.Edge) string {
	name := func(e graph.Edge) string { return words.Vertex(g, e.From) + " → " + words.Vertex(g, e.To) }
	return cmp.Or(words.Join(edges, name, ";  ", words.LongestList/2), "none")
}

func (p *printer) printImpasse(e *verb.Explanation) {
	details := []detail{{"how far", e.Impasse.Summary}}
	label := "why"
	for _, reason := range e.Impasse.Reasons {
		details = append(details, detail{label, reason})
		label = ""
	}
	details = append(details, detail{"graph", words.Size(e.Graph) + ", and every vertex is a dead end"}, playDetail(&e.Solution))
	p.details(append(details, criticalDetails(e)...)...)
}

func describeRouteCount(e *verb.Explanation) string {
	const maxDigits = 40
	switch {
	case e.Cyclic:
		return "not counted, since the graph has cycles"
	case e.Routes.Log10 < maxDigits:
		return e.Routes.Exact.String()
	}
	exponent, fraction := math.Modf(e.Routes.Log10)
	mantissa := math.Floor(100*math.Pow(10, fraction)) / 100 // Rounding could make it 10.00.
	return fmt.Sprintf("about %.2f × 10^%.0f", mantissa, exponent)
}
