package kind

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph"
)

// DOT is any graph, written in Graphviz's language.
type DOT struct{ GraphFile }

var aboutDOT = About{
	Name:    "dot",
	Summary: "Any graph, written in Graphviz's DOT",
	Rules: `An edge's cost is its attribute cost, or else its weight, or else 1. Mark the start and
the goals with start=true and goal=true, or name them with --start and --goal. You can
refer to a node by its ID, label or name. If that could mean two nodes, put id: or name:
before it. An undirected edge leads both ways. Edges with style=invis or a cost of inf
are left out. The DOT that export writes can be read back.`,
	Sample:     Sample{Input: "graph.dot", From: "b", To: "d", Answer: `--route "a b d"`},
	Extensions: []string{".dot", ".gv"},
	Advice: []Advice{
		{graph.ErrNoStart, "give --start NAME, or mark one with [start=true]"},
		{analyze.ErrNoGoal, "give --goal NAME, or mark one with [goal=true]"},
	},
}

func (*DOT) About() *About { return &aboutDOT }

// Prepare implements [Preparer].
func (k DOT) Prepare(use Use, _ *message.List) (Kind, error) {
	k.use = use
	return &k, nil
}

func (k *DOT) Read(_ context.Context, text io.Reader) (Inputs, error) {
	return k.inputs(dot.Options(k.readOptions()).Read(text))
}
