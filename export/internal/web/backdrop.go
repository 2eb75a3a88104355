package web

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/scenery"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A backdrop is the part of a model that is not the graph.
type backdrop struct {
	Frame     []float64     `json:"frame"`
	Scenery   []packedShape `json:"scenery"`
	Barrier   []packedShape `json:"barrier"`
	Lettering []packedShape `json:"lettering"`
	Ruler     *ruler        `json:"ruler"`
	Legend    []sample      `json:"legend"`
}

// A ruler says where the columns and the rows lie, so that a script can keep their numbers in view.
type ruler struct {
	IsGrid         bool      `json:"isGrid"`
	Bounds         []float64 `json:"bounds"`
	Centres        []float64 `json:"centres"`
	Columns        []string  `json:"columns"`
	FirstRow       float64   `json:"firstRow"`
	RowPitch       float64   `json:"rowPitch"`
	FirstRowNumber int64     `json:"firstRowNumber"`
	Rows           int       `json:"rows"` // 0 if they have no numbers
	ColumnName     string    `json:"columnName"`
	RowName        string    `json:"rowName"`
	RowNameAt      float64   `json:"rowNameAt"`
}

type sample struct {
	Text      string        `json:"text"`
	Width     float64       `json:"width"`
	Shapes    []packedShape `json:"shapes"`
	IsBarrier bool          `json:"isBarrier"`
	IsKey     bool          `json:"isKey"`
}

func newBackdrop(f *figure.Figure) backdrop {
	b := backdrop{Frame: frame(f), Ruler: newRuler(f), Legend: newLegend(f)}
	var shapes, barrier []shape.Shape
	for _, layer := range f.Backdrops() {
		shapes = slices.Grow(shapes, len(layer.Shapes))
		for _, s := range append(layer.Shapes, shape.Layer{Nodes: layer.Nodes}.Flat()...) {
			switch {
			case isBarrier(s):
				barrier = append(barrier, s)
			case b.Ruler == nil || !isOfAnAxis(s): // With a ruler, the script numbers the axes.
				shapes = append(shapes, s)
			}
		}
	}
	b.Scenery, b.Barrier, b.Lettering = packScenery(shapes), packShapes(barrier), packShapes(f.Lettering())
	return b
}

func isBarrier(s shape.Shape) bool { return s.Class == "barrier" }

func isOfAnAxis(s shape.Shape) bool {
	return s.Class == "column number" || s.Class == "row number" || s.Class == "tick"
}

// frame returns the top left and the bottom right of the panels. It leaves out the axes of a single panel, which has a ruler.
func frame(f *figure.Figure) []float64 {
	first, last := f.Panels[0], f.Panels[len(f.Panels)-1]
	low := last.Shift.Offset(last.Left, 0)
	high := shape.Pt(low.X+f.Strip.WidestPanel(), first.Shift.Y+f.Strip.Height)
	if axes := f.Strip.AxisRoom(); len(f.Panels) > 1 {
		low = low.Offset(-axes.X, -axes.Y)
	}
	return packPoints(shape.Pt(low.X, high.Y), shape.Pt(high.X, low.Y))
}

// newRuler returns nil for a figure that has no axes, or is cut into several panels.
func newRuler(f *figure.Figure) *ruler {
	s, shift := f.Strip, f.Panels[0].Shift
	if len(f.Panels) > 1 || !s.HasAxes() {
		return nil
	}
	r := &ruler{
		IsGrid: s.Scene.Backdrop == graph.Grid, Bounds: []float64{shape.Round(shift.X)},
		FirstRow: downwards(s.FirstRow + shift.Y), RowPitch: shape.Round(s.RowPitch), FirstRowNumber: s.RowNumber(0), Rows: s.Rows,
	}
	for x := s.Shown.First; x <= s.Shown.Last; x++ {
		r.Bounds = append(r.Bounds, shape.Round(s.LeftOf(x+1)+shift.X))
		r.Centres = append(r.Centres, shape.Round(s.MiddleOf(x)+shift.X))
		r.Columns = append(r.Columns, s.ColumnLabel(x))
	}
	if r.IsGrid {
		return r
	}
	r.ColumnName, r.RowName = s.Scene.Axes[0], s.Scene.Axes[1]
	r.RowNameAt = downwards(shift.Y + s.Height)
	if s.Scene.Backdrop == graph.Strip {
		r.Rows, r.RowNameAt = 0, downwards(shift.Y+s.BoxHeight()/2)
	} else if s.PuzzleOnly {
		r.Rows, r.RowName = 0, ""
	}
	return r
}

// newLegend returns the entries for the keys and the scenery, or nil if the legend is hidden. The scripts add those for the graph.
func newLegend(f *figure.Figure) []sample {
	s := f.Strip
	if s.HideLegend {
		return nil
	}
	const textSize = 13 // pixels
	legend := []sample{}
	keys := f.Styles.KeyEntries(s.LegendSize)
	for i, entry := range slices.Concat(keys, scenery.Legend(s)) {
		shapes := shape.Transform(entry.Draw(shape.Point{}).Flat(), textSize/s.LegendSize, shape.Point{})
		legend = append(legend, sample{entry.Text, shape.Round(entry.Width * textSize), packShapes(shapes), slices.ContainsFunc(shapes, isBarrier), i < len(keys)})
	}
	return legend
}
