package analyze

import (
	"context"
	"errors"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Tour stands for the routes that visit some stops in order. A stop is a set of vertices, of which any one is enough.
//
// In a graph with cycles, such a route may pass a vertex again after each stop. It still ends at the first goal that it enters.
type Tour struct {
	g *graph.Graph
	// product is the textbook's graph for this question. The stops cut a route into legs, and the
	// product has a copy of each vertex for each leg. Only those of the last leg can be goals.
	product   *graph.Graph
	standsFor []vertexOnLeg
}

type vertexOnLeg struct {
	v   graph.Vertex
	leg int32
}

// NewTour takes O(n+m) time and memory for each leg. With more than one stop, [Options.MaxSteps] limits that.
func NewTour(ctx context.Context, g *graph.Graph, stops [][]graph.Vertex, options Options) (*Tour, error) {
	if !g.HasStart() {
		return nil, graph.ErrNoStart
	}
	if err := checkVertices(g, slices.Concat(stops...)...); err != nil {
		return nil, err
	}
	const bytesPerCopy = 5
	budget := newBudget(ctx, options, "a route through so many places")
	budget.spend(stepsPerStoredByte * bytesPerCopy * max(len(stops)-1, 0) * (g.Order() + g.Size()))
	if err := budget.check(); err != nil {
		return nil, err
	}
	t := &Tour{g: g}
	return t, t.buildProduct(ctx, stops)
}

// buildProduct is a breadth-first search, with standsFor as its queue.
func (t *Tour) buildProduct(ctx context.Context, stops [][]graph.Vertex) (err error) {
	g, lastLeg := t.g, int32(len(stops))
	var endsLeg [][]bool
	for _, stop := range stops {
		endsLeg = append(endsLeg, setOf(g, stop))
	}
	numbers := slices.Repeat([]graph.Vertex{graph.NoVertex}, g.Order()*(len(stops)+1))
	arrive := func(v graph.Vertex, leg int32) graph.Vertex {
		for leg < lastLeg && endsLeg[leg][v] {
			leg++
		}
		number := &numbers[int(leg)*g.Order()+int(v)]
		if *number == graph.NoVertex {
			*number = graph.Vertex(len(t.standsFor))
			t.standsFor = append(t.standsFor, vertexOnLeg{v, leg})
		}
		return *number
	}
	arrive(graph.Start, 0)

	b := graph.Builder{Moves: g.Moves(), StartCost: g.StartCost(), HasGoal: g.HasGoal()}
	b.Name = func(v graph.Vertex) string { return g.Name(t.standsFor[v].v) }
	for next := 0; next < len(t.standsFor); next++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		at := t.standsFor[next]
		b.AddVertex(at.leg == lastLeg && g.IsGoal(at.v))
		if g.IsGoal(at.v) {
			continue
		}
		if g.HasNegativeLoop(at.v) {
			b.AddNegativeLoop()
		}
		for e := range g.Out(at.v) {
			b.AddEdge(arrive(e.To, at.leg), e.Move, e.Cost)
		}
	}
	t.product, err = b.Graph()
	return err
}

// HasRoute reports whether any route visits the stops.
func (t *Tour) HasRoute() bool { return HasRoute(t.product) }

// Cheapest is like the function [Cheapest].
func (t *Tour) Cheapest(ctx context.Context, options Options) (*graph.Route, error) {
	return t.inOriginal(Cheapest(ctx, t.product, options))
}

// Longest is like the function [Longest].
func (t *Tour) Longest(ctx context.Context) (*graph.Route, error) {
	return t.inOriginal(Longest(ctx, t.product))
}

// inOriginal turns the product's vertices in a result into those of the original graph.
func (t *Tour) inOriginal(route *graph.Route, err error) (*graph.Route, error) {
	var vertices []graph.Vertex
	if route != nil {
		vertices = route.Vertices
	}
	if cyclic, ok := errors.AsType[*CycleError](err); ok {
		vertices = cyclic.Cycle
	}
	for i, v := range vertices {
		vertices[i] = t.standsFor[v].v
	}
	return route, err
}

// Part returns the part of the graph that the routes use. That is the start alone if there are none.
func (t *Tour) Part() *graph.Graph {
	live := reachesGoal(t.product)
	kept := map[[2]graph.Vertex]bool{}
	for e := range t.product.Edges() {
		if live[e.To] {
			kept[[2]graph.Vertex{t.standsFor[e.From].v, t.standsFor[e.To].v}] = true
		}
	}
	isKept := func(e graph.Edge) bool { return kept[[2]graph.Vertex{e.From, e.To}] }
	return t.g.Subgraph(graph.Start, isKept, t.g.IsGoal)
}
