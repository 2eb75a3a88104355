// Package edges builds a graph from a list of its edges, or from another simple form of data.
//
// [Read] finds out which of these forms a text has:
//
//   - A line for each edge, "A B" or "A B COST", separated by spaces, tabs, commas or semicolons.
//     The cost may be a dictionary, as networkx writes it: {'weight': 3}.
//   - A table with the columns source and target, or from and to. It may also have kind, label, and cost or weight.
//   - Either of those below the numbers of vertices and edges, as in Sedgewick's book and in programming contests.
//   - An adjacency list, with lines such as "A: B C".
//   - An adjacency matrix, with the names as its first row and column.
//   - JSON in the node-link form of networkx.
//
// An edge without a cost costs 1. Costs may be negative, and may have decimals.
// The CSV, JSON, adjacency lists and matrices of package export can all be read back.
package edges

import (
	"errors"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/digraph"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// maxInput is in bytes. It has room for the most edges that a file may have, with long numbers as names.
const maxInput = 2 * draft.MaxInput

// A Header says what stands above the edges of a list.
type Header string

const (
	// DetectHeader finds it out, and fails if the first line could mean two things.
	DetectHeader Header = ""
	// Counts are the numbers of vertices and edges, on one line or on two.
	Counts Header = "counts"
	// NoHeader takes the first line for an edge, if it can be one.
	NoHeader Header = "none"
)

// These are wrapped by the errors that [Options.Header] can settle.
var (
	// ErrCountsOrEdge is for a first line of two numbers that agree with the data as counts, and could also be an edge.
	ErrCountsOrEdge = errors.New("the first line could be counts or an edge")
	// ErrMayBeEdge is for a first line that looks like a title or like wrong counts, and could also be an edge.
	ErrMayBeEdge = errors.New("the first line could be an edge")
)

// Options say how to read a file. The zero value is ready to use.
type Options struct {
	// Header is for a file whose first line could mean two things.
	Header Header
	digraph.Options
}

// Read returns the graphs of a file. Only JSON can contain more than one.
func Read(r io.Reader) ([]build.Input[*digraph.Digraph], error) { return Options{}.Read(r) }

// Read is like the function [Read], with options.
func (o Options) Read(r io.Reader) ([]build.Input[*digraph.Digraph], error) {
	if o.Header != DetectHeader && o.Header != Counts && o.Header != NoHeader {
		return nil, fmt.Errorf("the header is %q, but must be %q, %q or empty", o.Header, Counts, NoHeader)
	}
	text, err := scan.Decode(r, maxInput)
	if err != nil {
		return nil, input.Error(err)
	}
	file := &draft.File{Text: scan.UnifyLineEnds(text), Options: draft.Options(o.Options)}
	if isJSON(file.Text) {
		err = readJSON(file)
	} else {
		file.Text = scan.PlainSpaces(file.Text)
		err = readLines(file, o.Header)
	}
	return digraph.Inputs(file.Tables(err))
}
