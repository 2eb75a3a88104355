package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// layered makes a scene for a graph that has none, by a short form of Sugiyama's method.
// Columns come from longest paths, so edges point right unless they close a cycle. A
// vertex's row is near its barycentre: the mean row of its predecessors.
func layered(g *graph.Graph) *graph.Scene {
	cells := make([]graph.Cell, g.Order())
	var columns [][]graph.Vertex
	for v, x := range columnsByLongestPath(g) {
		for len(columns) <= int(x) {
			columns = append(columns, nil)
		}
		cells[v].X = int(x)
		columns[x] = append(columns[x], graph.Vertex(v))
	}

	// Rows count down from 0 here, so that earlier moves end up higher on the page.
	sum := make([]float32, g.Order())
	count := make([]int32, g.Order())
	barycentre := func(v graph.Vertex) float64 { return float64(sum[v]) / float64(max(count[v], 1)) }
	low, high := 0, 0
	for _, column := range columns {
		slices.SortStableFunc(column, func(a, b graph.Vertex) int { return cmp.Compare(barycentre(b), barycentre(a)) })
		// Put each vertex on its barycentre or the next free row below. Then move the
		// column up by as much as its vertices were pushed down on average.
		y, pushed := math.MaxInt, 0.0
		for _, v := range column {
			y = min(y-1, int(math.Round(barycentre(v))))
			cells[v].Y = y
			pushed += barycentre(v)
			pushed -= float64(y)
		}
		lift := int(math.Round(pushed/float64(len(column)) - 0.01)) // The 0.01 rounds a half down.
		for _, v := range column {
			cells[v].Y += lift
			low = min(low, cells[v].Y)
			high = max(high, cells[v].Y)
			for e := range g.Out(v) {
				if cells[e.To].X > cells[v].X {
					sum[e.To] += float32(cells[v].Y)
					count[e.To]++
				}
			}
		}
	}
	return &graph.Scene{
		Title:  "Graph",
		Width:  len(columns),
		Height: high - low + 1,
		Column: func(x int) int64 { return int64(x) },
		Place:  func(v graph.Vertex) graph.Cell { return graph.Cell{X: cells[v].X, Y: cells[v].Y - low} },
	}
}

// columnsByLongestPath is Kahn's topological sort. When a cycle stalls the sort, it
// goes on with the lowest vertex that is left, which is the nearest to the start.
func columnsByLongestPath(g *graph.Graph) []int32 {
	column := make([]int32, g.Order())
	waiting := make([]int32, g.Order())
	placed := make([]bool, g.Order())
	for e := range g.Edges() {
		waiting[e.To]++
	}
	for lowest := range g.Vertices() {
		if placed[lowest] {
			continue
		}
		placed[lowest] = true
		for ready := []graph.Vertex{lowest}; len(ready) > 0; ready = ready[1:] {
			for e := range g.Out(ready[0]) {
				if placed[e.To] {
					continue
				}
				column[e.To] = max(column[e.To], column[e.From]+1)
				waiting[e.To]--
				if waiting[e.To] == 0 {
					placed[e.To] = true
					ready = append(ready, e.To)
				}
			}
		}
	}
	return column
}
