package analyze

import (
	"context"
	"math"

	"github.com/jumpgraph/jumpgraph/graph"
)

// reweighted returns a graph with the same vertices and the same routes, but without negative costs.
// Every route's cost changes by the same amount, so their order and their ties stay as they are.
//
// This is Johnson's reweighting, with each vertex's distance to a goal as its potential.
// A negative cycle on the way to a goal is a [*CycleError].
func reweighted(ctx context.Context, g *graph.Graph, options Options) (*graph.Graph, error) {
	isPassed := beforeGoals(g)
	search := pathSearch{g: g, budget: newBudget(ctx, options, searchingWithNegativeCosts), backward: true}
	search.usable = func(e graph.Edge) bool { return isPassed[e.From] }
	if err := search.run(Goals(g)...); err != nil {
		return nil, err
	}
	b := graph.Builder{Moves: g.Moves(), HasGoal: g.HasGoal(), AllowUnreached: true}
	b.Grow(g.Order(), g.Size())
	for v := range g.Vertices() {
		b.AddVertex(g.IsGoal(v))
		for e := range g.Out(v) {
			if !isPassed[v] || !search.reached[e.To] {
				continue
			}
			extra, err := search.cost[e.To].plus(e.Cost).minus(search.cost[v]).cost()
			if err != nil {
				extra = math.MaxInt64
			}
			b.AddEdge(e.To, e.Move, extra)
		}
	}
	return b.Graph()
}

// beforeGoals marks the vertices that the start reaches before it enters any goal.
func beforeGoals(g *graph.Graph) []bool {
	marked := make([]bool, g.Order())
	var queue []graph.Vertex
	mark := func(v graph.Vertex) {
		if !marked[v] && !g.IsGoal(v) {
			marked[v] = true
			queue = append(queue, v)
		}
	}
	mark(graph.Start)
	for next := 0; next < len(queue); next++ {
		for e := range g.Out(queue[next]) {
			mark(e.To)
		}
	}
	return marked
}

// cheapestWithNegativeCosts is [Cheapest] for such a graph.
func cheapestWithNegativeCosts(ctx context.Context, g *graph.Graph, options Options) (*graph.Route, error) {
	if err := checkEnds(g); err != nil {
		return nil, err
	}
	shifted, err := reweighted(ctx, g, options)
	if err != nil {
		return nil, err
	}
	route, err := Cheapest(ctx, shifted, options)
	if err != nil {
		return nil, err
	}
	return routeAlong(g, route.Vertices)
}

// routeAlong returns the route that visits these vertices, with its moves and its cost in g.
func routeAlong(g *graph.Graph, vertices []graph.Vertex) (*graph.Route, error) {
	moves := make([]graph.Move, len(vertices)-1)
	total := sumOf(g.StartCost())
	for i := range moves {
		e, _ := g.Edge(vertices[i], vertices[i+1])
		moves[i] = e.Move
		total = total.plus(e.Cost)
	}
	cost, err := total.cost()
	if err != nil {
		return nil, err
	}
	return &graph.Route{Vertices: vertices, Moves: moves, Cost: cost}, nil
}
