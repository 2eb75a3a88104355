package analyze

import (
	"context"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Cheapest returns the cheapest route, or [ErrNoRoute] or [ErrOverflow].
// It takes O(m log n) time with [Gonum], and O(n+m) with [Sweep] on a topological graph.
func Cheapest(ctx context.Context, g *graph.Graph, options Options) (*graph.Route, error) {
	dist, err := options.Engine.distances(ctx, g)
	if err != nil {
		return nil, err
	}
	if dist[graph.Start] == unreachable {
		return nil, ErrNoRoute
	}
	cost := dist[graph.Start].plus(g.StartCost())
	return newRoute(g, descend(g, dist, []graph.Vertex{graph.Start}), cost)
}

// descend extends a path to a goal, along edges that keep to the distances and
// through no vertex twice. It returns nil if the path itself is in the way.
//
// It is a depth-first search that tries moves in order, which is the tie rule.
// Only edges that cost nothing, or the path, can ever make it back up.
func descend(g *graph.Graph, dist []distance, path []graph.Vertex) []graph.Vertex {
	visited := make([]bool, g.Order())
	for _, v := range path {
		visited[v] = true
	}
	tried := []int32{0} // for the last vertices of the path, how many of their edges
	for len(tried) > 0 {
		v, i := path[len(path)-1], &tried[len(tried)-1]
		if g.IsGoal(v) {
			return path
		}
		if int(*i) == g.OutDegree(v) {
			path, tried = path[:len(path)-1], tried[:len(tried)-1]
			continue
		}
		e := g.OutEdge(v, int(*i))
		if *i++; !visited[e.To] && dist[e.To].plus(e.Cost) == dist[v] {
			visited[e.To] = true
			path, tried = append(path, e.To), append(tried, 0)
		}
	}
	return nil
}

func newRoute(g *graph.Graph, path []graph.Vertex, cost distance) (*graph.Route, error) {
	if cost == tooFar {
		return nil, ErrOverflow
	}
	route := &graph.Route{Edges: make([]graph.Edge, len(path)-1), Cost: int64(cost)}
	for i := range route.Edges {
		route.Edges[i], _ = g.Edge(path[i], path[i+1])
	}
	return route, nil
}
