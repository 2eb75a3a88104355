package analyze

import (
	"context"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Cheapest returns the cheapest route, or [graph.ErrNoStart], [ErrNoGoal], [ErrNoRoute] or [ErrOverflow].
// It takes O(m log n) time with [Gonum], and O(n+m) with [Sweep] on a topological graph.
//
// Costs may be negative. A negative cycle on the way to a goal is then a [*CycleError], and
// a graph with cycles needs the Bellman-Ford algorithm, which [Options.MaxSteps] limits.
func Cheapest(ctx context.Context, g *graph.Graph, options Options) (*graph.Route, error) {
	if g.HasNegativeCost() {
		return cheapestWithNegativeCosts(ctx, g, options)
	}
	cost, dist, err := leastCost(ctx, g, options)
	if err != nil {
		return nil, err
	}
	// No route is longer than this. Growing the path and its moves step by step would
	// add a tenth to solving a board of a million cells.
	path := make([]graph.Vertex, 0, g.Order())
	path = append(path, graph.Start)
	path, moves := extendToGoal(g, dist, path)
	return &graph.Route{Vertices: path, Moves: moves, Cost: cost}, nil
}

// LeastCost returns the cost of the route that [Cheapest] finds, with the same
// errors. It saves the time and the memory of listing that route.
func LeastCost(ctx context.Context, g *graph.Graph, options Options) (int64, error) {
	if g.HasNegativeCost() {
		route, err := cheapestWithNegativeCosts(ctx, g, options)
		if err != nil {
			return 0, err
		}
		return route.Cost, nil
	}
	cost, _, err := leastCost(ctx, g, options)
	return cost, err
}

func leastCost(ctx context.Context, g *graph.Graph, options Options) (cost int64, dist []Total, err error) {
	if err := checkEnds(g); err != nil {
		return 0, nil, err
	}
	dist, err = options.Engine.distances(ctx, g)
	if err != nil {
		return 0, nil, err
	}
	if dist[graph.Start] == unreachable {
		return 0, nil, ErrNoRoute
	}
	cost, err = dist[graph.Start].Plus(g.StartCost()).Cost()
	return cost, dist, err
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
		return extendDepthFirst(g, dist, path)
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
func extendDepthFirst(g *graph.Graph, dist []Total, path []graph.Vertex) ([]graph.Vertex, []graph.Move) {
	moves := make([]graph.Move, 0, cap(path))
	visited := setOf(g, path)
	tried := make([]int32, g.Order()) // how many of each vertex's edges have been looked at
	for v := path[len(path)-1]; !g.IsGoal(v); v = path[len(path)-1] {
		if int(tried[v]) == g.OutDegree(v) {
			if len(moves) == 0 {
				return nil, nil
			}
			path = path[:len(path)-1]
			moves = moves[:len(moves)-1]
			continue
		}
		e := g.OutEdge(v, int(tried[v]))
		tried[v]++
		if isTight(e, dist) && !visited[e.To] {
			visited[e.To] = true
			path = append(path, e.To)
			moves = append(moves, e.Move)
		}
	}
	return path, moves
}

// distances returns for each vertex its distance: the least cost from there to a
// goal, or unreachable. This is the only step in which the engines differ.
func (e Engine) distances(ctx context.Context, g *graph.Graph) ([]Total, error) {
	if e == Sweep && g.Topological() {
		return sweep(g), ctx.Err()
	}
	return distancesByGonum(ctx, g)
}

// sweep is the shortest-path algorithm for a directed acyclic graph. It takes the
// vertices in reverse topological order, so the distances of a vertex's successors
// are known when its turn comes.
func sweep(g *graph.Graph) []Total {
	dist := make([]Total, g.Order())
	for v := graph.Vertex(g.Order() - 1); v >= 0; v-- {
		if g.IsGoal(v) {
			continue
		}
		best := unreachable
		for e := range g.Out(v) {
			best = min(best, dist[e.To].Plus(e.Cost))
		}
		dist[v] = best
	}
	return dist
}
