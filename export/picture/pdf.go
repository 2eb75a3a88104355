package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
)

// pdfCanvas is a vg canvas on fpdf, as gonum's vgpdf is. That one garbles all text
// beyond ASCII and dates its files, and offers no way to change either.
// PDF's own operators already have vg's origin and unit.
type pdfCanvas struct {
	doc           *fpdf.Fpdf
	width, height vg.Length
	fonts         map[string]bool
}

func newPDF() *pdfCanvas {
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt"})
	// A fixed order and fixed dates make the same figure the same bytes.
	doc.SetCatalogSort(true)
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	return &pdfCanvas{doc: doc, fonts: map[string]bool{}}
}

// addFilm adds a page for each step.
func (c *pdfCanvas) addFilm(f *film.Film) {
	for step := f.First; step <= f.Last; step++ {
		c.addPage(vg.Length(f.Width), vg.Length(f.Height), painter(f.Frame(step)))
	}
}

func (c *pdfCanvas) addPage(width, height vg.Length, paint func(vg.CanvasSizer)) {
	scale := min(layout.LongestPage/max(width, height), 1)
	c.width, c.height = width, height
	c.doc.AddPageFormat("P", fpdf.SizeType{Wd: float64(width * scale), Ht: float64(height * scale)})
	c.Scale(float64(scale), float64(scale))
	vg.Initialize(c)
	paint(c)
}

// operate writes a PDF operator after its operands.
func (c *pdfCanvas) operate(operator string, operands ...vg.Length) {
	var line []byte
	for _, operand := range operands {
		line = fmt.Appendf(line, "%.4f ", operand)
	}
	c.doc.RawWriteStr(string(line) + operator)
}

func (c *pdfCanvas) Size() (width, height vg.Length) { return c.width, c.height }
func (c *pdfCanvas) SetLineWidth(width vg.Length)    { c.operate("w", width) }
func (c *pdfCanvas) Push()                           { c.operate("q") }
func (c *pdfCanvas) Pop()                            { c.operate("Q") }
func (c *pdfCanvas) Translate(p vg.Point)            { c.operate("cm", 1, 0, 0, 1, p.X, p.Y) }
func (c *pdfCanvas) Scale(x, y float64)              { c.operate("cm", vg.Length(x), 0, 0, vg.Length(y), 0, 0) }
func (c *pdfCanvas) Stroke(path vg.Path)             { c.trace(path, "S") }
func (c *pdfCanvas) Fill(path vg.Path)               { c.trace(path, "f") }

func (c *pdfCanvas) Rotate(radians float64) {
	sin, cos := math.Sincos(radians)
	c.operate("cm", vg.Length(cos), vg.Length(sin), vg.Length(-sin), vg.Length(cos), 0, 0)
}

func (c *pdfCanvas) SetLineDash(pattern []vg.Length, offset vg.Length) {
	c.doc.RawWriteStr(fmt.Sprintf("%.2f %.2f d", pattern, offset))
}

func (c *pdfCanvas) SetColor(clr color.Color) {
	if clr == nil {
		clr = color.Black
	}
	r, g, b, _ := clr.RGBA()
	for _, operator := range []string{"RG", "rg"} {
		c.operate(operator, vg.Length(r)/0xFFFF, vg.Length(g)/0xFFFF, vg.Length(b)/0xFFFF)
	}
}

func (c *pdfCanvas) trace(path vg.Path, operator string) {
	for _, step := range path {
		switch p := step.Pos; step.Type {
		case vg.MoveComp:
			c.operate("m", p.X, p.Y)
		case vg.LineComp:
			c.operate("l", p.X, p.Y)
		case vg.CurveComp:
			first := step.Control[0]
			last := step.Control[len(step.Control)-1]
			c.operate("c", first.X, first.Y, last.X, last.Y, p.X, p.Y)
		case vg.ArcComp:
			const chords = 32
			for i := range chords + 1 {
				sin, cos := math.Sincos(step.Start + step.Angle*float64(i)/chords)
				c.operate("l", p.X+step.Radius*vg.Length(cos), p.Y+step.Radius*vg.Length(sin))
			}
		case vg.CloseComp:
			c.operate("h")
		}
	}
	c.operate(operator)
}

func (c *pdfCanvas) FillString(face font.Face, at vg.Point, text string) {
	if !c.fonts[face.Name()] {
		var file bytes.Buffer
		_, err := face.Face.WriteSourceTo(nil, &file)
		c.doc.SetError(err)
		c.doc.AddUTF8FontFromBytes(face.Name(), "", file.Bytes())
		c.fonts[face.Name()] = true
	}
	c.doc.SetFont(face.Name(), "", float64(face.Font.Size))
	_, pageHeight := c.doc.GetPageSize()
	c.doc.Text(float64(at.X), pageHeight-float64(at.Y), text) // fpdf counts down from the top.
}

func (c *pdfCanvas) DrawImage(vg.Rectangle, image.Image) {
	c.doc.SetError(errors.New("a PDF figure cannot contain an image"))
}
