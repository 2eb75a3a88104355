package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/graph"
)

var dotKind = &kind{
	name:    "dot",
	summary: "Any directed graph, written in Graphviz's DOT",
	rules: `An edge costs its attribute cost, else weight, else 1. The start and the goals are
the nodes with start=true and goal=true, or those named by --start and --goal.
What export wrote reads back with no flags.

INPUT is files or folders, or - or nothing for standard input.`,
	sample: "graph.dot", sampleFrom: "b", sampleTo: "d", sampleAnswer: `--route "a b d"`,

	extensions: []string{".dot", ".gv"},
	hasMarks:   true,
	addFlags: func(command *cobra.Command, c *call) {
		command.Flags().StringVar(&c.costAttribute, "cost-attr", "", "take each edge's cost from the attribute of this `name`")
	},
	read: readDigraphs,
	review: func(t *task, g *graph.Graph) {
		if left := len(t.puzzle.(*dot.Digraph).Nodes()) - g.Order(); left > 0 {
			t.note("n and m leave out %s that the start does not reach", count(left, "node"))
		}
	},
	verdict: pathVerdict,
}

func readDigraphs(c *call, r io.Reader) ([]input, error) {
	digraphs, err := dot.ReadCosts(r, c.costAttribute)
	for i, in := range digraphs {
		d := in.Puzzle
		if len(c.goals) > 0 {
			d.Goals = c.goals
		}
		if c.given("start") {
			d.Start = c.start
			continue
		}
		if d.Start != "" {
			continue
		}
		if sources := d.Sources(); len(sources) == 1 {
			d.Start = sources[0]
			digraphs[i].Notes = append(in.Notes, fmt.Sprintf("starting at %q, the only node that no edge enters; --start names another", d.Start))
		}
	}
	return inputsOf(digraphs, err)
}
