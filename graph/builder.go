package graph

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
)

const maxMoves = math.MaxUint8 + 1

// A Builder makes a [Graph] row by row: add a vertex, then the edges that leave it.
//
// Every vertex but the start needs an edge from a lower one. Any search that
// numbers vertices as it finds them gives that, and so does a topological order.
type Builder struct {
	// Moves names the kinds of move. There may be 256.
	Moves []string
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

	g      Graph
	priced [maxMoves]bool
}

// Grow makes room for this many more vertices and edges.
func (b *Builder) Grow(vertices, edges int) {
	b.g.first = slices.Grow(b.g.first, vertices+1)
	b.g.goal = slices.Grow(b.g.goal, vertices)
	b.g.heads = slices.Grow(b.g.heads, edges)
	b.g.moves = slices.Grow(b.g.moves, edges)
}

// Size returns the number of edges added so far.
func (b *Builder) Size() int { return len(b.g.heads) }

// AddVertex adds the next vertex. The first is [Start].
func (b *Builder) AddVertex(goal bool) {
	b.g.first = append(b.g.first, int32(len(b.g.heads)))
	b.g.goal = append(b.g.goal, goal)
}

// AddEdge adds an edge from the vertex added last. Its head may be added later.
func (b *Builder) AddEdge(to Vertex, move Move, cost int64) {
	g := &b.g
	switch {
	case g.costs != nil:
		g.costs = append(g.costs, cost)
	case !b.priced[move]:
		b.priced[move], g.prices[move] = true, cost
	case cost != g.prices[move]:
		g.costs = append(g.costOfEachEdge(), cost)
	}
	g.heads = append(g.heads, to)
	g.moves = append(g.moves, move)
}

func (g *Graph) costOfEachEdge() []int64 {
	costs := make([]int64, len(g.moves), cap(g.moves))
	for i, move := range g.moves {
		costs[i] = g.prices[move]
	}
	return costs
}

// Graph checks what was added and returns it, in O(n+m) time. It leaves the
// Builder without vertices.
func (b *Builder) Graph() (*Graph, error) {
	g := new(b.g)
	b.g, b.priced = Graph{}, [maxMoves]bool{}

	g.first = append(g.first, int32(len(g.heads)))
	g.moveNames = slices.Clone(b.Moves)
	g.startCost = b.StartCost
	g.hasGoal = b.HasGoal || slices.Contains(g.goal, true)
	g.name, g.locate, g.scene = b.Name, b.Locate, b.Scene
	if g.name == nil {
		g.name = func(v Vertex) string { return strconv.Itoa(int(v)) }
	}
	if g.locate == nil {
		g.locate = g.locateByName()
	}
	g.incoming = g.indexIncoming()

	if err := g.check(); err != nil {
		return nil, fmt.Errorf("graph: %w", err)
	}
	return g, nil
}

// check holds the graph to the promises of its type, and finds out on the way
// whether it is topological.
func (g *Graph) check() error {
	switch {
	case g.Order() == 0 || g.first[0] != 0:
		return errors.New("the start vertex must be added first")
	case g.Order() >= math.MaxInt32 || g.Size() > math.MaxInt32:
		return errors.New("too many vertices or edges for 32-bit numbers")
	case g.startCost < 0:
		return errors.New("the start's cost is negative")
	}
	g.topological = true
	enteredBy := make([]Vertex, g.Order()) // the latest tail plus one, or 0
	for v := range g.Vertices() {
		if v != Start && enteredBy[v] == 0 {
			return fmt.Errorf("vertex %d has no edge from a lower vertex", v)
		}
		for e := range g.Out(v) {
			fault := ""
			switch {
			case e.To < 0 || int(e.To) >= len(enteredBy):
				fault = "leads to no vertex"
			case e.To == v:
				fault = "is a loop"
			case enteredBy[e.To] == v+1:
				fault = "was added twice"
			case e.Cost < 0:
				fault = "has a negative cost"
			case int(e.Move) >= len(g.moveNames):
				fault = "is of a kind that Moves does not name"
			}
			if fault != "" {
				return fmt.Errorf("edge %d -> %d %s", v, e.To, fault)
			}
			enteredBy[e.To] = v + 1
			if e.To < v {
				g.topological = false
			}
		}
	}
	return nil
}
