// Package picture draws a graph on its puzzle, with nothing else installed: as
// SVG, PNG or PDF, or as an HTML page in which to explore it.
//
// The figures are those of package export's DOT. As a figure grows it drops first
// its labels and then its detail, and at last it is refused with [export.ErrTooLarge].
// The same graph always gives the same bytes.
package picture

import (
	"errors"
	"fmt"
	"io"

	"gonum.org/v1/plot/vg"

	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Format is a kind of file, named as its usual extension.
type Format string

const (
	SVG Format = "svg"
	PNG Format = "png"
	// PDF is one page, cropped to the figure, whose text is real text. A [Book] has several.
	PDF Format = "pdf"
	// HTML is one file that needs no network.
	HTML Format = "html"
	// GIF plays the steps of a trace, and so needs one. With a trace, PDF has a page for each
	// step, HTML can step to and fro, and SVG and PNG show one step, by default the last.
	GIF Format = "gif"
)

// Options say what to show. Plain has no effect on a picture.
type Options = export.Options

// Write draws g and writes the picture to w.
func Write(w io.Writer, format Format, g *graph.Graph, options Options) error {
	switch {
	case format == SVG || format == HTML: // These need no fonts.
		return export.Write(w, export.Format(format), g, options)
	case format != GIF && canvases[format] == nil:
		return fmt.Errorf("there is no format %q; they are %s, %s, %s, %s and %s", format, SVG, PNG, PDF, HTML, GIF)
	case options.Trace != nil:
		return writeFilm(w, format, g, options)
	case format == GIF:
		return errors.New("a GIF plays the steps of a search, so it needs a trace")
	}
	figure, shapes, err := layOut(g, options)
	if err != nil {
		return err
	}
	width, height := vg.Length(figure.Width), vg.Length(figure.Height)
	if format == PDF {
		return drawPDF(w, width, height, painter(shapes))
	}
	resolution := screenResolution(width, height)
	if options.Width > 0 {
		resolution = printResolution(width, height)
	}
	if err := checkInk(shapes, resolution); err != nil {
		return err
	}
	// The first shape is the white page. A new image is white already, and painting it is slow.
	return drawPNGAt(w, resolution, width, height, painter(shapes[1:]))
}

func newView(g *graph.Graph, options Options) (*layout.View, error) {
	options.Plain = false
	view, err := layout.NewView(g, layout.Options(options))
	if err == nil {
		view.CanSet = func(text string) bool { return checkGlyphs([]layout.Shape{{Text: text}}) == nil }
	}
	return view, err
}

func layOut(g *graph.Graph, options Options) (*layout.Figure, []layout.Shape, error) {
	view, err := newView(g, options)
	if err != nil {
		return nil, nil, err
	}
	figure := layout.NewFigure(view, layout.Picture)
	if figure.Err() != nil {
		return nil, nil, figure.Err()
	}
	shapes := figure.Shapes()
	return figure, shapes, checkGlyphs(shapes)
}

func painter(shapes []layout.Shape) func(vg.CanvasSizer) {
	return func(c vg.CanvasSizer) {
		for _, shape := range shapes {
			paint(c, shape)
		}
	}
}
