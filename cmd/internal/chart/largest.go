package chart

import (
	"cmp"
	"io"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"github.com/jumpgraph/jumpgraph/analyze/largest"
	"github.com/jumpgraph/jumpgraph/analyze/study"
)

// WriteLargest draws the largest graphs between the proved bound and the three best of some families.
func (page Page) WriteLargest(w io.Writer, subject *study.Subject, measure largest.Measure, records []*largest.Result, families [][]study.Point) error {
	label := map[largest.Measure]string{largest.Vertices: "vertices, n", largest.Edges: "edges, m"}[measure]
	p := newPanel(page.em(), "The largest graphs: "+subject.Title, axis{label: subject.Unit, isLog: true}, axis{label: label, isLog: true})
	at := func(size int, n, m int64) plotter.XY {
		return plotter.XY{X: float64(size), Y: float64(measure.Of(n, m))}
	}
	ofPoint := func(point study.Point) plotter.XY { return at(point.Size, int64(point.N), int64(point.M)) }

	var sizes []int
	slices.SortStableFunc(families, func(a, b []study.Point) int { return cmp.Compare(ofPoint(b[len(b)-1]).Y, ofPoint(a[len(a)-1]).Y) })
	for i, family := range families[:min(len(families), 3)] {
		var line plotter.XYs
		for _, point := range family {
			line = append(line, ofPoint(point))
			sizes = append(sizes, point.Size)
		}
		p.addLine(i, "family "+family[0].Family, p.place(line))
	}

	var proved, found, bound plotter.XYs
	for _, r := range records {
		sizes = append(sizes, r.Size)
		if r.Proved {
			proved = append(proved, at(r.Size, r.N, r.M))
		} else {
			found = append(found, at(r.Size, r.N, r.M))
		}
	}
	for _, size := range sizes {
		if subject.Bounds != nil {
			n, m := subject.Bounds(size)
			bound = append(bound, at(size, n, m))
		}
	}
	p.addBound("proved bound", fromLeftToRight(p.place(bound)))
	p.addMarks("proved to be the largest", draw.CircleGlyph{}, 0.22, p.place(proved))
	p.addMarks("the largest found", draw.RingGlyph{}, 0.3, p.place(found))
	return page.write(w, p)
}
