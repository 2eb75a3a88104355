package web

import (
	"slices"
	"strconv"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A backdrop is the part of a model that is not the graph.
type backdrop struct {
	Frame     []float64 `json:"frame"`
	Scenery   []shape   `json:"scenery"`
	Barrier   []shape   `json:"barrier"`
	Lettering []shape   `json:"lettering"`
	Ruler     *ruler    `json:"ruler"`
	Legend    []sample  `json:"legend"`
}

type ruler struct {
	IsGrid         bool      `json:"isGrid"`
	Bounds         []float64 `json:"bounds"`
	Centres        []float64 `json:"centres"`
	Columns        []string  `json:"columns"`
	FirstRow       float64   `json:"firstRow"`
	RowPitch       float64   `json:"rowPitch"`
	FirstRowNumber int64     `json:"firstRowNumber"`
	Rows           int       `json:"rows"`
	ColumnName     string    `json:"columnName"`
	RowName        string    `json:"rowName"`
	RowNameAt      float64   `json:"rowNameAt"`
}

type sample struct {
	Text      string  `json:"text"`
	Width     float64 `json:"width"`
	Shapes    []shape `json:"shapes"`
	IsBarrier bool    `json:"isBarrier"`
}

func newBackdrop(f *layout.Figure) backdrop {
	low, high := f.Drawing()
	b := backdrop{
		Frame:  packPoints(layout.Point{X: low.X, Y: high.Y}, layout.Point{X: high.X, Y: low.Y}),
		Ruler:  newRuler(f),
		Legend: newLegend(f),
	}
	var scenery, barrier []layout.Shape
	for _, panel := range f.Panels {
		layer := f.Backdrop(panel)
		scenery = slices.Grow(scenery, len(layer.Shapes))
		for _, s := range append(layer.Shapes, layout.Layer{Nodes: layer.Nodes}.Flat()...) {
			switch {
			case isBarrier(s):
				barrier = append(barrier, s)
			case b.Ruler == nil || !isOfAnAxis(s): // With a ruler, the script numbers the axes.
				scenery = append(scenery, s)
			}
		}
	}
	b.Scenery, b.Barrier, b.Lettering = packScenery(scenery), packShapes(barrier), packShapes(f.AllLettering())
	return b
}

func isBarrier(s layout.Shape) bool { return s.Class == "barrier" }

func isOfAnAxis(s layout.Shape) bool {
	return s.Class == "column number" || s.Class == "row number" || s.Class == "tick"
}

func newRuler(f *layout.Figure) *ruler {
	r := f.Ruler()
	if r == nil || f.HideAxes {
		return nil
	}
	packed := &ruler{
		IsGrid: f.Scene.Backdrop == graph.Grid,
		Bounds: rounded(r.Bounds), Centres: rounded(r.Centres),
		FirstRow: downwards(r.FirstRow), RowPitch: layout.Round(r.RowPitch), FirstRowNumber: r.FirstRowNumber, Rows: r.Rows,
		ColumnName: r.ColumnName, RowName: r.RowName, RowNameAt: downwards(r.RowNameAt),
	}
	for _, number := range r.Columns {
		packed.Columns = append(packed.Columns, strconv.FormatInt(number, 10))
	}
	return packed
}

// newLegend returns nil if it is hidden.
func newLegend(f *layout.Figure) []sample {
	if f.HideLegend {
		return nil
	}
	const textSize = 13 // pixels
	legend := []sample{}
	for _, s := range f.PuzzleSamples(textSize) {
		legend = append(legend, sample{s.Text, layout.Round(s.Width), packShapes(s.Shapes), slices.ContainsFunc(s.Shapes, isBarrier)})
	}
	return legend
}
