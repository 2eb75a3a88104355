package layout

import (
	"math"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// isNaturallyLegible is false only for a wide level in a picture, which a viewer would shrink to a thin line.
func (s *sizer) isNaturallyLegible() bool {
	const mostColumns = 72
	return s.Medium != Picture || s.Scene.Backdrop != graph.Grid || s.perPanel <= mostColumns || s.Detail == Bare
}

// useNaturalSizes is for a screen, where the page grows with the figure.
func (s *sizer) useNaturalSizes(detail Detail, hasRoomForNames bool) {
	s.Sizes = Sizes{Detail: detail, Margin: 14, NameSize: 10, CaptionSize: 10, AxisSize: 11, LegendSize: 12, HeadingSize: 16}
	if s.IsSlide() {
		s.Margin, s.NameSize, s.AxisSize = 8, 15, 17
	}
	switch {
	case s.Detail == Labelled:
		s.useNaturalNames()
	case s.Detail == Dots && hasRoomForNames:
		s.sizeDots(36)
	case s.Detail == Dots:
		s.sizeDots(20)
	default:
		s.sizeDots(6)
	}
	s.Cell *= float64(s.SlotsAcross)
	s.RowPitch *= float64(s.SlotsAcross)
	if s.Scene.Backdrop == graph.Strip && s.Detail < Sketch {
		s.Cell = max(1.25*s.Cell, s.widestCaption()+8)
	}
	if s.Scene.Backdrop == graph.Bands && hasRoomForNames {
		widest := max(shape.TextWidth(s.ColumnLabel(s.Shown.First), s.AxisSize), shape.TextWidth(s.ColumnLabel(s.Shown.Last), s.AxisSize))
		s.Cell = max(s.Cell, widest+s.AxisSize/2)
	}
	if s.Scene.Backdrop == graph.Blank && s.Detail > Labelled {
		s.Cell *= 1.6
	}
	if p := s.positions; p != nil {
		const largest = 5000 // Two very close vertices must not make the page huge.
		p.scale = min(p.leastScale(s.Radii, 0.6*s.Cell), largest/max(p.extent.X, p.extent.Y))
		p.pad = s.padding()
	}
}

func (s *sizer) useNaturalNames() {
	s.Pen, s.Arrowhead, s.RingGap, s.CaptionSize = 1.7, 9, GraphvizRingGap, 12
	s.Radius = 15
	if s.IsSlide() {
		s.Radius, s.CaptionSize = 18, 18
	}
	if s.HasOvals() {
		s.Cell, s.RowPitch = 68, 80
		if s.Rows > 8 {
			s.RowPitch = 56 // A tall graph needs its height for the rows.
		}
		return
	}
	if !s.IsSlide() { // On a slide, a vertex contains its distance and not its name.
		s.Radius = max(s.Radius, s.WidestName()/2+3.5)
	}
	if s.Medium == Editor { // The editor has less room than a picture, and its font is narrow.
		s.NameSize = 12.5
	}
	s.Cell = max(64, 2*s.Radius+30)
	if s.Scene.Text != nil && s.SlotsAcross == 1 {
		s.Cell += s.CaptionSize
	}
	if s.Scene.Backdrop == graph.Grid && s.Shown.Len() > 16 || s.Stones != nil {
		s.Cell = 2*s.Radius + 20 // Shorter edges leave more of a large world's width to the names.
	}
	s.RowPitch = s.Cell
	if s.Stones != nil { // With its open water, a river is wide, and has height to spare.
		s.Cell -= 8
		s.RowPitch *= 1.3
	} else if s.Scene.Backdrop == graph.Bands {
		s.RowPitch *= 0.9
	}
}

// sizeDots sets the sizes in proportion to a cell.
func (s *sizer) sizeDots(cell float64) {
	s.Cell, s.RowPitch = cell, cell
	unit := min(cell, 4*s.AxisSize)
	s.Radius = 0.13 * unit
	s.Pen = max(0.042*unit, 0.3)
	s.Arrowhead = max(0.23*unit, 2)
	s.RingGap = max(0.07*unit, 0.6)
	s.NameSize = math.Floor(0.42 * unit) // for the letters S and G
	if s.Detail >= Sketch {
		s.Radius, s.Pen, s.Arrowhead = 0.2*unit, unit/12, 0
	}
}

func (s *sizer) widestCaption() (widest float64) {
	for x := s.Shown.First; x <= s.Shown.Last; x++ {
		widest = max(widest, shape.TextWidth(s.Scene.Caption(x), s.CaptionSize))
	}
	return widest
}

// growPage makes the page as wide as the drawing and the heading need.
func (s *sizer) growPage() {
	// A large figure is seen from afar, so its text grows with it.
	zoom := shape.Clamp(min(s.WidestPanel(), 3*s.panelsHeight())/900, 1, 3)
	s.LegendSize = shape.Round(zoom * s.LegendSize)
	s.HeadingSize = shape.Round(zoom * s.HeadingSize)
	if s.Scene.Backdrop == graph.Grid {
		s.AxisSize = shape.Round(zoom * s.AxisSize)
	}

	width := s.AxisRoom().X + s.WidestPanel()
	if !s.HideTitle {
		width = max(width, shape.TextWidth(s.Heading(), s.HeadingSize)+1)
	}
	if !s.HideLegend {
		const narrowest = 316
		width = max(width, narrowest)
	}
	s.PageWidth = math.Ceil(width + 2*s.Margin)
}

// padding returns the room that is needed around the graph's own positions.
func (s *sizer) padding() shape.Point {
	pad := shape.Pt(s.MarkRadius(), s.MarkRadius())
	for v := range s.Graph.Vertices() {
		pad = shape.Pt(max(pad.X, s.Radii(v).X), max(pad.Y, s.Radii(v).Y))
	}
	return pad.Offset(s.RingGap+s.RowPitch/8, s.RingGap+s.RowPitch/3)
}
