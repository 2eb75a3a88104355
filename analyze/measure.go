package analyze

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Stats describe the size and shape of a graph.
type Stats struct {
	N, M int
	// Unreached counts the vertices that the start does not reach.
	Unreached int
	// Kinds counts the edges, indexed by [graph.Move].
	Kinds []int
	// OutDegrees[d] counts the vertices that d edges leave, and InDegrees[d] those that d enter.
	OutDegrees, InDegrees []int
	// Depth is the most moves that any vertex needs, from the start by its shortest path.
	// It is -1 in a graph without a start.
	Depth int
	// Columns has an entry for each column of the scene. Without a scene, a
	// column is the vertices at one depth, and those that are not reached are in none.
	Columns []Column
}

// A Column counts the vertices in one column, and the edges that leave them.
type Column struct {
	Number int64 // as people know it: a field's x, a stone's position, a cell's index
	N, M   int
}

// Measure returns the graph's statistics, in O(n+m) time.
func Measure(g *graph.Graph) Stats {
	s := Stats{N: g.Order(), M: g.Size(), Kinds: make([]int, len(g.Moves()))}
	inDegree := make([]int32, g.Order())
	for e := range g.Edges() {
		s.Kinds[e.Move]++
		inDegree[e.To]++
	}
	depth := depths(g)
	s.Depth = int(slices.Max(depth))

	scene := g.Scene()
	if scene == nil {
		scene = &graph.Scene{
			Width:  s.Depth + 1,
			Column: func(x int) int64 { return int64(x) },
			Place:  func(v graph.Vertex) graph.Cell { return graph.Cell{X: int(depth[v])} },
		}
	}
	s.Columns = make([]Column, scene.Width)
	for x := range s.Columns {
		s.Columns[x].Number = scene.Column(x)
	}
	for v := range g.Vertices() {
		s.OutDegrees = tally(s.OutDegrees, g.OutDegree(v))
		s.InDegrees = tally(s.InDegrees, int(inDegree[v]))
		if depth[v] < 0 {
			s.Unreached++
		}
		if x := scene.Place(v).X; x >= 0 {
			s.Columns[x].N++
			s.Columns[x].M += g.OutDegree(v)
		}
	}
	return s
}

// tally counts one more of a value, and lengthens the counts if it must.
func tally(counts []int, value int) []int {
	for len(counts) <= value {
		counts = append(counts, 0)
	}
	counts[value]++
	return counts
}

// depths returns for each vertex the fewest moves that lead to it from the start, or
// -1 if none do. It is a breadth-first search.
func depths(g *graph.Graph) []int32 {
	depth := slices.Repeat([]int32{-1}, g.Order())
	if !g.HasStart() {
		return depth
	}
	depth[graph.Start] = 0
	queue := append(make([]graph.Vertex, 0, g.Order()), graph.Start)
	for next := 0; next < len(queue); next++ {
		for e := range g.Out(queue[next]) {
			if depth[e.To] < 0 {
				depth[e.To] = depth[e.From] + 1
				queue = append(queue, e.To)
			}
		}
	}
	return depth
}
