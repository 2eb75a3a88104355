package layout

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A script that draws a figure changes what is lit, and keeps the axes in view. These give it the parts for that.

// A Ruler says where on the page the columns and the rows lie, and how they are numbered.
type Ruler struct {
	// Bounds holds the left edge of each column, and then the right edge of the last.
	Bounds, Centres []float64
	Columns         []int64
	// Row 0 has its middle at FirstRow, and the number FirstRowNumber. Rows is 0 if they have no numbers.
	FirstRow, RowPitch float64
	FirstRowNumber     int64
	Rows               int
	// ColumnName and RowName may be empty. The latter stands at the height RowNameAt.
	ColumnName, RowName string
	RowNameAt           float64
}

// Ruler returns nil for a figure that has no backdrop, or is cut into several panels.
func (f *Figure) Ruler() *Ruler {
	if len(f.Panels) > 1 || f.Scene.Backdrop == graph.Blank {
		return nil
	}
	shift := f.Panels[0].shift
	r := &Ruler{FirstRow: f.strip.firstRow + shift.Y, RowPitch: f.rowPitch, FirstRowNumber: f.rowNumber(0), Rows: f.rows}
	for _, bound := range f.strip.bounds {
		r.Bounds = append(r.Bounds, bound+shift.X)
	}
	for i, centre := range f.strip.centres {
		r.Centres = append(r.Centres, centre+shift.X)
		r.Columns = append(r.Columns, f.Scene.Column(f.left+i))
	}
	if f.Scene.Backdrop == graph.Grid {
		return r
	}
	r.ColumnName, r.RowName = f.Scene.Axes[0], f.Scene.Axes[1]
	r.RowNameAt = shift.Y + f.strip.height
	if f.Scene.Backdrop == graph.Strip {
		r.Rows, r.RowNameAt = 0, shift.Y+f.boxHeight()/2
	} else if f.PuzzleOnly {
		r.Rows, r.RowName = 0, ""
	}
	return r
}

// Drawing returns two corners of the panels, without the heading and the legend. It leaves out the axes if there is a [Ruler].
func (f *Figure) Drawing() (low, high Point) {
	first, last := f.Panels[0], f.Panels[len(f.Panels)-1]
	low = add(pt(last.left, 0), last.shift)
	high = pt(low.X+f.widestPanel(), first.shift.Y+f.strip.height)
	if len(f.Panels) > 1 {
		low = add(low, pt(-f.axisWidth(), -f.axisHeight()))
	}
	return low, high
}

// NodeStyles returns the look of each thing that a vertex can be, in a solution or in a search.
func (f *Figure) NodeStyles() map[string]NodeStyle {
	styles := map[string]NodeStyle{
		"vertex":      f.nodeStyle(role{}),
		"start":       f.nodeStyle(role{start: true}),
		"goal":        f.nodeStyle(role{goal: true}),
		"on route":    f.nodeStyle(role{onRoute: true}),
		"dead end":    f.nodeStyle(role{dead: true}),
		"not reached": f.nodeStyle(role{unreached: true}),
	}
	for status := Unseen; status <= Done; status++ {
		styles[status.String()] = f.searchStyle(status, false)
	}
	return styles
}

// ShownArrow returns e as it would be drawn, even where a picture leaves it out.
func (f *Figure) ShownArrow(e graph.Edge) Arrow {
	style := f.ArrowStyle(e)
	style.Hidden = false
	return f.styledArrow(e, style)
}

// A Sample is an entry of the legend. Its shapes begin at 0,0, which is their left middle.
type Sample struct {
	Text   string
	Width  float64
	Shapes []Shape
}

// PuzzleSamples returns the entries of the legend that are not about vertices and edges, for text of this size.
func (f *Figure) PuzzleSamples(size float64) (samples []Sample) {
	entries := slices.Concat(f.trailEntries(), f.markEntries(), f.editEntries(), f.tileEntries())
	scale := size / f.legendSize
	for _, entry := range entries {
		sample := Sample{Text: entry.text, Width: entry.width * size}
		for _, shape := range entry.sample(Point{}).Flat() {
			sample.Shapes = append(sample.Shapes, shape.Scaled(scale))
		}
		samples = append(samples, sample)
	}
	return samples
}

// MoveLabel returns the legend's text for a kind of move.
func (f *Figure) MoveLabel(move graph.Move) string { return f.moveEntry(move).text }

// spreadStones gives a short river a column for every position, so that a stone can be put in the open water.
func (f *Figure) spreadStones() {
	const longest = 300
	river := f.Scene
	if river.Backdrop != graph.Bands || river.Column(river.Width-1) > longest {
		return
	}
	last := int(river.Column(river.Width - 1))
	f.stones = map[int]bool{}
	for x := range river.Width {
		f.stones[int(river.Column(x))] = true
	}
	spread := *river
	spread.Width = last + 2 + max(river.Height, 3) // Beyond the last stone is room for one more jump.
	spread.Column = func(x int) int64 { return int64(x) }
	spread.Place = func(v graph.Vertex) graph.Cell {
		cell := river.Place(v)
		return graph.Cell{X: int(river.Column(cell.X)), Y: cell.Y}
	}
	spread.Tile = func(c graph.Cell) graph.Tile {
		if c.X == last {
			return graph.Flag
		}
		return graph.Empty
	}
	f.View = f.withScene(&spread)
}
