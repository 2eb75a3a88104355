package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// positions place the vertices where the graph's author put them, at some scale.
type positions struct {
	given  []shape.Point     // by vertex, with 0,0 at the bottom left
	extent shape.Point       // the top right of the given positions
	near   [][2]graph.Vertex // the pairs that may be too close
	scale  float64           // from the given positions to points
	pad    shape.Point       // the room on each side
}

func (p *positions) at(v graph.Vertex) shape.Point {
	return p.pad.Offset(p.scale*p.given[v].X, p.scale*p.given[v].Y)
}

func (p *positions) size() shape.Point {
	return shape.Pt(2*p.pad.X+p.scale*p.extent.X, 2*p.pad.Y+p.scale*p.extent.Y)
}

// findPositions returns nil unless every vertex has a position of its own. Only the layered
// layout has columns, so it also returns nil if the view selects or wraps columns.
func findPositions(view *View) *positions {
	g := view.Graph
	if g.Scene() != nil || view.Wrap > 0 || view.Partial() || g.Order() == 1 {
		return nil
	}
	p := &positions{given: make([]shape.Point, g.Order())}
	taken := map[graph.Point]bool{}
	for v := range g.Vertices() {
		at, placed := g.Position(v)
		if !placed || taken[at] || !(math.Abs(at.X)+math.Abs(at.Y) < math.MaxFloat32) {
			return nil
		}
		taken[at] = true
		p.given[v] = shape.Point(at)
	}
	p.normalize()
	p.findNearPairs(g)
	if !p.separateCloseOnes() {
		return nil
	}
	p.normalize()
	return p
}

func (p *positions) findNearPairs(g *graph.Graph) {
	// A close pair is near in the order by x, or else in that by y.
	const neighbours = 8
	for _, order := range []func(a, b shape.Point) int{
		func(a, b shape.Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) },
		func(a, b shape.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) },
	} {
		sorted := slices.SortedFunc(g.Vertices(), func(a, b graph.Vertex) int { return order(p.given[a], p.given[b]) })
		for i, v := range sorted {
			for _, other := range sorted[i+1 : min(i+1+neighbours, len(sorted))] {
				p.near = append(p.near, [2]graph.Vertex{v, other})
			}
		}
	}
}

// separateCloseOnes moves vertices apart that are far closer than is usual in the graph, as a city and its
// suburb are. Otherwise the whole figure would have to grow until those two have room.
// It reports whether that worked.
func (p *positions) separateCloseOnes() bool {
	nearest := slices.Repeat([]float64{math.Inf(1)}, len(p.given))
	for _, pair := range p.near {
		for _, v := range pair {
			nearest[v] = min(nearest[v], p.given[pair[0]].Distance(p.given[pair[1]]))
		}
	}
	slices.Sort(nearest)
	least := max(nearest[len(nearest)/2]/2, 1/(3*float64(len(nearest))))
	const rounds = 10
	for range rounds {
		for _, pair := range p.near {
			a, b := &p.given[pair[0]], &p.given[pair[1]]
			if gap := (*a).Distance(*b); 0 < gap && gap < least {
				share := (1 - least/gap) / 2
				*a, *b = (*a).Mix(*b, share), (*b).Mix(*a, share)
			}
		}
	}
	isTooClose := func(pair [2]graph.Vertex) bool { return !(p.given[pair[0]].Distance(p.given[pair[1]]) > least/10) }
	return !slices.ContainsFunc(p.near, isTooClose)
}

// normalize moves the vertices to begin at 0,0, and scales the longer side of their extent to 1.
func (p *positions) normalize() {
	low, high := p.given[0], p.given[0]
	for _, at := range p.given {
		low = shape.Pt(min(low.X, at.X), min(low.Y, at.Y))
		high = shape.Pt(max(high.X, at.X), max(high.Y, at.Y))
	}
	side := max(high.X-low.X, high.Y-low.Y)
	scaled := func(at shape.Point) shape.Point { return shape.Pt((at.X-low.X)/side, (at.Y-low.Y)/side) }
	for v, at := range p.given {
		p.given[v] = scaled(at)
	}
	p.extent = scaled(high)
}

// leastScale returns the scale at which any two vertices are this far apart.
func (p *positions) leastScale(radiiOf func(graph.Vertex) shape.Point, gap float64) (scale float64) {
	radii := make([]shape.Point, len(p.given))
	for v := range radii {
		radii[v] = radiiOf(graph.Vertex(v))
	}
	for _, pair := range p.near {
		a, b := p.given[pair[0]], p.given[pair[1]]
		needed := radii[pair[0]].Add(radii[pair[1]])
		scale = max(scale, 1/math.Hypot((a.X-b.X)/(needed.X+gap), (a.Y-b.Y)/(needed.Y+gap)))
	}
	return scale
}

// leastScaleOfDots returns the scale at which the two closest vertices are one point apart.
func (p *positions) leastScaleOfDots() (scale float64) {
	for _, pair := range p.near {
		scale = max(scale, 1/p.given[pair[0]].Distance(p.given[pair[1]]))
	}
	return scale
}
