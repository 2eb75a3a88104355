package graph

import "slices"

// Subgraph returns the part of g that is reached from start along the edges that
// keep accepts, with the goals that isGoal picks. Both functions are given g's
// vertices. The part is numbered anew, and keeps g's names, labels, places and scene.
// It keeps the StartCost too, unless g has another start. It takes O(n+m) time.
func (g *Graph) Subgraph(start Vertex, keep func(Edge) bool, isGoal func(Vertex) bool) *Graph {
	c := newCopier(g, keep, isGoal)
	c.copyFrom(start)
	return c.graph()
}

// StartingAt is like [Graph.Subgraph], but keeps all of g. The vertices that start
// reaches come first, in the same order as there.
func (g *Graph) StartingAt(start Vertex) *Graph {
	c := newCopier(g, func(Edge) bool { return true }, g.IsGoal)
	c.builder.AllowUnreached = true
	c.copyFrom(start)
	for v := range g.Vertices() {
		c.copyFrom(v)
	}
	return c.graph()
}

// Filter returns g with only the vertices and the edges that are kept. An edge is also dropped with either of
// its ends. Unlike [Graph.Subgraph], it keeps what the start no longer reaches, and keeps the vertices in their order.
//
// numbers has the new number of each vertex of g, or [NoVertex]. If the start is dropped, the
// part has none. If every vertex is dropped, the part is nil. It takes O(n+m) time.
func (g *Graph) Filter(keepVertex func(Vertex) bool, keepEdge func(Edge) bool) (part *Graph, numbers []Vertex) {
	c := newCopier(g, nil, g.IsGoal)
	c.keep = func(e Edge) bool { return c.renumbered[e.To] != NoVertex && keepEdge(e) }
	for v := range g.Vertices() {
		if keepVertex(v) {
			c.number(v)
		}
	}
	if len(c.original) == 0 {
		return nil, c.renumbered
	}
	for _, v := range c.original {
		c.copyRow(v)
	}
	c.builder.AllowUnreached = true
	c.builder.NoStart = g.noStart || c.original[Start] != Start
	return c.graph(), c.renumbered
}

// Trim returns the part of g that the start reaches, with the vertices in the same order.
// It returns nil if there is no start.
func (g *Graph) Trim() *Graph {
	part, _ := g.Filter(g.Reached, func(Edge) bool { return true })
	return part
}

// A copier copies parts of a graph, and numbers the vertices as it meets them.
type copier struct {
	g       *Graph
	keep    func(Edge) bool
	isGoal  func(Vertex) bool
	builder Builder

	renumbered []Vertex // by g's numbers
	original   []Vertex // by the new ones
}

func newCopier(g *Graph, keep func(Edge) bool, isGoal func(Vertex) bool) *copier {
	c := &copier{g: g, keep: keep, isGoal: isGoal, renumbered: slices.Repeat([]Vertex{NoVertex}, g.Order())}
	c.builder.Unchecked = true
	c.builder.Grow(g.Order(), g.Size())
	return c
}

func (c *copier) number(v Vertex) Vertex {
	if c.renumbered[v] == NoVertex {
		c.renumbered[v] = Vertex(len(c.original))
		c.original = append(c.original, v)
	}
	return c.renumbered[v]
}

// copyFrom copies what root reaches and is not yet copied. It is a breadth-first
// search, with original as its queue.
func (c *copier) copyFrom(root Vertex) {
	next := len(c.original)
	c.number(root)
	for ; next < len(c.original); next++ {
		c.copyRow(c.original[next])
	}
}

// copyRow adds a vertex of g as the next one, with the edges that leave it.
func (c *copier) copyRow(v Vertex) {
	c.builder.AddVertex(c.isGoal(v))
	if c.g.HasNegativeLoop(v) {
		c.builder.AddNegativeLoop()
	}
	for e := range c.g.Out(v) {
		if c.keep(e) {
			c.builder.AddEdge(c.number(e.To), e.Move, e.Cost)
		}
	}
}

func (c *copier) graph() *Graph {
	g, b := c.g, &c.builder
	b.Moves = g.moveNames
	b.HasGoal = g.hasGoal
	b.Decimals = g.decimals
	if c.original[Start] == Start || g.noStart {
		b.StartCost = g.startCost
	}
	b.Name = func(v Vertex) string { return g.name(c.original[v]) }
	b.Label = func(v Vertex) string { return g.Label(c.original[v]) }
	b.Alias = func(v Vertex) string { return g.Alias(c.original[v]) }
	b.EdgeLabel = func(e Edge) string { return g.EdgeLabel(e.renumber(c.original)) }
	b.Position = func(v Vertex) (Point, bool) { return g.Position(c.original[v]) }
	b.AllMoves = c.otherMoves
	b.Locate = c.locate
	if g.scene != nil {
		b.Scene = g.scene.renumber(c.original)
	}
	part, err := b.Graph()
	if err != nil {
		panic(err) // This cannot happen: a subgraph of a valid graph is valid.
	}
	return part
}

func (c *copier) otherMoves(v Vertex) (moves []Edge) {
	for _, e := range c.g.OtherMoves(c.original[v]) {
		if c.keep(e) {
			moves = append(moves, e.renumber(c.renumbered))
		}
	}
	return moves
}

func (c *copier) locate(place string) ([]Vertex, error) {
	found, err := c.g.locate(place)
	var kept []Vertex
	for _, v := range found {
		if c.renumbered[v] != NoVertex {
			kept = append(kept, c.renumbered[v])
		}
	}
	return kept, err
}

// renumber returns the scene of a graph whose vertex v is original[v] in s.
func (s *Scene) renumber(original []Vertex) *Scene {
	part := *s
	part.Place = func(v Vertex) Cell { return s.Place(original[v]) }
	if s.Slot != nil {
		part.Slot = func(v Vertex) int { return s.Slot(original[v]) }
	}
	if s.Curve != nil {
		part.Curve = func(e Edge) []Point { return s.Curve(e.renumber(original)) }
	}
	return &part
}

func (e Edge) renumber(original []Vertex) Edge {
	e.From = original[e.From]
	e.To = original[e.To]
	return e
}
