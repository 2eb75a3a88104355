package graph

import (
	"math"
	"strconv"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
)

// ID makes a Vertex a gonum node.
func (v Vertex) ID() int64 { return int64(v) }

// Gonum returns a view of g for gonum's algorithms. Nothing is copied. A node's ID is its
// vertex, so Vertex(node.ID()) converts it back. gonum's dot.Marshal writes the vertices' names.
//
// gonum's weights are float64, which is exact up to 2^53, and do not include
// [Graph.StartCost]. They allow for [Graph.Decimals], so a cost of 2.5 weighs 2.5.
func (g *Graph) Gonum() gonum.WeightedDirected { return view{g} }

// view implements gonum's graph interfaces on a Graph.
type view struct{ g *Graph }

func (w view) has(id int64) bool { return 0 <= id && id < int64(w.g.Order()) }

func (w view) edge(from, to int64) (Edge, bool) {
	if !w.has(from) || !w.has(to) {
		return Edge{}, false
	}
	return w.g.Edge(Vertex(from), Vertex(to))
}

func (w view) weight(e Edge) float64 { return float64(e.Cost) / math.Pow10(w.g.decimals) }

func (w view) Node(id int64) gonum.Node {
	if !w.has(id) {
		return nil
	}
	return Vertex(id)
}

func (w view) Nodes() gonum.Nodes {
	return w.newNodes(w.g.Order(), func(i int) Vertex { return Vertex(i) })
}

func (w view) From(id int64) gonum.Nodes {
	if !w.has(id) {
		return gonum.Empty
	}
	heads := w.g.heads[w.g.first[id]:w.g.first[id+1]]
	return w.newNodes(len(heads), func(i int) Vertex { return heads[i] })
}

func (w view) To(id int64) gonum.Nodes {
	if !w.has(id) {
		return gonum.Empty
	}
	arrivals := w.g.incoming().at(Vertex(id))
	return w.newNodes(len(arrivals), func(i int) Vertex { return arrivals[i].from })
}

func (w view) HasEdgeFromTo(from, to int64) bool {
	_, ok := w.edge(from, to)
	return ok
}

func (w view) HasEdgeBetween(x, y int64) bool {
	return w.HasEdgeFromTo(x, y) || w.HasEdgeFromTo(y, x)
}

func (w view) Edge(from, to int64) gonum.Edge { return w.WeightedEdge(from, to) }

func (w view) WeightedEdge(from, to int64) gonum.WeightedEdge {
	e, ok := w.edge(from, to)
	if !ok {
		return nil
	}
	return simple.WeightedEdge{F: e.From, T: e.To, W: w.weight(e)}
}

func (w view) Weight(from, to int64) (float64, bool) {
	if from == to {
		return 0, true
	}
	if e, ok := w.edge(from, to); ok {
		return w.weight(e), true
	}
	return math.Inf(1), false
}

// nodes is gonum's iterator over at(0), at(1), … at(count-1).
type nodes struct {
	g            *Graph
	at           func(int) Vertex
	count, taken int
}

func (w view) newNodes(count int, at func(int) Vertex) gonum.Nodes {
	if count == 0 {
		return gonum.Empty
	}
	return &nodes{g: w.g, at: at, count: count}
}

func (n *nodes) Len() int { return max(n.count-n.taken, 0) }
func (n *nodes) Reset()   { n.taken = 0 }

func (n *nodes) Next() bool {
	n.taken++
	return n.taken <= n.count
}

func (n *nodes) Node() gonum.Node {
	if n.taken == 0 || n.taken > n.count {
		return nil
	}
	return n.at(n.taken - 1)
}

// NodeSlice returns the nodes that remain. gonum's encoders get all their nodes from it, so these
// know their names. Its searches call Node instead, which is faster with a plain Vertex.
func (n *nodes) NodeSlice() []gonum.Node {
	rest := make([]gonum.Node, 0, n.Len())
	for n.Next() {
		rest = append(rest, namedNode{n.at(n.taken - 1), n.g})
	}
	return rest
}

// A namedNode is a vertex together with its graph.
type namedNode struct {
	Vertex
	g *Graph
}

// String makes the node print as a Vertex does.
func (n namedNode) String() string { return strconv.Itoa(int(n.Vertex)) }

// DOTID implements the Node of gonum's package encoding/dot.
func (n namedNode) DOTID() string { return n.g.Name(n.Vertex) }
