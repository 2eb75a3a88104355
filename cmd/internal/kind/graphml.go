package kind

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/graphml"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph"
)

// GraphML is any graph, written in that XML format.
type GraphML struct{ GraphFile }

var aboutGraphML = About{
	Name:    "graphml",
	Summary: "Any graph in GraphML, from networkx, igraph, Gephi or yEd",
	Rules: `An edge's cost is its attribute cost, or else its weight, or else 1. Name the start and
the goals with --start and --goal, or give nodes the attributes start and goal. You can
refer to a node by its ID, label or name. If that could mean two nodes, put id: or name:
before it. An undirected edge leads both ways. The GraphML that export writes can be
read back.`,
	Sample:     Sample{Input: "graph.graphml", From: "b", To: "d", Answer: `--route "a b d"`},
	Extensions: []string{".graphml", ".xml"},
	Advice: []Advice{
		{graph.ErrNoStart, "give --start NAME"},
		{analyze.ErrNoGoal, "give --goal NAME"},
	},
}

func (*GraphML) About() *About { return &aboutGraphML }

// Prepare implements [Preparer].
func (k GraphML) Prepare(use Use, _ *message.List) (Kind, error) {
	k.use = use
	return &k, nil
}

func (k *GraphML) Read(_ context.Context, text io.Reader) (Inputs, error) {
	return k.inputs(graphml.Options(k.readOptions()).Read(text))
}
