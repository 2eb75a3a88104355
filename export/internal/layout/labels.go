package layout

import (
	"iter"
	"math"
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph"
)

// clutter counts what is drawn in each small square of the page.
type clutter map[[2]int]int

const clutterGrain = 4 // points

// squares returns those that a box touches.
func squares(centre, radii Point) iter.Seq[[2]int] {
	return func(yield func([2]int) bool) {
		for x := int((centre.X - radii.X) / clutterGrain); x <= int((centre.X+radii.X)/clutterGrain); x++ {
			for y := int((centre.Y - radii.Y) / clutterGrain); y <= int((centre.Y+radii.Y)/clutterGrain); y++ {
				if !yield([2]int{x, y}) {
					return
				}
			}
		}
	}
}

func (c clutter) add(centre, radii Point, weight int) {
	for square := range squares(centre, radii) {
		c[square] += weight
	}
}

func (c clutter) under(centre, radii Point) (sum int) {
	for square := range squares(centre, radii) {
		sum += c[square]
	}
	return sum
}

// placeLabels puts each edge's cost in the clearest position beside it, if neither the
// scenery nor the legend shows that cost.
func (f *Figure) placeLabels() {
	const maxEdges, solid = 2000, 100
	if f.Scene.Backdrop != graph.Blank || f.Detail != Labelled {
		return
	}
	var edges []graph.Edge
	for e := range f.Edges() {
		edges = append(edges, e)
		if len(edges) > maxEdges {
			return
		}
	}

	taken := clutter{}
	curves := make([]bezier, len(edges))
	for v := range f.Vertices() {
		node := f.Node(v)
		taken.add(node.Centre, node.outerRadii(), solid)
	}
	for i, e := range edges {
		curves[i] = f.curve(e)
		from := curves[i][0]
		to := curves[i].at(curves[i].end())
		samples := min(math.Hypot(to.X-from.X, to.Y-from.Y)/2, 1000)
		for t := 0.0; t < samples; t++ {
			taken.add(curves[i].at(curves[i].end()*t/samples), Point{}, 1)
		}
	}

	f.labels = map[graph.Edge]Point{}
	for i, e := range edges {
		if f.prices[e.Move] != mixedPrices {
			continue
		}
		radii := pt(TextWidth(strconv.FormatInt(e.Cost, 10), nameSize)/2+1, nameSize/2)
		least := math.MaxInt
		for _, t := range []float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74} {
			for _, side := range []float64{1, -1} {
				at := curves[i].beside(t*curves[i].end(), side*(8+radii.X/2))
				// The wider box keeps the label away from other edges, to which it might seem to belong.
				wider := pt(radii.X+6, radii.Y+6)
				if cost := 4*taken.under(at, radii) + taken.under(at, wider)/4; cost < least {
					least = cost
					f.labels[e] = at
				}
			}
		}
		taken.add(f.labels[e], radii, solid)
	}
}
