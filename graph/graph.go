// Package graph holds the one graph type that every puzzle becomes: immutable,
// directed, with a start, any number of goals and an exact cost on each edge.
//
// Vertices are numbered from 0. Edges are stored in compressed sparse rows: one
// array holds them all, and a second has the index at which each vertex's edges begin.
// A [Builder] makes a graph, and [Graph.Gonum] hands it to gonum's algorithms.
package graph

import (
	"iter"
	"slices"
)

// A Vertex is a number from 0 to Order()-1.
type Vertex int32

// Start is the vertex at which a graph begins. It reaches all the others, except in a
// graph that was asked to hold more: see [Graph.Reached] and [Graph.HasStart].
const Start Vertex = 0

// A Move is a kind of edge, such as a jump. It is an index into [Graph.Moves].
type Move uint8

// An Edge is one move from a vertex to another. Its cost may be negative: see [Graph.HasNegativeCost].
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

	hasNegativeCost bool
	negativeLoops   []Vertex // sorted

	goal        []bool
	hasGoal     bool
	startCost   int64
	decimals    int
	topological bool
	noStart     bool
	reached     func() []bool // nil if the start is known to reach every vertex

	moveNames []string
	name      func(Vertex) string
	label     func(Vertex) string
	alias     func(Vertex) string
	edgeLabel func(Edge) string
	position  func(Vertex) (Point, bool)
	allMoves  func(Vertex) []Edge
	locate    func(string) ([]Vertex, error)
	scene     *Scene
	title     string
	incoming  func() *incoming
}

// Order returns n, the number of vertices.
func (g *Graph) Order() int { return len(g.goal) }

// Size returns m, the number of edges.
func (g *Graph) Size() int { return len(g.heads) }

// StartCost returns what a route costs before its first move.
func (g *Graph) StartCost() int64 { return g.startCost }

// HasNegativeCost reports whether an edge, a loop or the start costs less than 0.
func (g *Graph) HasNegativeCost() bool { return g.hasNegativeCost }

// HasNegativeLoop reports whether [Builder.AddNegativeLoop] was called for v.
func (g *Graph) HasNegativeLoop(v Vertex) bool {
	_, found := slices.BinarySearch(g.negativeLoops, v)
	return found
}

// IsGoal reports whether a route ends at v.
func (g *Graph) IsGoal(v Vertex) bool { return g.goal[v] }

// HasGoal reports whether the puzzle has a goal, even if it cannot be reached
// and is therefore not in the graph.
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
		for i, end := g.first[v], g.first[v+1]; i < end; i++ {
			to, move := g.heads[i], g.moves[i]
			if !yield(Edge{v, to, move, g.costs.at(i, to, move)}) {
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
