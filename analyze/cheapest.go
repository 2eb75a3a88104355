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
	cost := dist[graph.Start].plus(g.StartCost())
	switch cost {
	case unreachable:
		return nil, ErrNoRoute
	case tooFar:
		return nil, ErrOverflow
	}
	path, moves := descend(g, dist, append(make([]graph.Vertex, 0, g.Order()), graph.Start))
	return &graph.Route{Vertices: path, Moves: moves, Cost: int64(cost)}, nil
}

// descend extends a path to a goal, along edges that keep to the distances and
// through no vertex twice, and also returns the moves that it added. The path
// comes back nil if it is in its own way.
func descend(g *graph.Graph, dist []distance, path []graph.Vertex) ([]graph.Vertex, []graph.Move) {
	moves := make([]graph.Move, 0, cap(path))
	if !g.Topological() {
		return descendAmongCycles(g, dist, path, moves)
	}
	for v := path[len(path)-1]; !g.IsGoal(v); v = path[len(path)-1] {
		for e := range g.Out(v) {
			if dist[e.To].plus(e.Cost) == dist[v] { // Taking the first such move is the tie rule.
				path = append(path, e.To)
				moves = append(moves, e.Move)
				break
			}
		}
	}
	return path, moves
}

// descendAmongCycles is a depth-first search, since the path so far, or a cycle that costs nothing, can be in the way.
func descendAmongCycles(g *graph.Graph, dist []distance, path []graph.Vertex, moves []graph.Move) ([]graph.Vertex, []graph.Move) {
	visited := mark(g, path)
	// resume keeps a vertex with very many edges from trying its first ones again and again.
	const fewEdges = 32
	resume := map[graph.Vertex]int{}
	for v := path[len(path)-1]; !g.IsGoal(v); v = path[len(path)-1] {
		i, degree := 0, g.OutDegree(v)
		if degree > fewEdges {
			i = resume[v]
		}
		for ; i < degree; i++ {
			if e := g.OutEdge(v, i); dist[e.To].plus(e.Cost) == dist[v] && !visited[e.To] {
				visited[e.To] = true
				path = append(path, e.To)
				moves = append(moves, e.Move)
				break
			}
		}
		switch {
		case i == degree && len(moves) == 0:
			return nil, nil
		case i == degree:
			path = path[:len(path)-1]
			moves = moves[:len(moves)-1]
		case degree > fewEdges:
			resume[v] = i
		}
	}
	return path, moves
}
