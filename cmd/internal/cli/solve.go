package cli

import (
	"fmt"
	"io"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func solveCommand(c *call) *cobra.Command {
	examples := []string{"INPUT", "INPUT --via FROM", "INPUT --json"}
	methods := c.kind.Methods()
	if c.takes("method") {
		examples = append(examples, "INPUT --method "+methods[len(methods)-1]+" --table")
	}
	command := c.newCommand("Tell whether the goal can be reached, and the cheapest route", rulesAndInput(c.kind), examples...)
	c.addJSONFlag()
	c.addBriefFlag("print only the verdict, a line for each puzzle")
	c.addCheckFlag("if a puzzle has no route")
	c.addViaFlag()
	if c.takes("method") {
		c.addChoiceFlag(&c.request.Method, "method",
			"solve by a textbook `method` in place of the graph, and count its operations", methods)
		command.Flags().BoolVar(&c.request.Table, "table", false, "show the method's array, cache or sets")
	}
	var draw bool
	if c.kind.HasLevels() {
		command.Flags().BoolVar(&draw, "draw", false, "draw the world and the route as text (the default on a terminal)")
	}
	c.addTextOutputFlag("the answers")
	c.addInputFlags()

	printText := func(p *printer) {
		switch result := p.Result.(type) {
		case *answer.Solution:
			p.printSolution(result, draw || p.stdoutIsTerminal() && !p.given("draw"))
		case *answer.MethodSolution:
			p.printMethodSolution(result)
		}
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		b, err := c.newBatch(args, jsonOr(printText))
		if err != nil {
			return err
		}
		if c.kind.HasLevels() && !c.json && !c.request.Brief && !draw {
			showAsLevelTable(b, new(solveTable))
		}
		return b.run(c.output)
	}
	return command
}

// wantsOnlyVerdict is true for a file in the judge format too, since a judge expects nothing else.
func (p *printer) wantsOnlyVerdict() bool { return p.request.Brief || p.Judge }

func (p *printer) printSolution(s *answer.Solution, draw bool) {
	if p.wantsOnlyVerdict() {
		fmt.Fprintln(p.out, s.Verdict.Brief)
		return
	}
	p.headline(s.Verdict.Full)
	moves, route := p.routeDetails(s.Graph, s.Route)
	p.details(moves, route, detail{"graph", words.Size(s.Graph)}, inputDetail(s.Level), playDetail(s))
	if draw && s.Level != nil {
		p.drawSolution(s)
	}
}

func (p *printer) printMethodSolution(s *answer.MethodSolution) {
	if p.wantsOnlyVerdict() {
		fmt.Fprintln(p.out, s.Verdict.Brief)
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
	s := p.Result.(*answer.Solution)
	g := s.Graph
	moves := "-"
	if s.Route != nil {
		moves = fmt.Sprint(len(s.Route.Moves))
	}
	if s.NeedsPlay() {
		t.needsPlay.Store(true)
	}
	farthest := fmt.Sprintf("%d of %d", answer.FarthestColumn(g), s.Level.Width)
	return t.format(p.verdictCell(s.Verdict.Brief), moves, fmt.Sprint(g.Order()), fmt.Sprint(g.Size()), farthest, s.Level.Format+", "+s.Level.Rules)
}

func (t *solveTable) printAdvice(w io.Writer, _ tally) {
	if t.needsPlay.Load() {
		fmt.Fprintln(w, "Where a tile map has no path:", pointerToPlay)
	}
}
