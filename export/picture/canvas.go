package picture

import (
	"bytes"
	"fmt"
	"io"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// Draw writes what paint draws as [PNG], [PDF] or "svg". It lets a chart from gonum/plot
// be written as the figures are: the same bytes every time, and text that stays text.
func Draw(w io.Writer, format Format, width, height vg.Length, paint func(vg.CanvasSizer)) error {
	switch format {
	case "svg":
		return drawSVG(w, width, height, paint)
	case PNG:
		const fewestAcross = 1600 // A narrow chart is for print.
		return drawPNG(w, max(screenResolution(width, height), int(72*fewestAcross/width)), width, height, paint)
	case PDF:
		canvas := newPDF()
		canvas.addPage(width, height, paint)
		return canvas.doc.Output(w)
	}
	return fmt.Errorf("cannot draw %q; the formats are svg, %s and %s", format, PNG, PDF)
}

func drawSVG(w io.Writer, width, height vg.Length, paint func(vg.CanvasSizer)) error {
	canvas := vgsvg.New(width, height)
	paint(canvas)
	var svg bytes.Buffer
	if _, err := canvas.WriteTo(&svg); err != nil {
		return err
	}
	// vgsvg names only Liberation Sans, for which most viewers would put a serif font.
	const family = `style="font-family:Liberation Sans`
	_, err := w.Write(bytes.ReplaceAll(svg.Bytes(), []byte(family), []byte(family+",Arial,Helvetica,sans-serif")))
	return err
}
