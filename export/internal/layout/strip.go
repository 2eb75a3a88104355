package layout

import (
	"math"
	"sort"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A strip is the drawing in one piece.
type strip struct {
	bounds   []float64 // the left edge of each column shown, and then the right edge of the last
	centres  []float64
	firstRow float64 // the height of the middle of row 0
	height   float64
}

// A Panel is some columns of the strip, and where on the page they lie.
type Panel struct {
	first, last int // as the scene counts them
	left, right float64
	shift       Point // from the strip to the page
}

// A columnWidth is the room that a column takes: some points, and some cells on each side of its centre.
type columnWidth struct{ fixed, left, right float64 }

// columnWidths spaces a river's stones by their numbers, but on a logarithmic scale:
// a far stone must look far, and still be on the page.
func (f *Figure) columnWidths() []columnWidth {
	widths := make([]columnWidth, f.columns())
	for i := range widths {
		widths[i] = columnWidth{left: 0.5, right: 0.5}
		if x := f.left + i; f.Scene.Backdrop == graph.Bands && i > 0 {
			gap := float64(f.Scene.Column(x) - f.Scene.Column(x-1))
			widths[i].left = min(1+0.3*math.Log2(gap), 2) / 2
			widths[i].right = widths[i].left // This stays only for the last.
			widths[i-1].right = widths[i].left
		}
	}
	if f.hasOvals() {
		for v := range f.Vertices() {
			column := &widths[f.Scene.Place(v).X-f.left]
			column.fixed = max(column.fixed, 2*f.radii(v).X)
		}
		// Only edges need the room between two columns, and the outer sides have few.
		widths[0].left, widths[len(widths)-1].right = 0.25, 0.25
	}
	return widths
}

// cellThatFills returns the largest cell with which no panel is wider than this.
func (f *Figure) cellThatFills(room float64) float64 {
	cell := math.Inf(1)
	widths := f.columnWidths()
	for first := 0; first < len(widths); first += f.perPanel {
		fixed, cells := 0.0, 0.0
		for _, width := range widths[first:min(first+f.perPanel, len(widths))] {
			fixed += width.fixed
			cells += width.left + width.right
		}
		cell = min(cell, (room-fixed)/cells)
	}
	return cell
}

// layStrip places the columns and the rows, and cuts the panels.
func (f *Figure) layStrip() {
	if p := f.positions; p != nil {
		size := p.size()
		f.strip = strip{bounds: []float64{0, size.X}, height: size.Y}
		f.Panels = []Panel{{first: f.left, last: f.right, right: size.X}}
		return
	}
	s := strip{bounds: make([]float64, 1, f.columns()+1), centres: make([]float64, 0, f.columns())}
	for i, width := range f.columnWidths() {
		s.centres = append(s.centres, s.bounds[i]+width.fixed/2+width.left*f.cell)
		s.bounds = append(s.bounds, s.centres[i]+width.fixed/2+width.right*f.cell)
	}

	// These are the room under the lowest row and over the highest, for captions and arcs.
	below, above := f.rowPitch/2, f.rowPitch/2
	switch f.Scene.Backdrop {
	case graph.Strip:
		largest := max(f.radius, f.markRadius()) + f.ringGap
		below = f.boxHeight() + largest + f.axisSize/2
		above = 1.05 * f.rowPitch
		if f.PuzzleOnly {
			above = largest
		}
	case graph.Bands:
		if f.hasAxes() && !f.PuzzleOnly {
			above = max(above, 1.5*f.axisSize) // The axis has its name over its last number.
		}
	case graph.Blank:
		below, above = 0.7*f.rowPitch, 0.7*f.rowPitch
	}
	s.firstRow = below
	s.height = below + float64(f.rows-1)*f.rowPitch + above
	f.strip = s

	f.Panels = nil
	for first := f.left; first <= f.right; first += f.perPanel {
		last := min(first+f.perPanel-1, f.right)
		f.Panels = append(f.Panels, Panel{first: first, last: last, left: s.bounds[first-f.left], right: s.bounds[last+1-f.left]})
	}
}

// boxHeight is that of the boxes under a board.
func (f *Figure) boxHeight() float64 {
	if f.HideScenery {
		return 0
	}
	return 2.2 * max(f.captionSize, smallestType)
}

func (f *Figure) widestPanel() (widest float64) {
	for _, p := range f.Panels {
		widest = max(widest, p.right-p.left)
	}
	return widest
}

// panelPitch is the height of a panel with its axis, and with the gap to the next.
func (f *Figure) panelPitch() float64 { return f.strip.height + f.axisHeight() + f.panelGap() }

func (f *Figure) panelGap() float64 { return 0.8 * f.axisSize }

func (f *Figure) panelsHeight() float64 { return float64(len(f.Panels))*f.panelPitch() - f.panelGap() }

// at returns the place in the strip of a point of the scene.
func (f *Figure) at(p graph.Point) Point {
	i := min(max(int(math.Round(p.X))-f.left, 0), len(f.strip.centres)-1)
	pitch := f.strip.bounds[i+1] - f.strip.bounds[i]
	return pt(f.strip.centres[i]+(p.X-float64(f.left+i))*pitch, f.strip.firstRow+p.Y*f.rowPitch)
}

// centre returns the place of a vertex in the strip.
func (f *Figure) centre(v graph.Vertex) Point {
	if f.positions != nil {
		return f.positions.at(v)
	}
	return f.at(f.pointOf(v))
}

// panelAt returns the index of the panel that holds a place in the strip, or of the nearest.
func (f *Figure) panelAt(p Point) int {
	return sort.Search(len(f.Panels)-1, func(i int) bool { return p.X < f.Panels[i].right })
}

func (f *Figure) onPage(p Point) Point { return add(p, f.Panels[f.panelAt(p)].shift) }

// A Piece is the part of a curve in one panel, on the page.
type Piece struct {
	Panel int
	Curve []Point
}

// cut returns the pieces of a curve in the strip. What lies beyond the strip's ends is left out.
func (f *Figure) cut(curve bezier) (pieces []Piece) {
	const outside = -1
	panelOf := func(p Point) int {
		if f.Partial() && (p.X < 0 || p.X > f.Panels[len(f.Panels)-1].right) {
			return outside
		}
		return f.panelAt(p)
	}
	addPiece := func(panel int, part bezier) {
		if panel != outside {
			pieces = append(pieces, Piece{panel, movedPoints(part, f.Panels[panel].shift)})
		}
	}
	panel := panelOf(curve[0])
	begin, previous := 0.0, 0.0
	if len(f.Panels) > 1 || f.Partial() {
		for t, p := range curve.samples(max(f.cell, f.rowPitch) / 4) {
			if next := panelOf(p); next != panel {
				border := curve.crossing(previous, t, func(p Point) bool { return panelOf(p) == panel })
				addPiece(panel, curve.part(begin, border))
				panel, begin = next, border
			}
			previous = t
		}
	}
	if begin > 0 {
		curve = curve.part(begin, curve.end())
	}
	addPiece(panel, curve)
	return pieces
}

// Units returns the size of a cell, and where on the page the cell 0,0 of a panel would lie if
// cells were numbered as on the axes. Coordinates in those units are what people can edit.
func (f *Figure) Units(p Panel) (origin, cell Point) {
	if f.positions != nil {
		return p.shift, pt(72/2.54, 72/2.54)
	}
	cell = pt(f.strip.bounds[len(f.strip.bounds)-1]/float64(f.columns()), f.rowPitch)
	first := graph.Point{X: float64(f.left), Y: 0}
	if f.Scene.Backdrop == graph.Grid {
		first = pt(float64(f.Scene.Column(f.left)), 1)
	}
	const largestInTeX = 16_000 // points
	if (first.X+float64(f.columns()))*max(cell.X, 1) > largestInTeX {
		// TeX could not hold those numbers, so each panel counts its own columns from 0.
		first.X = -math.Floor(p.left / cell.X)
	}
	corner := add(f.at(pt(float64(f.left), 0)), p.shift)
	return pt(corner.X-first.X*cell.X, corner.Y-first.Y*cell.Y), cell
}
