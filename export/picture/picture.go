// Package picture draws a graph on its puzzle, with nothing else installed: as PNG, PDF or GIF.
// These formats need fonts. SVG and HTML do not, so [export.Write] writes those.
//
// The figures are those of package export's DOT. As a figure grows it drops first
// its labels and then its detail, and at last it is rejected with [export.ErrTooLarge].
// The same graph always gives the same bytes.
package picture

import (
	"errors"
	"fmt"
	"io"

	"gonum.org/v1/plot/vg"

	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Format is a kind of file, named as its usual extension.
type Format string

const (
	// PNG is an image. Of a trace it shows one step, by default the last.
	PNG Format = "png"
	// PDF is one page, cropped to the figure, whose text is real text. A [Book] has several.
	// Of a trace it has a page for each step.
	PDF Format = "pdf"
	// GIF plays the steps of a trace, and so needs one.
	GIF Format = "gif"
)

// Options say what to show. The field Plain is ignored.
type Options = export.Options

// Write draws g and writes the picture to w.
func Write(w io.Writer, format Format, g *graph.Graph, options Options) error {
	switch {
	case format != PNG && format != PDF && format != GIF:
		return fmt.Errorf("there is no format %q; the formats are %s, %s and %s, and export.Write writes svg and html", format, PNG, PDF, GIF)
	case format == GIF && options.Trace == nil:
		return errors.New("a GIF plays the steps of a search, so it needs a trace")
	}
	f, err := layOut(format, g, options)
	switch {
	case err != nil:
		return err
	case format == GIF:
		return writeGIF(w, f)
	case format == PNG:
		return writePNG(w, f, options)
	}
	canvas := newPDF()
	canvas.addFilm(f)
	return canvas.doc.Output(w)
}

// layOut returns the pages of a picture, or an error if the font cannot set their text.
func layOut(format Format, g *graph.Graph, options Options) (f *film.Film, err error) {
	view, err := layout.NewView(g, layout.Options(options), func(text string) bool { return checkGlyphs(shape.Shape{Text: text}) == nil })
	if err != nil {
		return nil, err
	}
	if format == PNG {
		f, err = film.NewStill(view)
	} else {
		f, err = film.New(view, film.SlideWidth)
	}
	if err != nil {
		return nil, err
	}
	for _, clip := range f.Clips {
		if err := checkGlyphs(clip.Shapes...); err != nil {
			return nil, err
		}
	}
	return f, checkGlyphs(f.Background...)
}

func painter(shapes []shape.Shape) func(vg.CanvasSizer) {
	return func(c vg.CanvasSizer) {
		for _, s := range shapes {
			paint(c, s)
		}
	}
}
