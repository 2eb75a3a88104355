package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// positions place the vertices where the graph's author put them, at some scale.
type positions struct {
	given  []Point // by vertex, from 0,0 at the bottom left of those shown
	extent Point
	near   [][2]graph.Vertex // the pairs that may be too close
	scale  float64
	pad    Point
}

func (p *positions) at(v graph.Vertex) Point {
	return pt(p.pad.X+p.scale*p.given[v].X, p.pad.Y+p.scale*p.given[v].Y)
}

func (p *positions) size() Point {
	return pt(2*p.pad.X+p.scale*p.extent.X, 2*p.pad.Y+p.scale*p.extent.Y)
}

// findPositions returns nil unless every vertex has a position of its own. Columns and
// wrapping belong to the layered layout, so asking for those means that one.
func (f *Figure) findPositions() *positions {
	g := f.Graph
	if g.Scene() != nil || f.Wrap > 0 || f.Partial() || f.Detail == Bare || g.Order() == 1 {
		return nil
	}
	p := &positions{given: make([]Point, g.Order())}
	taken := map[Point]bool{}
	for v := range g.Vertices() {
		at, placed := g.Position(v)
		if !placed || taken[at] || !(math.Abs(at.X)+math.Abs(at.Y) < math.MaxFloat32) {
			return nil
		}
		taken[at] = true
		p.given[v] = at
	}
	p.normalize()
	p.findNearPairs(g)
	if !p.partCloseOnes() {
		return nil
	}
	p.normalize()
	return p
}

func (p *positions) findNearPairs(g *graph.Graph) {
	// A close pair is near in the order by x, or else in that by y.
	const neighbours = 8
	for _, order := range []func(a, b Point) int{
		func(a, b Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) },
		func(a, b Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) },
	} {
		sorted := slices.SortedFunc(g.Vertices(), func(a, b graph.Vertex) int { return order(p.given[a], p.given[b]) })
		for i, v := range sorted {
			for _, other := range sorted[i+1 : min(i+1+neighbours, len(sorted))] {
				p.near = append(p.near, [2]graph.Vertex{v, other})
			}
		}
	}
}

// partCloseOnes moves vertices apart that are far closer than is usual in the graph, as a city and its
// suburb are. Otherwise the whole figure would have to grow until those two have room.
// It reports whether that worked.
func (p *positions) partCloseOnes() bool {
	nearest := slices.Repeat([]float64{math.Inf(1)}, len(p.given))
	for _, pair := range p.near {
		for _, v := range pair {
			nearest[v] = min(nearest[v], distance(p.given[pair[0]], p.given[pair[1]]))
		}
	}
	slices.Sort(nearest)
	least := max(nearest[len(nearest)/2]/2, 1/(3*float64(len(nearest))))
	const rounds = 10
	for range rounds {
		for _, pair := range p.near {
			a, b := &p.given[pair[0]], &p.given[pair[1]]
			if gap := distance(*a, *b); 0 < gap && gap < least {
				share := (1 - least/gap) / 2
				*a, *b = mix(*a, *b, share), mix(*b, *a, share)
			}
		}
	}
	isTooClose := func(pair [2]graph.Vertex) bool { return !(distance(p.given[pair[0]], p.given[pair[1]]) > least/10) }
	return !slices.ContainsFunc(p.near, isTooClose)
}

// normalize moves the vertices to begin at 0,0, and scales the longer side of their extent to 1.
func (p *positions) normalize() {
	low, high := p.given[0], p.given[0]
	for _, at := range p.given {
		low = pt(min(low.X, at.X), min(low.Y, at.Y))
		high = pt(max(high.X, at.X), max(high.Y, at.Y))
	}
	side := max(high.X-low.X, high.Y-low.Y)
	scaled := func(at Point) Point { return pt((at.X-low.X)/side, (at.Y-low.Y)/side) }
	for v, at := range p.given {
		p.given[v] = scaled(at)
	}
	p.extent = scaled(high)
}

// leastScale returns the scale at which any two vertices are this far apart.
func (f *Figure) leastScale(gap float64) (scale float64) {
	p := f.positions
	radii := make([]Point, f.Graph.Order())
	for v := range f.Graph.Vertices() {
		radii[v] = f.radii(v)
	}
	for _, pair := range p.near {
		a, b := p.given[pair[0]], p.given[pair[1]]
		needed := add(radii[pair[0]], radii[pair[1]])
		scale = max(scale, 1/math.Hypot((a.X-b.X)/(needed.X+gap), (a.Y-b.Y)/(needed.Y+gap)))
	}
	return scale
}

// leastScaleOfDots returns the scale at which the two closest vertices are one point apart.
func (f *Figure) leastScaleOfDots() (scale float64) {
	p := f.positions
	for _, pair := range p.near {
		scale = max(scale, 1/distance(p.given[pair[0]], p.given[pair[1]]))
	}
	return scale
}

func (f *Figure) padPositions() {
	p := f.positions
	p.pad = pt(f.markRadius(), f.markRadius())
	for v := range f.Graph.Vertices() {
		p.pad = pt(max(p.pad.X, f.radii(v).X), max(p.pad.Y, f.radii(v).Y))
	}
	p.pad = add(p.pad, pt(f.ringGap+f.rowPitch/8, f.ringGap+f.rowPitch/3))
}

// scalePositions keeps the vertices apart, unless two are so close that the page would be huge.
func (f *Figure) scalePositions() {
	const largest = 5000
	p := f.positions
	p.scale = min(f.leastScale(0.6*f.cell), largest/max(p.extent.X, p.extent.Y))
	f.padPositions()
}

// fitPositions returns the scale at which the vertices fill a width, but no more than a page's height.
func (f *Figure) fitPositions(room float64) float64 {
	p := f.positions
	f.padPositions()
	p.scale = min(max(room-2*p.pad.X, 1e-9)/p.extent.X, 1.4*f.Width/p.extent.Y)
	return p.scale
}
