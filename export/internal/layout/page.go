package layout

import (
	"math"
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph"
)

// sizeCells makes the vertices large enough for their names, and the cells for the vertices.
func (f *Figure) sizeCells() {
	if f.Detail == Labelled {
		for v := range f.Vertices() {
			f.radius = max(f.radius, TextWidth(f.shortName(v), nameSize)/2+3.5)
		}
		f.cell = max(f.cell, 2*f.radius+30)
		if f.Scene.Backdrop == graph.Grid && f.right-f.left >= 16 {
			f.cell = 2*f.radius + 20 // Shorter edges leave more of a large world's width to the names.
		}
	}
	// Each backdrop has cells of its own shape. A strip's must also hold their captions.
	f.rowPitch = f.cell
	switch f.Scene.Backdrop {
	case graph.Bands:
		f.rowPitch = 0.9 * f.cell
	case graph.Strip:
		for x := f.left; x <= f.right && f.Detail < Sketch; x++ {
			f.cell = max(f.cell, 1.25*f.rowPitch, TextWidth(f.Scene.Caption(x), f.captionSize())+8)
		}
		f.rowPitch = min(f.cell, 1.1*f.rowPitch)
	case graph.Blank:
		f.cell += 0.6 * detailSpecs[f.Detail].cell
		f.rowPitch = 1.25 * detailSpecs[f.Detail].cell
	}
}

func (f *Figure) captionSize() float64 {
	if f.Detail == Labelled {
		return legendSize
	}
	return nameSize
}

func (f *Figure) columnLabel(x int) string { return strconv.FormatInt(f.Scene.Column(x), 10) }

// placeColumns spaces the columns by their numbers, but on a logarithmic scale:
// a far stone must look far, and still be on the page.
func (f *Figure) placeColumns() {
	f.area.left = margin
	switch f.Scene.Backdrop {
	case graph.Grid:
		f.area.left += TextWidth(strconv.Itoa(f.rows), axisSize) + 6
	case graph.Bands, graph.Strip:
		f.area.left += max(TextWidth(f.Scene.Axes[0], axisSize), TextWidth(f.Scene.Axes[1], axisSize)) + 8
	}

	// pad is the room that a column needs on each side of its centre.
	pad := func(x int) float64 {
		if f.Scene.Backdrop != graph.Bands {
			return f.cell / 2
		}
		if f.Detail > Labelled {
			return 0.6 * f.cell
		}
		return max(0.6*f.cell, TextWidth(f.columnLabel(x), axisSize)/2+4)
	}
	f.centres = make([]float64, f.right-f.left+1)
	f.centres[0] = f.area.left + pad(f.left)
	for i := 1; i < len(f.centres); i++ {
		pitch := f.cell
		if f.Scene.Backdrop == graph.Bands {
			x := f.left + i
			gap := float64(f.Scene.Column(x) - f.Scene.Column(x-1))
			pitch = max(f.cell*min(1+0.3*math.Log2(gap), 2), pad(x-1)+pad(x)-0.2*f.cell)
		}
		f.centres[i] = f.centres[i-1] + pitch
	}
	f.area.right = f.centres[len(f.centres)-1] + pad(f.right)
}

// frame stacks the legend, the axis, the drawing and the heading, from the bottom up.
func (f *Figure) frame() {
	const narrowest = 330
	// A large figure is seen from afar, so its heading and its legend grow with it.
	f.zoom = min(max(min(f.area.right, 3*float64(f.rows)*f.rowPitch)/900, 1), 3)
	f.Width = math.Ceil(max(f.area.right, f.zoom*(margin+TextWidth(f.Heading(), headingSize)), narrowest) + margin)
	f.legendLines = f.wrap(f.legendEntries())
	legendTop := f.zoom * (margin + float64(len(f.legendLines))*legendPitch)
	f.area.bottom = legendTop + 28
	// These are the room under the lowest row and over the highest, for captions and arcs.
	below, above := f.rowPitch/2, f.rowPitch/2
	switch {
	case f.Scene.Backdrop == graph.Strip && !f.PuzzleOnly:
		below = f.stripHeight() + f.radius + 10
		above = 1.05 * f.rowPitch
	case f.Scene.Backdrop == graph.Strip:
		below = f.stripHeight() + f.radius + 10
		above = f.radius + 4
	case f.Scene.Backdrop == graph.Blank:
		f.area.bottom = legendTop
		below = 0.85 * f.rowPitch
		above = 0.85 * f.rowPitch
	}
	f.firstRow = f.area.bottom + below
	f.area.top = f.firstRow + float64(f.rows-1)*f.rowPitch + above
	f.Height = math.Ceil(f.area.top + f.zoom*(12+headingSize+margin))
}

func (f *Figure) stripHeight() float64 { return 2.6 * f.captionSize() }

// at returns the place on the page of a point of the scene.
func (f *Figure) at(p graph.Point) Point {
	i := min(max(int(math.Round(p.X))-f.left, 0), len(f.centres)-1)
	return pt(f.centres[i]+(p.X-float64(f.left+i))*f.cell, f.firstRow+p.Y*f.rowPitch)
}

func (f *Figure) centre(v graph.Vertex) Point { return f.at(f.Scene.Place(v).Point()) }
