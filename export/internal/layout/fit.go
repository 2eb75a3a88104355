package layout

import (
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// fit chooses sizes with which the panels fill the page's width, with as much detail as there
// is room for. Text shrinks no further than SmallestType. It reports whether all that
// matters can be read, so that there is no need for more panels.
func (s *sizer) fit(most Detail) (legible bool) {
	// A poster is read from farther away than a page.
	text := max(7, math.Floor(s.PageWidth/64))
	s.Sizes = Sizes{Detail: Labelled, Margin: 1.5, CaptionSize: text, AxisSize: text, LegendSize: text, HeadingSize: math.Round(1.25 * text)}
	room := s.PageWidth - 2*s.Margin - s.AxisRoom().X

	for size := text + 2; size >= SmallestType && most == Labelled; size-- {
		if s.fitNames(room, size, size > text) {
			return s.fitNumbers()
		}
	}
	s.Detail = max(most, Dots)
	s.fitDots(room)
	const smallestForArrows = 3
	if min(s.Cell, s.RowPitch) < smallestForArrows {
		s.Detail = Sketch
		s.fitDots(room)
	}

	switch {
	case s.Scene.Backdrop == graph.Blank && most == Labelled:
		return false // Without axes, only their names tell the vertices apart.
	case s.IsLevel() && (s.HidesEdges || s.PuzzleOnly):
		return s.Cell >= 0.9*text
	}
	return s.fitNumbers() && s.Cell >= 1.4*text
}

// fitNames reports whether names of this size leave room for the edges. Names that are
// larger than the other text must leave more.
func (s *sizer) fitNames(room, size float64, isLarge bool) bool {
	s.NameSize = size
	s.Pen = size / 10
	s.Arrowhead = 0.7 * size
	s.RingGap = size / 4
	s.Radius = size
	gap := 1.5 * size
	if isLarge {
		gap *= 2
	}
	switch {
	case s.positions != nil:
		s.RowPitch, s.Cell = 4*size, 4*size
		s.fitPositions(room)
		return s.positions.scale >= s.positions.leastScale(s.Radii, gap)
	case s.HasOvals():
		s.Cell = s.cellThatFills(room)
		s.RowPitch = shape.Clamp(s.Cell+2*size, 4*size, 6*size)
		return s.Cell >= gap+size/2
	}
	s.Radius = max(s.Radius, s.WidestName()/2+size/6)
	s.fillWithCells(room)
	return s.perSlot(min(s.Cell, s.RowPitch/0.9)) >= 2*s.Radius+gap
}

func (s *sizer) fitDots(room float64) {
	if p := s.positions; p != nil {
		s.sizeDots(s.AxisSize * 3)
		s.fitPositions(room)
		s.sizeDots(shape.Clamp(p.scale/p.leastScaleOfDots(), 2, 3*s.AxisSize))
		s.fitPositions(room)
		return
	}
	s.fillWithCells(room)
	cell, rowPitch := s.Cell, s.RowPitch
	s.sizeDots(s.perSlot(min(cell, rowPitch)))
	s.Cell, s.RowPitch = cell, rowPitch
}

// fillWithCells keeps a tall figure to the shape of a page, even if it then leaves some of the width empty.
func (s *sizer) fillWithCells(room float64) {
	s.Cell = s.cellThatFills(room)
	tallest := max(1.4*s.PageWidth/float64(s.Rows), 1.4*s.AxisSize)
	switch s.Scene.Backdrop {
	case graph.Grid:
		s.Cell = min(s.Cell, tallest)
		s.RowPitch = s.Cell
	case graph.Strip:
		s.RowPitch = min(s.Cell, 6*s.AxisSize)
	default:
		s.RowPitch = min(0.9*s.Cell, 6*s.AxisSize, tallest)
	}
}

// cellThatFills returns the largest cell with which no panel is wider than this.
func (s *sizer) cellThatFills(room float64) float64 {
	cell := math.Inf(1)
	for panel := range slices.Chunk(s.columnWidths(), s.perPanel) {
		fixed, cells := 0.0, 0.0
		for _, width := range panel {
			fixed += width.fixed
			cells += width.left + width.right
		}
		cell = min(cell, (room-fixed)/cells)
	}
	return cell
}

// fitPositions scales the graph's own positions to fill a width, but no more than a page's height.
func (s *sizer) fitPositions(room float64) {
	p := s.positions
	p.pad = s.padding()
	p.scale = min(max(room-2*p.pad.X, 1e-9)/p.extent.X, 1.4*s.PageWidth/p.extent.Y)
}

// fitNumbers reports whether there is room for the numbers that a river or a board consists of.
func (s *sizer) fitNumbers() bool {
	if s.Scene.Backdrop != graph.Bands || !s.HasAxes() {
		return s.fitCaptions()
	}
	for i, width := range s.columnWidths() {
		if shape.TextWidth(s.ColumnLabel(s.Shown.First+i), s.AxisSize)+s.AxisSize/3 > 2*min(width.left, width.right)*s.Cell {
			return false
		}
	}
	return true
}

// omitted names what a reader needs, but what the width has left no room for.
func (s *sizer) omitted(most Detail) string {
	switch {
	case s.Scene.Backdrop == graph.Blank && most == Labelled && s.Detail > Labelled:
		return "the names and the costs"
	case s.Scene.Backdrop == graph.Bands && !s.fitNumbers():
		return "some of the columns' numbers"
	case s.Scene.Backdrop == graph.Strip && !s.HideScenery && !s.ShowsCaptions():
		return "the numbers in the cells"
	}
	return ""
}

// fitCaptions shrinks the numbers of a board to their cells, and reports whether they fit. If not, they are left out.
func (s *sizer) fitCaptions() bool {
	if s.Scene.Backdrop != graph.Strip || s.HideScenery {
		return true
	}
	for ; s.CaptionSize >= SmallestType; s.CaptionSize-- {
		if s.widestCaption()+2 <= s.Cell {
			return true
		}
	}
	s.CaptionSize = 0
	return false
}
