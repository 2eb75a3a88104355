package picture

import (
	"errors"
	"io"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Book is a PDF with a page for each figure, cropped to that figure. The zero value is
// empty and ready to use. It keeps its pages in memory, but not their graphs.
type Book struct{ canvas *pdfCanvas }

// Add draws g on a new page. After an error the book is as it was.
func (b *Book) Add(g *graph.Graph, options Options) error {
	if options.Trace != nil {
		return errors.New("a trace is a PDF of its own, and cannot be a page of a book")
	}
	page, err := layOut(PDF, g, options)
	if err != nil {
		return err
	}
	if b.canvas == nil {
		b.canvas = newPDF()
	}
	b.canvas.addFilm(page)
	return nil
}

// Write writes the PDF, and leaves the book empty.
func (b *Book) Write(w io.Writer) error {
	canvas := b.canvas
	if canvas == nil {
		return errors.New("a PDF needs at least one page")
	}
	b.canvas = nil
	return canvas.doc.Output(w)
}
