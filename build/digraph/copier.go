package digraph

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/simple"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A copier makes vertices of a digraph's nodes, and numbers them as it meets them.
type copier struct {
	*numbering
	builder graph.Builder
	copied  int // how many vertices have their rows

	isGoal     []bool // by node
	simplifier simple.Simplifier
	row        []simple.Arc
}

// A numbering is what a graph keeps of its copier.
type numbering struct {
	d        *Digraph
	vertexOf []graph.Vertex // NoVertex for a node that is not in the graph
	nodeOf   []graph.Vertex
	prices   map[graph.Move]int64
	allowed  []bool // by kind of move; nil if all are
}

func (d *Digraph) newCopier(options build.Options) (c *copier, err error) {
	c = &copier{isGoal: make([]bool, d.Order())}
	c.numbering = &numbering{
		d:        d,
		vertexOf: slices.Repeat([]graph.Vertex{graph.NoVertex}, d.Order()),
		nodeOf:   make([]graph.Vertex, 0, d.Order()),
	}
	for _, place := range d.Goals {
		goal, err := d.find(place)
		if err != nil {
			return nil, fmt.Errorf("the goal: %w", err)
		}
		c.isGoal[goal] = true
	}
	c.prices, err = d.prices(options)
	if err != nil {
		return nil, err
	}
	if len(options.Without) > 0 {
		c.allowed, err = options.Allowed(d.table.Kinds)
	}
	c.simplifier.KeepMostExpensive = options.KeepMostExpensive
	c.builder = c.newBuilder()
	return c, err
}

func (n *numbering) newBuilder() graph.Builder {
	d := n.d
	b := graph.Builder{
		Moves:    d.table.Kinds,
		HasGoal:  d.table.HasGoal || len(d.Goals) > 0,
		Decimals: d.table.Decimals,
		Name:     func(v graph.Vertex) string { return d.name(n.nodeOf[v]) },
		Label:    func(v graph.Vertex) string { return d.label(n.nodeOf[v]) },
		Alias:    func(v graph.Vertex) string { return d.table.Details.Alias(n.nodeOf[v]) },
		Position: func(v graph.Vertex) (graph.Point, bool) { return d.table.Details.Position(n.nodeOf[v]) },
		Locate:   n.locate,
		EdgeLabel: func(e graph.Edge) string {
			return d.edgeLabel(graph.Edge{From: n.nodeOf[e.From], To: n.nodeOf[e.To], Move: e.Move})
		},
	}
	if !d.table.IsSimple {
		b.AllMoves = n.allMoves
	}
	b.Unchecked = true
	b.Grow(d.Order(), d.table.Arcs())
	return b
}

func (n *numbering) number(node graph.Vertex) graph.Vertex {
	if n.vertexOf[node] == graph.NoVertex {
		n.vertexOf[node] = graph.Vertex(len(n.nodeOf))
		n.nodeOf = append(n.nodeOf, node)
	}
	return n.vertexOf[node]
}

func (n *numbering) numberInFileOrder() {
	for node := range graph.Vertex(n.d.Order()) {
		n.number(node)
	}
}

func (n *numbering) locate(place string) (vertices []graph.Vertex, err error) {
	nodes, err := n.d.locate(place)
	for _, node := range nodes {
		if v := n.vertexOf[node]; v != graph.NoVertex {
			vertices = append(vertices, v)
		}
	}
	return vertices, err
}

// arcsFrom returns those of a node that the options allow, at their prices. It uses the memory of buffer.
func (n *numbering) arcsFrom(node graph.Vertex, buffer []simple.Arc) []simple.Arc {
	row := n.d.table.Out(node, buffer)
	if n.allowed != nil {
		row = slices.DeleteFunc(row, func(a simple.Arc) bool { return !n.allowed[a.Move] })
	}
	for i := 0; len(n.prices) > 0 && i < len(row); i++ {
		if price, isPriced := n.prices[row[i].Move]; isPriced {
			row[i].Cost = price
		}
	}
	return row
}

func (n *numbering) allMoves(v graph.Vertex) (moves []graph.Edge) {
	for _, a := range n.arcsFrom(n.nodeOf[v], nil) {
		moves = append(moves, graph.Edge{From: v, To: n.vertexOf[a.To], Move: a.Move, Cost: a.Cost})
	}
	return moves
}

// copyFrom copies what root reaches and is not yet copied. It is a breadth-first search, with nodeOf as its queue.
func (c *copier) copyFrom(root graph.Vertex) {
	c.number(root)
	for ; c.copied < len(c.nodeOf); c.copied++ {
		c.copyRow(c.nodeOf[c.copied])
	}
}

func (c *copier) copyRow(node graph.Vertex) {
	c.builder.AddVertex(c.isGoal[node])
	c.row = c.arcsFrom(node, c.row)
	if !c.d.table.IsSimple {
		var hasNegativeLoop bool
		c.row, hasNegativeLoop = c.simplifier.Simplify(node, c.row, c.d.Order())
		if hasNegativeLoop {
			c.builder.AddNegativeLoop()
		}
	}
	for _, a := range c.row {
		c.builder.AddEdge(c.number(a.To), a.Move, a.Cost)
	}
}
