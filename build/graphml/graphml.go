// Package graphml builds a graph from GraphML, as networkx, igraph, Gephi, yEd and package export write it.
//
// An attribute is known by the attr.name of its key, and means what it does in package dot. So an edge costs its
// attribute cost, else weight, else 1, and the attributes start and goal mark nodes. An undirected edge goes both ways.
// The nodes and edges of a graph inside a node, such as a group of yEd, become part of the graph around it.
package graphml

import (
	"io"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/digraph"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// Options say how to read a file. The zero value is ready to use.
type Options digraph.Options

// Read returns the graphs of a file.
func Read(r io.Reader) ([]build.Input[*digraph.Digraph], error) { return Options{}.Read(r) }

// Read is like the function [Read], with options.
func (o Options) Read(r io.Reader) ([]build.Input[*digraph.Digraph], error) {
	text, err := scan.Decode(r, draft.MaxInput)
	if err != nil {
		return nil, input.Error(err)
	}
	file := &draft.File{Text: scan.UnifyLineEnds(text), Options: draft.Options(o)}
	err = newReader(file).readFile()
	return digraph.Inputs(file.Tables(err))
}
