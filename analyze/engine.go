package analyze

import (
	"context"
	"sync"

	"github.com/jumpgraph/jumpgraph/graph"
)

// An Engine is the code that searches a graph. All engines give the same answers.
type Engine uint8

const (
	// Auto is Gonum for a graph of up to 100,000 vertices, and Sweep for a larger one.
	Auto Engine = iota
	// Gonum runs gonum's breadth-first search or its Dijkstra.
	Gonum
	// Sweep works directly on the graph's rows, and is several times as fast. It finds cheapest
	// routes by one backward pass over a topological graph, and by Dijkstra's algorithm in any other.
	Sweep
)

// largestForGonum is the most vertices for which Auto chooses gonum. It covers the sizes of the three exercises.
const largestForGonum = 100_000

func (e Engine) usesGonum(g *graph.Graph) bool {
	return e == Gonum || e == Auto && g.Order() <= largestForGonum
}

// distances returns for each vertex its distance: the least cost from there to a goal, or unreachable.
func (e Engine) distances(ctx context.Context, g *graph.Graph) ([]Total, error) {
	switch {
	case e.usesGonum(g):
		return distancesByGonum(ctx, g)
	case g.Topological():
		return sweep(g), ctx.Err()
	}
	search := exactSearch{g: g}
	return search.toGoals(ctx, noTarget), ctx.Err()
}

// searchesForward reports whether one route is found from the start, and not from the
// distances. That search stops at the nearest goal, and needs no index of the incoming edges.
func (e Engine) searchesForward(g *graph.Graph) bool { return !e.usesGonum(g) && !g.Topological() }

// startDistance returns the distance of the start alone, and so can stop early.
func (e Engine) startDistance(ctx context.Context, g *graph.Graph) (Total, error) {
	switch {
	case g.Topological():
		dist, err := e.distances(ctx, g)
		if err != nil {
			return 0, err
		}
		return dist[graph.Start], nil
	case e.usesGonum(g):
		return startDistanceByGonum(ctx, g), ctx.Err()
	}
	return searchForward(ctx, g).least, ctx.Err()
}

// sweep is the shortest-path algorithm for a directed acyclic graph. It takes the
// vertices in reverse topological order, so the distances of a vertex's successors
// are known when its turn comes.
func sweep(g *graph.Graph) []Total {
	dist := make([]Total, g.Order())
	// The system takes as long to provide new memory as the sweep takes to fill it. So another core asks
	// for most of it meanwhile, which saves a fifteenth of solving a board of a million cells.
	const large = 100_000
	border := 0
	var clearing sync.WaitGroup
	if len(dist) > large {
		border = len(dist) / 3 * 2
		clearing.Go(func() { clear(dist[:border]) })
	}
	sweepPart(g, dist, border, len(dist))
	clearing.Wait()
	sweepPart(g, dist, 0, border)
	return dist
}

func sweepPart(g *graph.Graph, dist []Total, first, end int) {
	for v := graph.Vertex(end - 1); int(v) >= first; v-- {
		if g.IsGoal(v) {
			continue
		}
		best := unreachable
		for e := range g.Out(v) {
			best = min(best, dist[e.To].Plus(e.Cost))
		}
		dist[v] = best
	}
}
