package graph

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
)

// A Builder makes a [Graph] row by row: add a vertex, then the edges that leave it.
//
// Every vertex but the start needs an edge from a lower one. Any search that
// numbers vertices as it finds them gives that, and so does a topological order.
type Builder struct {
	// Moves names the kinds of move. There may be 256.
	Moves []string
	// Prices holds the cost of each kind of move, and Tolls the cost of entering
	// each vertex. One of the two prices the edges of [Builder.AddMove].
	Prices, Tolls []int64
	// StartCost is paid by every route before its first move.
	StartCost int64
	// HasGoal records that the puzzle has a goal, even if no vertex is one.
	HasGoal bool
	// Name makes a vertex's name on demand. If it is nil, names are numbers.
	Name func(Vertex) string
	// Locate serves [Graph.Locate]. If it is nil, the places are the vertices' names.
	Locate func(place string) ([]Vertex, error)
	// Scene, which may be nil, says how to draw the puzzle.
	Scene *Scene

	g Graph
	// AddEdge counts its edges, and notes if one has a negative cost.
	withCost int
	negative bool
}

// Grow makes room for this many more vertices and edges. Asking for too much
// costs little, since the system provides memory only when it is written to.
func (b *Builder) Grow(vertices, edges int) {
	g := &b.g
	g.first = grow(g.first, vertices+1)
	g.goal = grow(g.goal, vertices)
	g.heads = grow(g.heads, edges)
	g.moves = grow(g.moves, edges)
}

// grow differs from slices.Grow in not writing zeros to the new room.
func grow[T any](items []T, more int) []T { return append(make([]T, 0, len(items)+more), items...) }

// Size returns the number of edges added so far.
func (b *Builder) Size() int { return len(b.g.heads) }

// AddVertex adds the next vertex. The first is [Start].
func (b *Builder) AddVertex(goal bool) {
	b.g.first = append(b.g.first, int32(len(b.g.heads)))
	b.g.goal = append(b.g.goal, goal)
}

// AddEdge adds an edge from the vertex added last. Its head may be added later.
func (b *Builder) AddEdge(to Vertex, move Move, cost int64) {
	b.withCost = b.withCost + 1
	b.negative = b.negative || cost < 0
	b.g.costs.add(b.g.moves, move, cost)
	b.AddMove(to, move)
}

// AddMove is a faster AddEdge, for a graph whose costs are all in Prices or all in Tolls.
func (b *Builder) AddMove(to Vertex, move Move) {
	b.g.heads = append(b.g.heads, to)
	b.g.moves = append(b.g.moves, move)
}

// Graph checks what was added and returns it, in about O(n+m) time. It leaves the
// Builder without vertices.
func (b *Builder) Graph() (*Graph, error) {
	g := new(b.g)
	withCost := b.withCost
	negative := b.negative
	b.g = Graph{}
	b.withCost = 0
	b.negative = false
	g.first = append(g.first, int32(len(g.heads)))
	if g.Order() == 0 || g.first[0] != 0 {
		return nil, errors.New("graph: the start vertex must be added first")
	}
	if g.Order() >= math.MaxInt32 || g.Size() > math.MaxInt32 {
		return nil, errors.New("graph: too many vertices or edges for 32-bit numbers")
	}

	if s := b.Scene; s != nil && (s.Width < 1 || s.Place == nil || s.Column == nil || s.Backdrop == Strip && s.Caption == nil) {
		return nil, errors.New("graph: a scene needs Width, Place and Column, and a Strip needs Caption")
	}

	// The rows and the costs have nothing in common, so each gets a core.
	rowsErr := make(chan error, 1)
	go func() { rowsErr <- g.checkRows() }()
	if err := cmp.Or(b.settleCosts(g, withCost, negative), <-rowsErr); err != nil {
		return nil, err
	}

	g.moveNames = slices.Clone(b.Moves)
	g.startCost = b.StartCost
	g.hasGoal = b.HasGoal || slices.Contains(g.goal, true)
	g.name = b.Name
	g.locate = b.Locate
	g.scene = b.Scene
	if g.name == nil {
		g.name = func(v Vertex) string { return strconv.Itoa(int(v)) }
	}
	if g.locate == nil {
		g.locate = g.locateByName()
	}
	g.incoming = g.indexIncoming()

	return g, nil
}

func (b *Builder) settleCosts(g *Graph, withCost int, negative bool) error {
	byMove := b.Tolls == nil && len(b.Prices) == len(b.Moves)
	byHead := b.Prices == nil && len(b.Tolls) == g.Order()
	switch {
	case g.Size() > 0 && int(slices.Max(g.moves)) >= len(b.Moves):
		return fmt.Errorf("graph: Moves does not name move %d", slices.Max(g.moves))
	case withCost < g.Size() && (withCost > 0 || !byMove && !byHead):
		return errors.New("graph: AddMove needs a price for each move or else a toll for each vertex, and does not mix with AddEdge")
	case negative || b.StartCost < 0 || anyNegative(b.Prices) || anyNegative(b.Tolls):
		return errors.New("graph: a cost is negative")
	case withCost == 0:
		g.costs = tabledCosts(b.Prices, b.Tolls)
	}
	return nil
}

func anyNegative(costs []int64) bool { return len(costs) > 0 && slices.Min(costs) < 0 }

// checkRows holds the edges to the promises of the type, and finds out on the way
// whether the graph is topological.
func (g *Graph) checkRows() error {
	g.topological = true
	// enteredBy is 0 until an edge enters a vertex. Then it is a hash of the latest
	// tail, which rules out nearly all parallel edges with one byte for each vertex.
	enteredBy := make([]uint8, g.Order())
	for v := range Vertex(g.Order()) {
		if v != Start && enteredBy[v] == 0 {
			return fmt.Errorf("graph: vertex %d has no edge from a lower vertex", v)
		}
		row := g.heads[g.first[v]:g.first[v+1]]
		hash := uint8(v) | 0x80
		const short = 32
		if len(row) > short && len(slices.Compact(slices.Sorted(slices.Values(row)))) < len(row) {
			return fmt.Errorf("graph: an edge from %d was added twice", v)
		}
		for i, to := range row {
			switch {
			case uint(to) >= uint(len(enteredBy)):
				return fmt.Errorf("graph: edge %d -> %d leads to no vertex", v, to)
			case enteredBy[to] == hash && i <= short && slices.Contains(row[:i], to):
				return fmt.Errorf("graph: edge %d -> %d was added twice", v, to)
			case to == v:
				return fmt.Errorf("graph: edge %d -> %d is a loop", v, to)
			case to < v:
				g.topological = false
			}
			enteredBy[to] = hash
		}
	}
	return nil
}
