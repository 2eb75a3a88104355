package picture

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"maps"
	"slices"

	"gonum.org/v1/plot/vg/vgimg"

	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

// writeGIF plays the steps in a loop, and rests on the verdict.
func writeGIF(w io.Writer, f *film.Film) error {
	const width, height = 1280, 720
	const stepTime, lastTime = 120, 500 // in hundredths of a second
	canvas := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(72))
	zoom := width / f.Width
	paint := func(shapes []shape.Shape) {
		// A scaled canvas would not scale its dashes and its pens.
		painter(shape.Transform(shapes, zoom, shape.Point{}))(letterByLetter{canvas})
	}
	paint(f.Background)
	frame := canvas.Image().(*image.RGBA)
	background := image.NewRGBA(frame.Rect)
	draw.Draw(background, frame.Rect, frame, image.Point{}, draw.Src)

	var animation gif.GIF
	for step := f.First; step <= f.Last; step++ {
		draw.Draw(frame, frame.Rect, background, image.Point{}, draw.Src)
		paint(f.Foreground(step))
		animation.Image = append(animation.Image, withCommonestColors(frame))
		animation.Delay = append(animation.Delay, stepTime)
	}
	animation.Delay[len(animation.Delay)-1] = lastTime
	return gif.EncodeAll(w, &animation)
}

// withCommonestColors reduces an image to the 256 colours that it uses most. The colours of a figure
// then stay exact, where package gif's own palette would dither them. Only smoothed edges change.
func withCommonestColors(frame *image.RGBA) *image.Paletted {
	counts := map[color.RGBA]int{}
	eachRun(frame, func(c color.RGBA, first, end int) { counts[c] += end - first })
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B))
	})
	var palette color.Palette
	for _, c := range commonest[:min(len(commonest), 256)] {
		palette = append(palette, c)
	}
	nearest := map[color.RGBA]uint8{}
	for _, c := range commonest {
		nearest[c] = uint8(palette.Index(c))
	}
	reduced := image.NewPaletted(frame.Rect, palette)
	eachRun(frame, func(c color.RGBA, first, end int) {
		index := nearest[c]
		for i := first; i < end; i++ {
			reduced.Pix[i] = index
		}
	})
	return reduced
}

// eachRun finds the pixels that follow one another in one colour. It counts them along the rows.
func eachRun(frame *image.RGBA, use func(c color.RGBA, first, end int)) {
	pixel := func(i int) [4]uint8 { return [4]uint8(frame.Pix[4*i:]) }
	pixels := len(frame.Pix) / 4
	for first := 0; first < pixels; {
		p := pixel(first)
		end := first + 1
		for end < pixels && pixel(end) == p {
			end++
		}
		use(color.RGBA{p[0], p[1], p[2], p[3]}, first, end)
		first = end
	}
}
