package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

type reachFlags struct {
	from, to, queries string
	list              bool
}

func reachCommand(c *call) *cobra.Command {
	command := c.newCommand("reach [INPUT...]", "Tell whether one vertex reaches another",
		`A place that exists but cannot be reached is a "no"; one that does not exist is an
error. The way may lead through a goal.`,
		"INPUT --from FROM --to TO", "INPUT --from FROM --list", "INPUT --queries pairs.txt")
	var f reachFlags
	c.addOnceFlag(&f.from, "from", "begin at this `vertex` (default the start)")
	c.addOnceFlag(&f.to, "to", "ask about this `place` (default any goal)")
	command.Flags().BoolVar(&f.list, "list", false, "list all that is reached, the first vertex included")
	command.Flags().StringVar(&f.queries, "queries", "", "answer the pairs in this `file`, with from and to on each line")
	c.addViaFlag()
	c.addJSONFlag()
	c.addBriefFlag("print only True or False")
	c.addCheckFlag(`if an answer is "no"`)
	c.addTextOutputFlag("the answers")
	c.addInputFlags()
	for _, flag := range []string{"from", "to", "list", "via"} {
		command.MarkFlagsMutuallyExclusive("queries", flag)
	}
	command.MarkFlagsMutuallyExclusive("list", "brief")

	command.RunE = func(command *cobra.Command, args []string) error {
		answer := f.answer
		if c.given("queries") {
			text, err := c.readSecondInput("--queries", f.queries, args)
			if err != nil {
				return err
			}
			answer = func(ctx context.Context, t *task) error { return answerQueries(ctx, t, text) }
		}
		return c.answerEach(command.Context(), args, answer)
	}
	return command
}

// reachFields are one question and its answer in JSON.
type reachFields struct {
	header
	From      string   `json:"from"`
	To        *string  `json:"to"`        // nil for any goal
	Reachable *bool    `json:"reachable"` // nil where only a list was asked for, and there is no goal
	Nodes     []string `json:"nodes,omitzero"`
}

func (f *reachFlags) answer(ctx context.Context, t *task) error {
	g, err := t.build(ctx)
	if err != nil {
		return err
	}
	from := graph.Start
	if t.given("from") {
		if from, err = t.vertexNamed(g, f.from); err != nil {
			return fmt.Errorf("--from: %w", err)
		}
	}
	fields := reachFields{header: t.header(), From: g.Name(from)}
	isTarget, hasTarget, target := g.IsGoal, g.HasGoal(), "a goal"
	if t.given("to") {
		targets, err := g.Locate(f.to)
		if err != nil {
			return fmt.Errorf("--to: %w", err)
		}
		isTarget = func(v graph.Vertex) bool { return slices.Contains(targets, v) }
		fields.To, hasTarget, target = &f.to, true, f.to
	}
	if !hasTarget && (!f.list || t.given("via")) {
		return errNoGoal
	}

	var reached []graph.Vertex
	var yes bool
	if t.given("via") {
		g = g.Subgraph(from, func(graph.Edge) bool { return true }, isTarget)
		g, yes, err = t.keepToVia(ctx, g)
		reached, target = slices.Collect(g.Vertices()), target+" through "+t.via
	} else {
		reached, err = analyze.Reachable(ctx, g, from)
		yes = slices.ContainsFunc(reached, isTarget)
	}
	if err != nil {
		return err
	}
	if hasTarget {
		fields.Reachable, t.no = &yes, !yes
	}
	if f.list {
		fields.Nodes = wordEach(reached, g.Name)
	}
	return t.printReach(fields, target)
}

// keepToVia returns the part of g that its routes through --via use, and whether there are any.
func (t *task) keepToVia(ctx context.Context, g *graph.Graph) (*graph.Graph, bool, error) {
	via, err := t.locateVia(g)
	if err != nil {
		return g, false, err
	}
	switch _, err = analyze.CheapestVia(ctx, g, via, t.searchOptions()); {
	case errors.Is(err, analyze.ErrNoRoute):
		via = nil
	case err != nil && !errors.Is(err, analyze.ErrOverflow):
		return g, false, err
	}
	return analyze.Through(g, via), via != nil, nil
}

func (t *task) printReach(fields reachFields, target string) error {
	switch {
	case t.json:
		return writeJSONLine(t.out, fields)
	case t.brief && *fields.Reachable:
		fmt.Fprintln(t.out, "True")
	case t.brief:
		fmt.Fprintln(t.out, "False")
	case fields.Reachable == nil:
		t.headline(fields.From + " reaches " + count(len(fields.Nodes), "vertex"))
	case *fields.Reachable:
		t.headline("Yes: " + fields.From + " reaches " + target)
	default:
		t.headline("No: " + fields.From + " does not reach " + target)
	}
	if !t.json {
		for _, name := range fields.Nodes {
			fmt.Fprintln(t.out, " ", printable(name))
		}
	}
	return nil
}

// vertexNamed is for a place from which a search begins, and which must therefore be one vertex.
func (t *task) vertexNamed(g *graph.Graph, place string) (graph.Vertex, error) {
	found, err := g.Locate(place)
	switch {
	case err != nil:
		return 0, err
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return 0, fmt.Errorf("%s is several vertices; name one of %s", place, listVertices(g, found))
	case t.kind.hasMarks:
		return 0, fmt.Errorf("%s is no vertex, since the start does not reach it; to begin there, give --start %[1]s", place)
	}
	return 0, fmt.Errorf("%s is no vertex, since the start does not reach it; --list shows those that it does", place)
}
