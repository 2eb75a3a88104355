// Package graph holds the one graph type that every puzzle becomes: immutable,
// directed, with a start, any number of goals and a whole cost on each edge.
//
// Vertices are numbered from 0, and edges are stored in compressed rows: one
// array for all of them, and for each vertex the place where its own begin.
// A [Builder] makes a graph, and [Graph.Gonum] hands it to gonum's algorithms.
package graph

import (
	"iter"
	"slices"
	"sync"
)

// A Vertex is a number from 0 to Order()-1.
type Vertex int32

// Start is the vertex at which every graph begins. It reaches all the others.
const Start Vertex = 0

// A Move is a kind of edge, such as a jump. It is an index into [Graph.Moves].
type Move uint8

// An Edge is one move from a vertex to another. Its cost is never negative.
type Edge struct {
	From, To Vertex
	Move     Move
	Cost     int64
}

// A Graph has no loops and no parallel edges, but it may have cycles.
// It never changes, so any number of goroutines may share it.
type Graph struct {
	// The edges of v are those from first[v] up to first[v+1].
	first []int32
	heads []Vertex
	moves []Move
	costs costs

	goal        []bool
	hasGoal     bool
	startCost   int64
	topological bool

	moveNames []string
	name      func(Vertex) string
	locate    func(string) ([]Vertex, error)
	scene     *Scene
	incoming  func() *incoming
}

// Order returns n, the number of vertices.
func (g *Graph) Order() int { return len(g.goal) }

// Size returns m, the number of edges.
func (g *Graph) Size() int { return len(g.heads) }

// StartCost returns what a route costs before its first move.
func (g *Graph) StartCost() int64 { return g.startCost }

// IsGoal reports whether a route ends at v.
func (g *Graph) IsGoal(v Vertex) bool { return g.goal[v] }

// HasGoal reports whether the puzzle has a goal, even one that is out of reach
// and so is no vertex.
func (g *Graph) HasGoal() bool { return g.hasGoal }

// Topological reports whether every edge leads to a higher number. Such a graph
// has no cycle, and one pass over its vertices answers most questions.
func (g *Graph) Topological() bool { return g.topological }

// Moves returns the names of the kinds of move, indexed by [Move].
func (g *Graph) Moves() []string { return slices.Clone(g.moveNames) }

// Vertices returns all vertices, lowest first.
func (g *Graph) Vertices() iter.Seq[Vertex] {
	return func(yield func(Vertex) bool) {
		for v := range Vertex(g.Order()) {
			if !yield(v) {
				return
			}
		}
	}
}

// Edges returns all edges, in the order of [Graph.Vertices] and then of [Graph.Out].
func (g *Graph) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for v := range g.Vertices() {
			for e := range g.Out(v) {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// Out returns the edges that leave v, in the order that breaks ties between routes.
func (g *Graph) Out(v Vertex) iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		first, end := g.first[v], g.first[v+1]
		heads := g.heads[first:end]
		moves := g.moves[first:end]
		for i, to := range heads {
			if !yield(Edge{v, to, moves[i], g.costs.at(first+int32(i), to, moves[i])}) {
				return
			}
		}
	}
}

// OutDegree returns the number of edges that leave v.
func (g *Graph) OutDegree(v Vertex) int { return int(g.first[v+1] - g.first[v]) }

// OutEdge returns edge i of [Graph.Out], for searches that pause and come back to v.
// It panics unless 0 <= i < OutDegree(v).
func (g *Graph) OutEdge(v Vertex, i int) Edge {
	if i < 0 || i >= g.OutDegree(v) {
		panic("graph: no such edge")
	}
	return g.edge(v, g.first[v]+int32(i))
}

// Edge returns the edge between two vertices, if there is one, in O(OutDegree(from)) time.
func (g *Graph) Edge(from, to Vertex) (Edge, bool) {
	if i := slices.Index(g.heads[g.first[from]:g.first[from+1]], to); i >= 0 {
		return g.edge(from, g.first[from]+int32(i)), true
	}
	return Edge{}, false
}

func (g *Graph) edge(from Vertex, i int32) Edge {
	to, move := g.heads[i], g.moves[i]
	return Edge{from, to, move, g.costs.at(i, to, move)}
}

// In returns the edges that enter v, lowest tail first.
// The first call indexes the whole graph, in O(n+m) time and space.
func (g *Graph) In(v Vertex) iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for _, a := range g.incoming().at(v) {
			if !yield(g.edge(a.from, a.edge)) {
				return
			}
		}
	}
}

// incoming holds the edges in compressed rows again, this time by head.
type incoming struct {
	first    []int32
	arrivals []arrival
}

type arrival struct {
	from Vertex
	edge int32
}

func (in *incoming) at(v Vertex) []arrival { return in.arrivals[in.first[v]:in.first[v+1]] }

// indexIncoming returns a function that sorts the edges by head when it is first called.
func (g *Graph) indexIncoming() func() *incoming {
	return sync.OnceValue(func() *incoming {
		// A counting sort. While it fills, first[v+1] is the next free place in
		// row v, and so ends as the place where row v+1 begins.
		first := make([]int32, g.Order()+2)
		for _, head := range g.heads {
			first[int(head)+2]++
		}
		for i := 2; i < len(first); i++ {
			first[i] += first[i-1]
		}
		arrivals := make([]arrival, g.Size())
		for v := range g.Vertices() {
			for i := g.first[v]; i < g.first[v+1]; i++ {
				free := &first[g.heads[i]+1]
				arrivals[*free] = arrival{v, i}
				*free++
			}
		}
		return &incoming{first, arrivals}
	})
}
