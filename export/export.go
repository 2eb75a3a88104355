// Package export writes a graph as text: DOT for Graphviz, TikZ for LaTeX, Mermaid for
// Markdown, SVG and HTML for browsers, and GraphML, node-link JSON, CSV and adjacency lists and matrices as data.
// It links no fonts. Package picture draws the formats that need them.
//
// DOT and the data formats are streamed. The same graph always gives the same bytes.
package export

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/web"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Format is a kind of file. Most are named after their usual extension.
type Format string

const (
	// DOT lies on its puzzle under plain "dot -Tpng", and reads back through package build/dot.
	DOT Format = "dot"
	// GraphML opens in Gephi, yEd and networkx.
	GraphML Format = "graphml"
	// JSON is the node-link form of networkx.
	JSON Format = "json"
	// CSV is a header and a row for each edge.
	CSV Format = "csv"
	// Adjacency is an adjacency list, with a line such as "a: b c" for each vertex.
	Adjacency Format = "adjacency"
	// Matrix is an adjacency matrix as CSV. A cell has the cost of its edge, or is empty.
	Matrix Format = "matrix"
	// TikZ is one tikzpicture to \input. Without a Width it is at most 12 cm wide.
	TikZ Format = "tikz"
	// Mermaid is a flowchart, which Mermaid lays out.
	Mermaid Format = "mermaid"
	// SVG is a picture whose text is set by its viewer. Of a trace it shows one step, by default the last.
	SVG Format = "svg"
	// HTML is one page in which to explore the graph, and needs no network.
	HTML Format = "html"
)

// ErrTooLarge is wrapped by the error for a figure that is too large to draw.
// Columns in [Options] can show a part of it.
var ErrTooLarge = layout.ErrTooLarge

// ErrTooManySteps is wrapped by the error for a trace that is too long to draw. Steps in [Options] can show a part of it.
var ErrTooManySteps = film.ErrTooManySteps

// formatVersion is written into DOT, GraphML and JSON, for readers of a later one.
const formatVersion = "1"

// A writer writes one format.
type writer struct {
	write func(*bufio.Writer, *layout.View) error
	// draws reports that it writes shapes, and so can show a trace or the puzzle alone.
	draws bool
}

var writers = map[Format]writer{
	DOT:       {write: writeDOT},
	GraphML:   {write: writeGraphML},
	JSON:      {write: writeJSON},
	CSV:       {write: writeCSV},
	Adjacency: {write: writeAdjacency},
	Matrix:    {write: writeMatrix},
	Mermaid:   {write: writeMermaid},
	TikZ:      {write: writeTikZ, draws: true},
	SVG:       {write: writeSVG, draws: true},
	HTML:      {write: web.WriteExplorer, draws: true},
}

// Write writes g to w, in O(n+m) time. A matrix takes O(n²).
func Write(w io.Writer, format Format, g *graph.Graph, options Options) error {
	chosen, ok := writers[format]
	if !ok {
		return fmt.Errorf("there is no format %q; the formats are %s", format, slices.Sorted(maps.Keys(writers)))
	}
	view, err := layout.NewView(g, layout.Options(options), nil)
	if err != nil {
		return err
	}
	if view.PuzzleOnly && format != DOT && !chosen.draws {
		return fmt.Errorf("%s contains only the graph, so it cannot show the puzzle alone", format)
	}
	if view.Trace != nil && !chosen.draws {
		return fmt.Errorf("%s cannot show the steps of a search", format)
	}
	if view.PuzzleOnly && view.Plain && format == DOT {
		return errors.New("plain DOT contains only the graph, so it cannot show the puzzle alone")
	}
	// A bufio.Writer keeps its first error, so the writers need check only now and then.
	out := bufio.NewWriterSize(w, 64<<10)
	if err := chosen.write(out, view); err != nil {
		return err
	}
	return out.Flush()
}

// Omitted names what a figure must leave out to fit its width, although a reader needs
// it, such as "the names and the costs". It returns "" if nothing is, or if the options
// are wrong. Any format but TikZ stands for the pictures too.
func Omitted(format Format, g *graph.Graph, options Options) string {
	medium := layout.Picture
	if format == TikZ {
		medium = layout.Document
	} else if options.Width == 0 {
		return ""
	}
	view, err := layout.NewView(g, layout.Options(options), nil)
	if err != nil || options.Plain {
		return ""
	}
	strip, _ := layout.NewStrip(view, medium) // Write reports a figure that cannot be drawn.
	return strip.Omitted
}
