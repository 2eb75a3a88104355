package kind

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/edges"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Edges is any graph, written as a list of its edges or in another simple form of data.
type Edges struct {
	GraphFile
	Header string `key:"header" choices:"counts,none" help:"the <form> of the first line, if that could be read in two ways"`
}

var aboutEdges = About{
	Name:    "edges",
	Summary: "Any graph, as an edge list, CSV, an adjacency list or matrix, or JSON",
	Rules: `Write a line for each edge: "A B", or "A B COST". An edge without a cost costs 1. Spaces,
tabs, commas or semicolons can separate the values. The list can have the numbers of
vertices and edges above it, or a header with the columns source and target. Adjacency
lists ("A: B C"), adjacency matrices and node-link JSON are read too. Name the start and
the goals with --start and --goal.`,
	Sample:     Sample{Input: "edges.txt --start a --goal d", From: "b", To: "d", Answer: `--route "a b d"`},
	Extensions: []string{".txt", ".csv", ".tsv", ".json", ".in", ".edges", ".edgelist", ".ncol"},
	Advice: []Advice{
		{graph.ErrNoStart, "give --start NAME"},
		{analyze.ErrNoGoal, "give --goal NAME"},
		{edges.ErrCountsOrEdge, "give --header counts, or --header none if it is an edge"},
		{edges.ErrMayBeEdge, "if this line is an edge, give --header none"},
	},
}

func (*Edges) About() *About { return &aboutEdges }

// Prepare implements [Preparer].
func (k Edges) Prepare(use Use, _ *message.List) (Kind, error) {
	k.use = use
	return &k, nil
}

func (k *Edges) Read(_ context.Context, text io.Reader) (Inputs, error) {
	return k.inputs(edges.Options{Header: edges.Header(k.Header), Options: k.readOptions()}.Read(text))
}
