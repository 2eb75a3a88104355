package chart

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/census"
)

// WriteCensus draws the table of a single census that has one density. Otherwise
// it draws the means, against the size or the density, whichever has more values.
func (p Page) WriteCensus(w io.Writer, censuses []*census.Census) error {
	if len(censuses) == 1 && len(censuses[0].Means) == 1 {
		return p.write(w, tablePanel(p.em(), censuses[0]))
	}
	x, curves := densityAxis, curvesByDensity(censuses)
	if sizeAxis, bySize := curvesBySize(censuses); bySize != nil && len(censuses) >= len(censuses[0].Means) {
		x, curves = sizeAxis, bySize
	}
	neverCrosses := func(c *census.Census) bool {
		return slices.ContainsFunc(c.Means, func(m census.Means) bool { return m.Crosses == 0 })
	}
	probability := axis{label: "probability", isLog: true}
	if slices.ContainsFunc(censuses, neverCrosses) {
		probability = axis{label: "probability", from: new(0.0)}
	}
	means := newPanel(p.em(), fmt.Sprintf("Exact means, with the start on 1,%d", censuses[0].StartRow), x, axis{label: "mean", from: new(0.0)})
	crosses := newPanel(p.em(), "Mario reaches the last column", x, probability)
	for i, c := range pickEvenly(curves) {
		means.addSeries(i, "n, "+c.name, c.of(func(m census.Means) float64 { return m.N }))
		crosses.addSeries(i, c.name, crosses.place(c.of(func(m census.Means) float64 { return m.Crosses })))
	}
	if len(curves) == 1 {
		means.addSeries(1, "m, "+curves[0].name, curves[0].of(func(m census.Means) float64 { return m.M }))
	}
	addBoundOnMean(means, curves)
	return p.write(w, means, crosses)
}

// A curve has the means at some places on the x axis.
type curve struct {
	name  string
	xs    []float64
	means []census.Means
}

func (c *curve) add(x float64, means census.Means) {
	c.xs = append(c.xs, x)
	c.means = append(c.means, means)
}

func (c curve) of(value func(census.Means) float64) (points plotter.XYs) {
	for i, x := range c.xs {
		points = append(points, plotter.XY{X: x, Y: value(c.means[i])})
	}
	return fromLeftToRight(points)
}

func curvesByDensity(censuses []*census.Census) (curves []curve) {
	for _, c := range censuses {
		one := curve{name: fmt.Sprintf("%d×%d", c.Width, c.Height)}
		for _, means := range c.Means {
			one.add(means.Density, means)
		}
		curves = append(curves, one)
	}
	return curves
}

// curvesBySize has the side on its axis if the worlds are square, or else the side that differs. It returns none if both differ.
func curvesBySize(censuses []*census.Census) (x axis, curves []curve) {
	all := func(holds func(*census.Census) bool) bool {
		return !slices.ContainsFunc(censuses, func(c *census.Census) bool { return !holds(c) })
	}
	var label string
	var sizeOf func(*census.Census) int
	switch first := censuses[0]; {
	case all(func(c *census.Census) bool { return c.Width == c.Height }):
		label, sizeOf = "side of the world, k", func(c *census.Census) int { return c.Width }
	case all(func(c *census.Census) bool { return c.Height == first.Height }):
		label, sizeOf = fmt.Sprintf("columns, with %d rows", first.Height), func(c *census.Census) int { return c.Width }
	case all(func(c *census.Census) bool { return c.Width == first.Width }):
		label, sizeOf = fmt.Sprintf("rows, with %d columns", first.Width), func(c *census.Census) int { return c.Height }
	default:
		return x, nil
	}
	for i, means := range censuses[0].Means {
		one := curve{name: fmt.Sprintf("density %g", means.Density)}
		for _, c := range censuses {
			one.add(float64(sizeOf(c)), c.Means[i])
		}
		curves = append(curves, one)
	}
	return axis{label: label, isWhole: true}, curves
}

// addBoundOnMean draws 1/p² where that does not squeeze the means. Curves of different densities would each need their own.
func addBoundOnMean(p *panel, curves []curve) {
	first, last := curves[0], curves[len(curves)-1]
	if first.means[0].Density != last.means[0].Density {
		return
	}
	highest := slices.MaxFunc(slices.Concat(first.means, last.means), func(a, b census.Means) int { return cmp.Compare(a.N, b.N) }).N
	bound := first.of(func(m census.Means) float64 { return 1 / (m.Density * m.Density) })
	bound = slices.DeleteFunc(bound, func(at plotter.XY) bool { return at.Y > 3*highest })
	if len(bound) > 1 {
		p.addBound("proved bound on n, 1/density²", bound)
	}
}

// tablePanel shades each (n, m) by its share of the worlds. Those differ by many powers of ten.
func tablePanel(em vg.Length, c *census.Census) *panel {
	title := fmt.Sprintf("All 2^%d worlds of %d×%d that start on 1,%d", c.Worlds.BitLen()-1, c.Width, c.Height, c.StartRow)
	p := newPanel(em, title, axis{label: "vertices, n", isWhole: true, from: new(0.0)}, axis{label: "edges, m", isWhole: true})
	cells := &shadedCells{}
	rarest := 0.0
	for _, entry := range c.Table {
		power := log10(entry.Worlds.String()) - log10(c.Worlds.String())
		cells.XYZs = append(cells.XYZs, plotter.XYZ{X: float64(entry.N), Y: float64(entry.M), Z: power})
		rarest = min(rarest, power)
	}
	cells.powersPerShade = max(math.Ceil(-rarest/float64(len(shades))), 1)
	p.Add(cells)

	p.legend.add("Share of the worlds, at least:")
	for i, shade := range slices.Backward(shades) {
		p.legend.add(fmt.Sprintf("1e-%.0f", float64(len(shades)-i)*cells.powersPerShade), swatch{shade.color})
	}
	n, m := analyze.MarioBounds(c.Width, c.Height)
	right, top := float64(n)+0.5, float64(m)+0.5
	p.addBound("proved bounds, for any start", plotter.XYs{{X: 0, Y: top}, {X: right, Y: top}, {X: right, Y: -0.5}})
	return p
}

// shadedCells are squares around some points. Z is the logarithm of a share.
type shadedCells struct {
	plotter.XYZs
	powersPerShade float64
}

// Plot implements [plot.Plotter].
func (s *shadedCells) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	for _, cell := range s.XYZs {
		rank := min(int(-cell.Z/s.powersPerShade), len(shades)-1)
		low, high := vg.Point{X: x(cell.X - 0.5), Y: y(cell.Y - 0.5)}, vg.Point{X: x(cell.X + 0.5), Y: y(cell.Y + 0.5)}
		fillBox(c, shades[len(shades)-1-rank].color, low, high)
	}
}
