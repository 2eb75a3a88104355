package graph

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
)

// A Builder makes a [Graph] row by row: add a vertex, then the edges that leave it.
//
// Every vertex but the start needs an edge from a lower one. Any search that
// numbers vertices as it finds them gives that, and so does a topological order.
// AllowUnreached lifts this rule.
type Builder struct {
	// Moves names the kinds of move. There may be 256.
	Moves []string
	// Prices holds the cost of each kind of move, and Tolls the cost of entering
	// each vertex. One of the two prices the edges of [Builder.AddMove].
	// The graph keeps Tolls, so do not change them while it is in use.
	Prices, Tolls []int64
	// StartCost is paid by every route before its first move.
	StartCost int64
	// HasGoal records that the puzzle has a goal, even if no vertex is one.
	HasGoal bool
	// Decimals is the number of decimal places of all costs; see [Graph.Decimals].
	Decimals int
	// AllowUnreached lets the graph hold vertices that the start does not reach.
	// NoStart does too, and says that vertex 0 is a vertex like any other.
	AllowUnreached, NoStart bool
	// Unchecked promises that the edges and their costs follow all the rules, so that [Builder.Graph] need
	// not look at them. That saves a sixth of solving a large board. A broken promise gives wrong answers or a panic.
	Unchecked bool
	// Name makes a vertex's name on demand. If it is nil, names are numbers.
	Name func(Vertex) string
	// Label, Alias, EdgeLabel and Position, which may be nil, serve the graph's methods of those names.
	Label     func(Vertex) string
	Alias     func(Vertex) string
	EdgeLabel func(Edge) string
	Position  func(Vertex) (Point, bool)
	// AllMoves, which may be nil, serves [Graph.OtherMoves]. It lists the moves from a vertex, or at least those that were not added.
	AllMoves func(Vertex) []Edge
	// Locate serves [Graph.Locate]. If it is nil, the places are the vertices' names.
	Locate func(place string) ([]Vertex, error)
	// Scene, which may be nil, says how to draw the puzzle.
	Scene *Scene
	// Title names a puzzle that has no scene.
	Title string

	g Graph
	// costed counts the edges that came with a cost of their own, from AddEdge.
	costed int
	// goesBack is set once an edge leads to a vertex that is already added.
	goesBack bool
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

// grow is slices.Grow without its writing of zeros to the new room. On the
// workloads of docs/performance.md that saves 10 to 20% of the sweep's time.
func grow[T any](items []T, more int) []T {
	grown := make([]T, 0, len(items)+more)
	return append(grown, items...)
}

// Size returns the number of edges added so far.
func (b *Builder) Size() int { return len(b.g.heads) }

// AddVertex adds the next vertex. The first is [Start].
func (b *Builder) AddVertex(goal bool) {
	b.g.first = append(b.g.first, int32(len(b.g.heads)))
	b.g.goal = append(b.g.goal, goal)
}

// AddEdge adds an edge from the vertex added last. Its head may be added later.
// Its cost may be negative, but not less than -(2^63-1).
func (b *Builder) AddEdge(to Vertex, move Move, cost int64) {
	b.costed++
	if cost < 0 {
		b.g.hasNegativeCost = true
	}
	b.g.costs.add(b.g.moves, move, cost)
	b.AddMove(to, move)
}

// AddNegativeLoop records that the vertex added last has a move to itself of negative cost.
// A graph has no loops, but this one is a negative cycle, which must not go unnoticed.
func (b *Builder) AddNegativeLoop() {
	b.g.hasNegativeCost = true
	b.g.negativeLoops = append(b.g.negativeLoops, Vertex(len(b.g.goal)-1))
}

// AddMove is a faster AddEdge, for a graph whose costs are all in Prices or all in Tolls.
func (b *Builder) AddMove(to Vertex, move Move) {
	b.g.heads = append(b.g.heads, to)
	b.g.moves = append(b.g.moves, move)
	if int(to) < len(b.g.goal) {
		b.goesBack = true
	}
}

// Graph checks what was added and returns it, in about O(n+m) time. It leaves the
// Builder without vertices.
func (b *Builder) Graph() (*Graph, error) {
	defer b.reset()
	g := new(b.g)
	g.first = append(g.first, int32(len(g.heads)))
	if err := cmp.Or(g.checkSize(), b.Scene.check()); err != nil {
		return nil, err
	}

	g.topological = !b.goesBack
	if !b.Unchecked {
		if err := cmp.Or(b.checkCosts(g), g.checkRows(b.AllowUnreached || b.NoStart)); err != nil {
			return nil, err
		}
	}
	if b.costed == 0 {
		g.costs = costs{prices: slices.Clone(b.Prices), tolls: b.Tolls}
	}

	g.moveNames = slices.Clone(b.Moves)
	g.startCost = b.StartCost
	g.hasNegativeCost = g.hasNegativeCost || b.StartCost < 0
	g.hasGoal = b.HasGoal || slices.Contains(g.goal, true)
	g.decimals = b.Decimals
	g.noStart = b.NoStart
	if b.AllowUnreached || b.NoStart {
		g.reached = sync.OnceValue(g.searchFromStart)
	}
	g.scene = b.Scene
	g.title = b.Title
	g.label = b.Label
	g.alias = b.Alias
	g.edgeLabel = b.EdgeLabel
	g.position = b.Position
	g.allMoves = b.AllMoves
	g.name = b.Name
	if g.name == nil {
		g.name = func(v Vertex) string { return strconv.Itoa(int(v)) }
	}
	g.locate = b.Locate
	if g.locate == nil {
		g.locate = g.locateByName()
	}
	g.incoming = sync.OnceValue(g.indexIncoming)
	return g, nil
}

func (b *Builder) reset() {
	b.g = Graph{}
	b.costed = 0
	b.goesBack = false
}

// checkCosts checks that every edge has a kind and a cost.
func (b *Builder) checkCosts(g *Graph) error {
	hasPrices := b.Tolls == nil && len(b.Prices) == len(b.Moves)
	hasTolls := b.Prices == nil && len(b.Tolls) == g.Order()
	usedAddEdge := b.costed > 0
	usedAddMove := b.costed < g.Size()
	switch {
	case g.Size() > 0 && int(slices.Max(g.moves)) >= len(b.Moves):
		return fmt.Errorf("graph: Moves does not name move %d", slices.Max(g.moves))
	case usedAddMove && (usedAddEdge || !hasPrices && !hasTolls):
		return errors.New("graph: AddMove needs a price for each move or else a toll for each vertex, and does not mix with AddEdge")
	case anyNegative(b.Prices) || anyNegative(b.Tolls):
		return errors.New("graph: a price or a toll is negative; AddEdge takes negative costs")
	case b.Decimals < 0 || b.Decimals > MaxDecimals:
		return fmt.Errorf("graph: Decimals is %d, but must be from 0 to %d", b.Decimals, MaxDecimals)
	}
	return nil
}

func anyNegative(costs []int64) bool { return len(costs) > 0 && slices.Min(costs) < 0 }
