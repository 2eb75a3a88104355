package picture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image/png"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"

	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

func writePNG(w io.Writer, still *film.Film, options Options) error {
	width, height := vg.Length(still.Width), vg.Length(still.Height)
	// The first shape is the white page. A new image is white already, and painting it is slow.
	shapes := still.Frame(still.Last)[1:]
	if options.Trace != nil {
		const pixelsAcross = 1920
		return drawPNG(w, max(int(72*pixelsAcross/still.Width), 72), width, height, painter(shapes))
	}
	resolution := screenResolution(width, height)
	if options.Width > 0 {
		resolution = printResolution(width, height)
	}
	if err := checkInk(shapes, resolution); err != nil {
		return err
	}
	return drawPNG(w, resolution, width, height, painter(shapes))
}

// screenResolution gives a small figure two pixels to the point, and a large one as few as one.
func screenResolution(width, height vg.Length) (dotsPerInch int) {
	const pixels = 1.2e6
	return int(72 * min(max(math.Sqrt(pixels/float64(width*height)), 1), 2))
}

// printResolution is for a figure whose width is set. It is 600 dots an inch for a small one, and at least 72.
func printResolution(width, height vg.Length) (dotsPerInch int) {
	const pixels = 12e6
	return int(min(max(72*math.Sqrt(pixels/float64(width*height)), 72), 600))
}

func drawPNG(w io.Writer, dotsPerInch int, width, height vg.Length, paint func(vg.CanvasSizer)) error {
	canvas := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(dotsPerInch))
	paint(letterByLetter{canvas})
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, canvas.Image()); err != nil {
		return err
	}
	_, err := w.Write(withResolution(file.Bytes(), dotsPerInch))
	return err
}

// letterByLetter keeps text from being kerned. x/image's opentype kerns as if at 32 pixels
// whatever the size, so that the digits of a small "11" run together.
type letterByLetter struct{ *vgimg.Canvas }

func (c letterByLetter) FillString(face font.Face, at vg.Point, text string) {
	for _, letter := range text {
		c.Canvas.FillString(face, at, string(letter))
		at.X += face.Width(string(letter))
	}
}

// withResolution adds the chunk from which LaTeX and word processors take an image's size. image/png writes none.
func withResolution(file []byte, dotsPerInch int) []byte {
	const afterHeader, unitIsMetre = 33, 1
	dotsPerMetre := uint32(math.Round(float64(dotsPerInch) / 0.0254))
	content := binary.BigEndian.AppendUint32([]byte("pHYs"), dotsPerMetre)
	content = binary.BigEndian.AppendUint32(content, dotsPerMetre)
	content = append(content, unitIsMetre)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(content)-len("pHYs")))
	checksum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(content))
	return slices.Concat(file[:afterHeader], length, content, checksum, file[afterHeader:])
}

// checkInk rejects a PNG that would take long to paint. That time goes by the length of the lines.
func checkInk(shapes []shape.Shape, dotsPerInch int) error {
	const mostPixels = 16_000_000
	points := 0.0
	for _, s := range shapes {
		step := 1
		if s.Form == shape.Lines {
			step = 2
		}
		for i := 1; i < len(s.Points) && s.Stroke != "" && s.Form != shape.Ellipse; i += step {
			points += s.Points[i].Distance(s.Points[i-1])
		}
	}
	if pixels := points * float64(dotsPerInch) / 72; pixels > mostPixels {
		return fmt.Errorf("%w as PNG: its lines are %.0f pixels long, and the limit is %d, which SVG and PDF do not have",
			export.ErrTooLarge, pixels, mostPixels)
	}
	return nil
}
