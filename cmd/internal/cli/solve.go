package cli

import (
	"fmt"
	"io"
	"sync/atomic"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func solveCommand(c *call) runner {
	examples := []string{"INPUT", "INPUT --via FROM", "INPUT --avoid FROM", "INPUT --longest", "INPUT --json"}
	if textbook, ok := c.request.Kind.(kind.Textbook); ok {
		methods := textbook.Methods()
		examples = append(examples, "INPUT --method "+methods[len(methods)-1].Name+" --table")
	}
	c.describe("Find the cheapest route to a goal, if there is one", `It prints the verdict, the moves of the route, and the size of the graph. If several
routes cost the same, it always chooses the same one.`, examples...)
	var draw bool
	if c.hasLevels() {
		c.command.Flags().BoolVar(&draw, "draw", false, "draw the world and the route as text (the default on a terminal)")
	}
	c.addJSONFlag("brief")
	c.addCheckFlag("if a puzzle has no route")
	c.addTextOutputFlag("the answers")

	printText := func(p *printer) {
		switch result := p.Result.(type) {
		case *verb.Solution:
			p.printSolution(result, draw || p.StdoutIsTerminal() && !p.given("draw"))
		case *verb.MethodSolution:
			p.printMethodSolution(result)
		}
	}
	return func(args []string) error {
		b, err := c.newBatch(args, jsonOr(printText))
		if err != nil {
			return err
		}
		if c.hasLevels() && !c.json && !c.request.Verb.(*verb.Solve).Brief && !draw {
			c.showAsLevelTable(b, new(solveTable))
		}
		return c.run(b)
	}
}

// wantsOnlyVerdict is true for a file in the judge format too, since a judge expects nothing else.
func (p *printer) wantsOnlyVerdict() bool { return p.request.Verb.(*verb.Solve).Brief || p.Judge }

func (p *printer) printSolution(s *verb.Solution, draw bool) {
	if p.wantsOnlyVerdict() {
		fmt.Fprintln(p.Out, s.Verdict.Brief)
		return
	}
	p.headline(s.Verdict.Full)
	moves, route := p.routeDetails(s.Graph, s.Route)
	p.details(moves, route, detail{"graph", words.Size(s.Graph)}, inputDetail(s.Level), playDetail(s))
	if draw && s.Level != nil {
		p.drawSolution(s)
	}
}

func (p *printer) printMethodSolution(s *verb.MethodSolution) {
	if p.wantsOnlyVerdict() {
		fmt.Fprintln(p.Out, s.Verdict.Brief)
	} else {
		p.headline(s.Verdict.Full)
		p.details(
			detail{"moves", listMoves(p.kind, s.Moves, words.AsIs)},
			detail{"method", s.Method + ", " + words.Count(int(s.Operations), s.Unit)})
	}
	p.table(s.Table, true)
}

// A solveTable has the columns of solve.
type solveTable struct{ needsPlay atomic.Bool }

func (*solveTable) format(verdict, moves, n, m, farthest, input string) string {
	return fmt.Sprintf("%-10s  %5s  %6s  %7s  %11s  %s", verdict, moves, n, m, farthest, input)
}

func (t *solveTable) header() string {
	return t.format("verdict", "moves", "n", "m", "farthest", "format, rules")
}

func (t *solveTable) row(p *printer) string {
	s := p.Result.(*verb.Solution)
	g := s.Graph
	moves := "-"
	if s.Route != nil {
		moves = fmt.Sprint(len(s.Route.Moves))
	}
	if s.NeedsPlay() {
		t.needsPlay.Store(true)
	}
	farthest := fmt.Sprintf("%d of %d", kind.FarthestColumn(g), s.Level.Width())
	return t.format(p.verdictCell(s.Verdict.Brief), moves, fmt.Sprint(g.Order()), fmt.Sprint(g.Size()), farthest, fmt.Sprintf("%s, %s", s.Level.Format(), s.Level.Rules))
}

func (t *solveTable) printAdvice(w io.Writer, _ batch.Tally) {
	if t.needsPlay.Load() {
		fmt.Fprintln(w, "Where a tile map has no path:", pointerToPlay)
	}
}
