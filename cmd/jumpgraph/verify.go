package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verify"
	"github.com/jumpgraph/jumpgraph/graph"
)

type verifyFlags struct {
	moves, route, graph string
	anyRoute            bool
}

func verifyCommand(c *call) *cobra.Command {
	command := c.newCommand("verify [INPUT...]", "Mark an answer: moves, a route or a whole graph",
		`It names the first illegal step and the rule that it breaks, and tells whether the
answer is the cheapest. For a graph it lists what is missing and what is extra.`,
		"INPUT "+c.kind.sampleAnswer, "INPUT --graph answer.dot --check")
	var f verifyFlags
	usage := "the answer as `kinds` of move, with commas"
	if c.kind.letters {
		usage += ", or as letters such as SJJ"
	}
	command.Flags().StringVar(&f.moves, "moves", "", usage)
	command.Flags().StringVar(&f.route, "route", "", "the answer as `vertices` from the start on, with spaces")
	command.Flags().StringVar(&f.graph, "graph", "", "the answer as a whole graph, in this DOT `file`")
	command.MarkFlagsOneRequired("moves", "route", "graph")
	command.MarkFlagsMutuallyExclusive("moves", "route", "graph")
	c.addJSONFlag()
	c.addCheckFlag("unless the answer is a cheapest route, or the right graph")
	command.Flags().BoolVar(&f.anyRoute, "any-route", false, "let --check pass any legal route to a goal")
	c.addTextOutputFlag("the answers")
	c.addInputFlags()

	command.RunE = func(command *cobra.Command, args []string) error {
		if !c.given("graph") {
			return c.answerEach(command.Context(), args, f.markRoute)
		}
		file, err := c.readSecondInput("--graph", f.graph, args)
		if err != nil {
			return err
		}
		answers, err := dot.ReadCosts(bytes.NewReader(file.text), "no attribute") // Costs are not marked.
		if err != nil {
			return errors.New(describeIn(file.name, err))
		}
		if len(answers) > 1 {
			return fmt.Errorf("%s:%d: a second graph begins here; an answer is one graph", file.name, answers[1].Line)
		}
		for _, note := range answers[0].Notes {
			if strings.HasSuffix(note, "in quotes") { // The others are about costs and dropped edges.
				fmt.Fprintln(c.stderr, printable(file.name+": note: "+note))
			}
		}
		return c.answerEach(command.Context(), args, func(ctx context.Context, t *task) error { return markGraph(ctx, t, answers[0].Puzzle) })
	}
	return command
}

// splitMoves reads kinds of move, or for a board their initials.
func splitMoves(k *kind, g *graph.Graph, text string) (moves []string) {
	initials := map[rune]string{'s': "slide", 'j': "jump"}
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",; \t\n", r) }) {
		// A word that is not all capitals or all initials is meant as a name, even if it is misspelt.
		isName := word != strings.ToUpper(word) && strings.Trim(strings.ToLower(word), "sj") != ""
		if !k.letters || isName || slices.Contains(g.Moves(), strings.ToLower(word)) {
			moves = append(moves, word)
			continue
		}
		for _, letter := range word {
			moves = append(moves, cmp.Or(initials[unicode.ToLower(letter)], string(letter)))
		}
	}
	return moves
}

type verifyFields struct {
	header
	Legal       bool    `json:"legal"`
	ReachesGoal bool    `json:"reaches_goal"`
	Cost        *int64  `json:"cost"` // nil if a step is illegal
	Optimal     bool    `json:"optimal"`
	Cheapest    *int64  `json:"cheapest"` // nil if there is no route
	Step        *int    `json:"step"`
	Rule        *string `json:"rule"`
}

func (f *verifyFlags) markRoute(ctx context.Context, t *task) error {
	g, best, err := t.solved(ctx)
	if err != nil {
		return err
	}
	var v verify.Verdict
	if t.given("moves") {
		v, err = verify.Moves(t.puzzle, g, splitMoves(t.kind, g, f.moves))
	} else {
		v, err = verify.Route(t.puzzle, g, splitPlaces(g, f.route))
	}
	if err != nil {
		return err
	}

	fields := verifyFields{header: t.header(), Legal: v.Step == 0, ReachesGoal: v.Step == 0 && g.IsGoal(v.End)}
	if best != nil {
		fields.Cheapest, fields.Optimal = &best.Cost, fields.ReachesGoal && v.Cost == best.Cost
	}
	var text string
	switch fields.Cost = &v.Cost; {
	case !fields.Legal:
		fields.Cost, fields.Step, fields.Rule = nil, &v.Step, &v.Rule
		text = fmt.Sprintf("Illegal at step %d, from %s: %s", v.Step, g.Name(v.End), v.Rule)
	case !fields.ReachesGoal:
		text = fmt.Sprintf("Legal, but it ends on %s, which is not a goal", g.Name(v.End))
	case !fields.Optimal:
		text = fmt.Sprintf("Legal, but not optimal: it costs %d, which is %d more than the cheapest, %d", v.Cost, v.Cost-best.Cost, best.Cost)
	default:
		text = fmt.Sprintf("Legal and optimal: it costs %d", v.Cost)
	}
	if t.no = !fields.Optimal && !(f.anyRoute && fields.ReachesGoal); t.json {
		return writeJSONLine(t.out, fields)
	}
	t.headline(text)
	return nil
}

func markGraph(ctx context.Context, t *task, answer *dot.Digraph) error {
	g, err := t.build(ctx)
	if err != nil {
		return err
	}
	d := verify.Graph(g, answer)
	if t.no = !d.None(); t.json {
		return writeJSONLine(t.out, struct {
			header
			Correct bool `json:"correct"`
			verify.Difference
		}{t.header(), d.None(), d})
	}
	if d.None() {
		t.headline("The graph is right: " + sizeOf(g))
		return nil
	}
	edge := func(pair [2]string) string { return pair[0] + " → " + pair[1] }
	t.headline("The graph is wrong: it should have " + sizeOf(g))
	t.details(
		"missing vertices", shorten(d.MissingVertices, itself, "  ", longestList),
		"extra vertices", shorten(d.ExtraVertices, itself, "  ", longestList),
		"missing edges", shorten(d.MissingEdges, edge, ",  ", longestList),
		"extra edges", shorten(d.ExtraEdges, edge, ",  ", longestList))
	return nil
}
