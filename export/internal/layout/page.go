package layout

import (
	"fmt"
	"math"
	"sort"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

// A Page has the panels of a strip, one below the other.
type Page struct {
	Width, Height float64
	Panels        []Panel

	isPartial bool    // columns are left out, so curves end at the ends of the strip
	step      float64 // the distance between the points at which Cut looks at a curve
}

// A Panel is some whole columns of a strip.
type Panel struct {
	Span
	Left, Right float64     // in the strip
	Shift       shape.Point // from the strip to the page
}

// NewPage stacks the panels between a legend and a heading of these heights.
// The page is complete even if the error says that it is too large.
func NewPage(s *Strip, legend, heading float64) (*Page, error) {
	page := &Page{Width: s.PageWidth, isPartial: s.Partial(), step: max(s.Cell, s.RowPitch) / 4}
	bottom := s.Margin + legend
	if legend > 0 {
		bottom += s.LegendSize / 2
	}
	axes := s.AxisRoom()
	for i, p := range s.panels {
		below := float64(len(s.panels) - 1 - i)
		p.Shift = shape.Pt(s.Margin+axes.X-p.Left, bottom+axes.Y+below*s.panelPitch())
		page.Panels = append(page.Panels, p)
	}
	page.Height = math.Ceil(bottom + s.panelsHeight() + heading + s.Margin)

	const largestArea = 200e6 // in square points; an image has at least as many pixels
	hasSetWidth := s.Options.Width > 0 || s.Medium == Document
	if s.Medium == Picture && page.Width*page.Height > largestArea || hasSetWidth && page.Height > LongestPage {
		return page, fmt.Errorf("%w: its page would be %.0f by %.0f in", ErrTooLarge, page.Width/72, page.Height/72)
	}
	return page, nil
}

// PanelAt returns the index of the panel that contains a point of the strip, or of the nearest.
func (page *Page) PanelAt(p shape.Point) int {
	return sort.Search(len(page.Panels)-1, func(i int) bool { return p.X < page.Panels[i].Right })
}

// OnPage returns where a point of the strip lies on the page.
func (page *Page) OnPage(p shape.Point) shape.Point { return p.Add(page.Panels[page.PanelAt(p)].Shift) }

// Cut splits a curve of the strip at the borders of the panels, and moves the pieces to the page.
func (page *Page) Cut(curve shape.Bezier) (pieces []shape.Piece) {
	const outside = -1
	panelOf := func(p shape.Point) int {
		if page.isPartial && (p.X < 0 || p.X > page.Panels[len(page.Panels)-1].Right) {
			return outside
		}
		return page.PanelAt(p)
	}
	addPiece := func(panel int, part shape.Bezier) {
		if panel == outside {
			return
		}
		moved := make(shape.Bezier, len(part))
		for i, p := range part {
			moved[i] = p.Add(page.Panels[panel].Shift)
		}
		pieces = append(pieces, shape.Piece{Panel: panel, Curve: moved})
	}
	panel := panelOf(curve[0])
	begin, previous := 0.0, 0.0
	if len(page.Panels) > 1 || page.isPartial {
		for t, p := range curve.Samples(page.step) {
			if next := panelOf(p); next != panel {
				border := curve.Crossing(previous, t, func(p shape.Point) bool { return panelOf(p) == panel })
				addPiece(panel, curve.Part(begin, border))
				panel, begin = next, border
			}
			previous = t
		}
	}
	if begin > 0 {
		curve = curve.Part(begin, curve.End())
	}
	addPiece(panel, curve)
	return pieces
}
