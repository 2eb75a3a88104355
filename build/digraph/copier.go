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
	prices     map[graph.Move]int64
	allowed    []bool // by kind of move; nil if all are
	simplifier simple.Simplifier
	row        []simple.Arc
}

// A numbering is what a graph keeps of its copier.
type numbering struct {
	d        *Digraph
	vertexOf []graph.Vertex // NoVertex for a node that is not in the graph
	nodeOf   []graph.Vertex
}

func (d *Digraph) newCopier(options build.Options) (c *copier, err error) {
	c = &copier{isGoal: make([]bool, d.Order())}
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
	c.numbering = &numbering{
		d:        d,
		vertexOf: slices.Repeat([]graph.Vertex{graph.NoVertex}, d.Order()),
		nodeOf:   make([]graph.Vertex, 0, d.Order()),
	}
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

// copyFrom copies what root reaches and is not yet copied. It is a breadth-first search, with nodeOf as its queue.
func (c *copier) copyFrom(root graph.Vertex) {
	c.number(root)
	for ; c.copied < len(c.nodeOf); c.copied++ {
		c.copyRow(c.nodeOf[c.copied])
	}
}

func (c *copier) copyRow(node graph.Vertex) {
	c.builder.AddVertex(c.isGoal[node])
	c.row = c.d.table.Out(node, c.row)
	if c.allowed != nil {
		c.row = slices.DeleteFunc(c.row, func(a simple.Arc) bool { return !c.allowed[a.Move] })
	}
	if len(c.prices) > 0 {
		c.reprice()
	}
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

func (c *copier) reprice() {
	for i, a := range c.row {
		if price, isPriced := c.prices[a.Move]; isPriced {
			c.row[i].Cost = price
		}
	}
}
