package analyze

import (
	"cmp"
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Cheapest returns the cheapest route, or [graph.ErrNoStart], [ErrNoGoal], [ErrNoRoute] or [ErrOverflow].
// It takes O(m log n) time with [Gonum], and about O(n+m) with [Sweep].
//
// Costs may be negative. A negative cycle on the way to a goal is then a [*CycleError], and
// a graph with cycles needs the Bellman-Ford algorithm, which [Options.MaxSteps] limits.
func Cheapest(ctx context.Context, g *graph.Graph, options Options) (*graph.Route, error) {
	if g.HasNegativeCost() {
		return cheapestWithNegativeCosts(ctx, g, options)
	}
	if err := checkEnds(g); err != nil {
		return nil, err
	}
	if options.Engine.searchesForward(g) {
		return cheapestByForwardSearch(ctx, g)
	}
	dist, err := options.Engine.distances(ctx, g)
	if err != nil {
		return nil, err
	}
	cost, err := routeCost(g, dist[graph.Start])
	if err != nil {
		return nil, err
	}
	path, moves := extendToGoal(g, dist, roomyPath(g))
	return &graph.Route{Vertices: path, Moves: moves, Cost: cost}, nil
}

func cheapestByForwardSearch(ctx context.Context, g *graph.Graph) (*graph.Route, error) {
	search := searchForward(ctx, g)
	cost, err := routeCost(g, search.least)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	path, moves := extendDepthFirst(g, search.isTight, roomyPath(g))
	return &graph.Route{Vertices: path, Moves: moves, Cost: cost}, nil
}

// roomyPath returns the path that has only the start, with room for any route. Growing the
// path and its moves step by step would add a tenth to solving a board of a million cells.
func roomyPath(g *graph.Graph) []graph.Vertex {
	path := make([]graph.Vertex, 0, g.Order())
	return append(path, graph.Start)
}

// LeastCost returns the cost of the route that [Cheapest] finds, with the same
// errors. It does not list that route, and stops as soon as the cost is known.
func LeastCost(ctx context.Context, g *graph.Graph, options Options) (int64, error) {
	if g.HasNegativeCost() {
		route, err := cheapestWithNegativeCosts(ctx, g, options)
		if err != nil {
			return 0, err
		}
		return route.Cost, nil
	}
	if err := checkEnds(g); err != nil {
		return 0, err
	}
	distance, err := options.Engine.startDistance(ctx, g)
	if err != nil {
		return 0, err
	}
	return routeCost(g, distance)
}

// routeCost turns the start's distance into the cost of the cheapest route.
func routeCost(g *graph.Graph, distance Total) (int64, error) {
	if distance == unreachable {
		return 0, ErrNoRoute
	}
	return distance.Plus(g.StartCost()).Cost()
}

// isTight reports whether an edge lies on a cheapest path from its tail to a goal.
func isTight(e graph.Edge, dist []Total) bool {
	return dist[e.To].Plus(e.Cost) == dist[e.From]
}

// extendToGoal follows tight edges from the end of a path to a goal, and repeats no
// vertex. It returns the longer path and the moves that it added. If every cheapest
// way on would cross the given path, it returns nil.
func extendToGoal(g *graph.Graph, dist []Total, path []graph.Vertex) ([]graph.Vertex, []graph.Move) {
	if !g.Topological() {
		return extendDepthFirst(g, func(e graph.Edge) bool { return isTight(e, dist) }, path)
	}
	// Without cycles no vertex can come twice, so the first tight edge always works.
	// Taking the first is the tie rule.
	moves := make([]graph.Move, 0, cap(path))
	for v := path[len(path)-1]; !g.IsGoal(v); v = path[len(path)-1] {
		for e := range g.Out(v) {
			if isTight(e, dist) {
				path = append(path, e.To)
				moves = append(moves, e.Move)
				break
			}
		}
	}
	return path, moves
}

// extendDepthFirst is extendToGoal for a graph with cycles. There a tight edge can lead
// back into the path, so this is a depth-first search that backs out of dead ends.
func extendDepthFirst(g *graph.Graph, isTight func(graph.Edge) bool, path []graph.Vertex) ([]graph.Vertex, []graph.Move) {
	// A step is an edge that is still to be tried, after this many moves.
	type step struct {
		to    graph.Vertex
		move  graph.Move
		after int
	}
	var stack []step
	given := len(path)
	moves := make([]graph.Move, 0, cap(path))
	visited := setOf(g, path)
	for v := path[given-1]; !g.IsGoal(v); {
		below := len(stack)
		for e := range g.Out(v) {
			if isTight(e) {
				stack = append(stack, step{e.To, e.Move, len(moves)})
			}
		}
		slices.Reverse(stack[below:]) // The first edge comes on top, for the tie rule.
		for len(stack) > 0 && visited[stack[len(stack)-1].to] {
			stack = stack[:len(stack)-1]
		}
		if len(stack) == 0 {
			return nil, nil
		}
		next := stack[len(stack)-1]
		v = next.to
		visited[v] = true
		path = append(path[:given+next.after], v)
		moves = append(moves[:next.after], next.move)
	}
	return path, moves
}
