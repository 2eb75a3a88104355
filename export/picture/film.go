package picture

import (
	"io"

	"gonum.org/v1/plot/vg"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
)

// writeFilm draws the steps of a search as PNG, PDF or GIF.
func writeFilm(w io.Writer, format Format, g *graph.Graph, options Options) error {
	film, err := newFilm(format, g, options)
	if err != nil {
		return err
	}
	if err := checkFilm(film); err != nil {
		return err
	}
	width, height := vg.Length(film.Width), vg.Length(film.Height)
	switch format {
	case GIF:
		return writeGIF(w, film)
	case PNG:
		const pixelsAcross = 1920
		return drawPNGAt(w, max(int(72*pixelsAcross/film.Width), 72), width, height, painter(film.Slide(film.Last)))
	}
	canvas := newPDF()
	for step := film.First; step <= film.Last; step++ {
		canvas.addPage(width, height, painter(film.Slide(step)))
	}
	return canvas.doc.Output(w)
}

func newFilm(format Format, g *graph.Graph, options Options) (*layout.Film, error) {
	view, err := newView(g, options)
	if err != nil {
		return nil, err
	}
	if format == PNG {
		return layout.NewSlide(view)
	}
	return layout.NewFilm(view, layout.UsualSlideWidth)
}

func checkFilm(film *layout.Film) error {
	for _, clip := range film.Clips {
		if err := checkGlyphs(clip.Shapes); err != nil {
			return err
		}
	}
	return checkGlyphs(film.Background)
}
