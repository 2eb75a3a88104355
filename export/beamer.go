package export

import (
	"bufio"
	"cmp"
	"fmt"

	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

// writeBeamer writes a search as one tikzpicture, with an overlay for each step.
func writeBeamer(out *bufio.Writer, view *layout.View) error {
	const textWidth = 306 // that of beamer's usual slide, 10.8 cm
	slides, err := film.New(view, textWidth)
	if err != nil {
		return err
	}
	t := &tikzWriter{indent: "  ", cell: shape.Pt(1, 1)}
	t.line(`\useasboundingbox (0,0) rectangle (%s,%s);`, number(slides.Width), number(slides.Height))
	t.line("%% What is on every slide")
	t.slideShapes(slides.Background[1:]) // The first is the white page, which would hide the theme's.
	t.line("%% The steps. Step %d is overlay 1.", slides.First)
	for _, clip := range slides.Clips {
		t.line(`\only<%d-%d>{`, clip.First-slides.First+1, clip.Last-slides.First+1)
		t.indent = "    "
		t.slideShapes(clip.Shapes)
		t.indent = "  "
		t.line("}")
	}
	if t.preamble.drawn > mostTikZParts {
		return fmt.Errorf("%w: they have more than the limit of %d parts for TeX", ErrTooManySteps, mostTikZParts)
	}
	out.WriteString("% Made by jumpgraph. \\input it in a frame of a beamer document that has \\usepackage{tikz}.\n")
	return t.writePicture(out)
}

func (t *tikzWriter) slideShapes(shapes []shape.Shape) {
	for _, s := range shapes {
		s.Class = cmp.Or(s.Class, "move")
		t.shapes([]shape.Shape{s}) // One at a time, so that numbers are not merged into a \foreach.
	}
}
