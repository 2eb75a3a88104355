package layout

import (
	"math"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A sizer tries sizes and numbers of panels until it has a strip that can be read. Nothing else changes a strip.
type sizer struct {
	Strip
	perPanel int // the number of columns in a panel
}

// NewStrip lays a view out. Even after an error, every vertex has a position, since DOT needs those for any graph.
func NewStrip(view *View, medium Medium) (*Strip, error) {
	content, detail, err := newContent(view, medium)
	s := &sizer{Strip: Strip{Content: content}}
	if detail != Bare {
		s.positions = findPositions(content.View)
	}
	hasRoomForNames := detail == Labelled
	if s.HideNames || s.IsLevel() && medium != Explorer { // A level's names would cover its coins and enemies.
		detail = max(detail, Dots)
	}

	width := view.Width
	if width == 0 || detail == Bare {
		s.useNaturalSizes(detail, hasRoomForNames)
		s.chooseWrap(s.isNaturallyLegible)
	}
	if width == 0 && medium == Document {
		const textWidth = 340 // a little less than that of LaTeX's article class
		width = shape.Clamp(0.55*(s.WidestPanel()+s.AxisRoom().X), 150, textWidth)
	}
	if width == 0 || detail == Bare {
		s.growPage()
		return &s.Strip, err
	}
	s.PageWidth = width
	s.chooseWrap(func() bool { return s.fit(detail) })
	s.Omitted = s.omitted(detail)
	return &s.Strip, err
}

// chooseWrap cuts the strip into more and more panels, until it is legible or the page gets too tall.
// try sets the sizes for the current number of columns in a panel.
func (s *sizer) chooseWrap(try func() (legible bool)) {
	columns := s.Shown.Len()
	wrap := func(perPanel int) (legible bool) {
		s.perPanel = min(perPanel, columns)
		legible = try()
		s.placeCells()
		return legible
	}
	if s.Wrap > 0 {
		wrap(s.Wrap)
		return
	}
	const fewestColumns = 4
	tallest := 1.3 // as a multiple of the width
	switch {
	case s.Scene.Backdrop == graph.Strip || s.Scene.Backdrop == graph.Bands:
		tallest = 3 // Their numbers are the puzzle, and are worth a tall page.
	case s.IsLevel() && s.PageWidth > 0:
		tallest = 1.6 // In a column of a paper, this keeps the tiles large enough to tell apart.
	}
	for panels := 1; !wrap(ceilDiv(columns, panels)) && s.positions == nil; panels++ {
		wrap(ceilDiv(columns, panels+1))
		if s.perPanel < fewestColumns || s.panelsHeight() > tallest*max(s.PageWidth, s.WidestPanel()) {
			wrap(ceilDiv(columns, panels))
			return
		}
	}
}

// A columnWidth is the room that a column takes: some points, and some cells on each side of its centre.
type columnWidth struct{ fixed, left, right float64 }

// columnWidths spaces a river's stones by their numbers, but on a logarithmic scale.
// A distant stone must look distant, and still be on the page.
func (s *sizer) columnWidths() []columnWidth {
	widths := make([]columnWidth, s.Shown.Len())
	for i := range widths {
		widths[i] = columnWidth{left: 0.5, right: 0.5}
		if x := s.Shown.First + i; s.Scene.Backdrop == graph.Bands && i > 0 {
			gap := float64(s.Scene.Column(x) - s.Scene.Column(x-1))
			widths[i].left = min(1+0.3*math.Log2(gap), 2) / 2
			widths[i].right = widths[i].left // The next column, if there is one, replaces this.
			widths[i-1].right = widths[i].left
		}
	}
	if s.HasOvals() {
		for v := range s.Vertices() {
			column := &widths[s.Scene.Place(v).X-s.Shown.First]
			column.fixed = max(column.fixed, 2*s.Radii(v).X)
		}
		// Only edges need the room between two columns, and the outer sides have few.
		widths[0].left, widths[len(widths)-1].right = 0.25, 0.25
	}
	return widths
}

// placeCells places the columns and the rows, and cuts the panels.
func (s *sizer) placeCells() {
	if p := s.positions; p != nil {
		size := p.size()
		s.Bounds, s.Height = []float64{0, size.X}, size.Y
		s.panels = []Panel{{Span: s.Shown, Right: size.X}}
		return
	}
	widths := s.columnWidths()
	s.Bounds, s.Centres = make([]float64, len(widths)+1), make([]float64, len(widths))
	for i, width := range widths {
		s.Centres[i] = s.Bounds[i] + width.fixed/2 + width.left*s.Cell
		s.Bounds[i+1] = s.Centres[i] + width.fixed/2 + width.right*s.Cell
	}

	// These are the room under the lowest row and over the highest, for captions and arcs.
	below, above := s.RowPitch/2, s.RowPitch/2
	switch s.Scene.Backdrop {
	case graph.Strip:
		largest := max(s.Radius, s.MarkRadius()) + s.RingGap
		below = s.BoxHeight() + largest + s.AxisSize/2
		above = 1.05 * s.RowPitch
		if s.PuzzleOnly {
			above = largest
		}
	case graph.Bands:
		if s.HasAxes() && !s.PuzzleOnly {
			above = max(above, 1.5*s.AxisSize) // The axis has its name over its last number.
		}
	case graph.Blank:
		below, above = 0.7*s.RowPitch, 0.7*s.RowPitch
	}
	s.FirstRow = below
	s.Height = below + float64(s.Rows-1)*s.RowPitch + above

	s.panels = nil
	for first := s.Shown.First; first <= s.Shown.Last; first += s.perPanel {
		last := min(first+s.perPanel-1, s.Shown.Last)
		s.panels = append(s.panels, Panel{Span: Span{first, last}, Left: s.LeftOf(first), Right: s.LeftOf(last + 1)})
	}
}
