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
	path := append(make([]graph.Vertex, 0, g.Order()), graph.Start)
	return newRoute(g, descend(g, dist, path), cost)
}

// descend extends a path to a goal, along edges that keep to the distances and
// through no vertex twice. It returns nil if the path itself is in the way.
//
// It is a depth-first search that tries moves in order, which is the tie rule.
// Only edges that cost nothing, or the path, can ever make it back up.
func descend(g *graph.Graph, dist []distance, path []graph.Vertex) []graph.Vertex {
	visited := mark(g, path)
	fixed := len(path)
	// resume is the edge to go on with, at the few vertices that the search has come back to.
	resume := map[graph.Vertex]int{}
	for backedUp := false; len(path) >= fixed; {
		v := path[len(path)-1]
		if g.IsGoal(v) {
			return path
		}
		i, degree := 0, g.OutDegree(v)
		if backedUp {
			i = resume[v]
		}
		for ; i < degree; i++ {
			if e := g.OutEdge(v, i); dist[e.To].plus(e.Cost) == dist[v] && !visited[e.To] {
				visited[e.To], path = true, append(path, e.To)
				break
			}
		}
		if backedUp {
			resume[v] = i
		}
		if backedUp = i == degree; backedUp {
			path = path[:len(path)-1]
		}
	}
	return nil
}

func newRoute(g *graph.Graph, path []graph.Vertex, cost distance) (*graph.Route, error) {
	if cost == tooFar {
		return nil, ErrOverflow
	}
	route := &graph.Route{Vertices: path, Moves: make([]graph.Move, len(path)-1), Cost: int64(cost)}
	for i := range route.Moves {
		e, _ := g.Edge(path[i], path[i+1])
		route.Moves[i] = e.Move
	}
	return route, nil
}
