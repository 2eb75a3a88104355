// Package export writes a graph as text: DOT for Graphviz, TikZ for LaTeX, Mermaid for
// Markdown, SVG and HTML for browsers, and GraphML, node-link JSON and CSV for other tools.
// It links no fonts. Package picture draws the formats that need them.
//
// DOT and the data formats are streamed. The same graph always gives the same bytes.
package export

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/web"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Format is a kind of file, named as its usual extension.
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
var ErrTooManySteps = layout.ErrTooManySteps

// formatVersion is written into DOT, GraphML and JSON, for readers of a later one.
const formatVersion = "1"

// Options say what to show. The zero value shows the whole graph and no answer, so a
// file cannot give away a route that it was not given. The fields are:
//
//	Route      *graph.Route   is drawn in bold, unless it is nil
//	DeadEnds   []graph.Vertex are muted; with them and no Route, the title says that there is no route
//	PuzzleOnly bool           draws the world, the stones or the board without the graph
//	Title      string         replaces the summary above the figure
//	Print      bool           draws in black, white and grey
//	Columns    *[2]int64      are the first and the last column to show, as the axis numbers them; nil for all
//	Plain      bool           leaves positions and scenery out of DOT, for Graphviz to lay out
//	AllEdges   bool           draws every edge of a crowded graph, such as a level's, and not just the route's
//	Width      float64        is the figure's in points of 1/72 inch, with no text under 6; 0 lets it grow
//	Wrap       int            cuts the figure into rows of this many columns; 0 does so where it is needed
//	Edits      []graph.Cell   are marked on a grid, as added if they hold a brick and otherwise as removed
//	Trail      []graph.Point  is drawn on a grid as the path of a play, with a dot on each point
//	Trace      *graph.Trace   is drawn as slides of 16:9 in place of the Route; TikZ then has beamer overlays
//	Steps      *[2]int        are the first and the last step of the Trace to show; nil for all
//
// HideTitle, HideLegend, HideScenery, HideAxes and HideNames, all bool, leave those out.
// Like Width and Wrap, they have no effect on a format that lacks what they act on.
type Options layout.Options

var writers = map[Format]func(*bufio.Writer, *layout.View) error{
	DOT: writeDOT, GraphML: writeGraphML, JSON: writeJSON, CSV: writeCSV, TikZ: writeTikZ, Mermaid: writeMermaid,
	SVG: writeSVG, HTML: web.WriteExplorer,
}

// Write writes g to w, in O(n+m) time.
func Write(w io.Writer, format Format, g *graph.Graph, options Options) error {
	write := writers[format]
	if write == nil {
		return fmt.Errorf("there is no format %q; they are %s, %s, %s, %s, %s, %s, %s and %s", format, DOT, GraphML, JSON, CSV, TikZ, Mermaid, SVG, HTML)
	}
	options.Plain = options.Plain && format == DOT
	view, err := layout.NewView(g, layout.Options(options))
	if err != nil {
		return err
	}
	isDrawn := format == TikZ || format == SVG || format == HTML
	if view.PuzzleOnly && format != DOT && !isDrawn {
		return fmt.Errorf("%s holds only the graph, and so cannot show the puzzle alone", format)
	}
	if view.Trace != nil && !isDrawn {
		return fmt.Errorf("%s cannot show the steps of a search", format)
	}
	if view.PuzzleOnly && view.Plain {
		return errors.New("plain DOT holds only the graph, and so cannot show the puzzle alone")
	}
	// A bufio.Writer keeps its first error, so the writers need check only now and then.
	out := bufio.NewWriterSize(w, 64<<10)
	if err := write(out, view); err != nil {
		return err
	}
	return out.Flush()
}

// Omitted names what a figure must leave out to keep to its width, although a reader needs
// it, such as "the names and the costs". It returns "" if nothing is, or if the options
// are wrong. Any format but TikZ stands for the pictures too.
func Omitted(format Format, g *graph.Graph, options Options) string {
	medium := layout.Picture
	if format == TikZ {
		medium = layout.Document
	} else if options.Width == 0 {
		return ""
	}
	view, err := layout.NewView(g, layout.Options(options))
	if err != nil {
		return ""
	}
	return layout.Omitted(view, medium)
}
