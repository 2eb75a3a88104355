package layout

import (
	"errors"
	"fmt"
)

// ErrTooLarge is wrapped by the error for a figure beyond the limits.
var ErrTooLarge = errors.New("the figure is too large to draw")

// Detail is how much of a figure is drawn. The larger the figure or the smaller its page, the less.
type Detail int

const (
	Labelled Detail = iota // vertices contain their names
	Dots                   // vertices are dots
	Sketch                 // no arrowheads, grid or mortar
	Bare                   // too large for a picture: positions only
)

// A detailLimit is the largest view that gets a Detail.
type detailLimit struct{ side, cells, vertices, edges int }

var detailLimits = [...]detailLimit{
	Labelled: {side: 48, cells: 48 * 48, vertices: 48 * 48, edges: 20_000},
	Dots:     {side: 420, cells: 30_000, vertices: 10_000, edges: 50_000},
	Sketch:   {side: 2_000, cells: 1_000_000, vertices: 100_000, edges: 300_000},
}

// explorerLimit is the largest view for the explorer.
var explorerLimit = detailLimit{side: 20_000, cells: 1_000_000, vertices: 20_000, edges: 100_000}

// mostDetail returns the most detail that the size of the content allows.
func (c *Content) mostDetail(vertices int) (Detail, error) {
	columns := c.Shown.Len()
	side := max(columns, c.Rows) * c.SlotsAcross
	fits := func(most detailLimit) bool {
		return side <= most.side && columns*c.Rows <= most.cells && vertices <= most.vertices && c.EdgeCount <= most.edges
	}
	limit := detailLimits[Sketch]
	if c.Medium.canZoom() {
		limit = explorerLimit
	}
	if !fits(limit) {
		return Bare, fmt.Errorf("%w: it has %d by %d cells, %d vertices and %d edges, "+
			"and the limits are %d cells a side, %d in all, %d vertices and %d edges",
			ErrTooLarge, columns, c.Rows, vertices, c.EdgeCount, limit.side, limit.cells, limit.vertices, limit.edges)
	}
	detail := Labelled
	for !c.Medium.canZoom() && !fits(detailLimits[detail]) {
		detail++
		if c.Medium == Picture && c.IsLevel() { // A level is wrapped, so only its area counts.
			side = c.Rows
		}
	}
	return detail, nil
}
