package analyze

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// An exactSearch is Dijkstra's algorithm on whole numbers, backwards from the goals. It does what
// gonum's cannot: distances from 2^53 on, which float64 weights would round, and quick
// searches of one graph with different vertices left out.
type exactSearch struct {
	g     *graph.Graph
	avoid []graph.Vertex

	edgesSeen int
}

// noTarget makes a search find every distance.
const noTarget graph.Vertex = -1

// toGoals returns the distances to the goals, by a search backwards from them. With a
// target it may give too much for a vertex that lies on no cheapest path from there.
func (s *exactSearch) toGoals(ctx context.Context, target graph.Vertex) []Total {
	dist := slices.Repeat([]Total{unreachable}, s.g.Order())
	avoided := setOf(s.g, s.avoid)
	var open radixHeap
	var base Total // the distance of the vertex whose edges are being followed
	relax := func(to graph.Vertex, cost int64) {
		s.edgesSeen++
		if d := base.Plus(cost); d < dist[to] && !avoided[to] {
			dist[to] = d
			open.add(to, d)
		}
	}
	for _, v := range Goals(s.g) {
		relax(v, 0)
	}
	for open.size > 0 && ctx.Err() == nil {
		v, key := open.take()
		if target != noTarget && key > dist[target] {
			break
		}
		// A vertex that was queued again, at a shorter distance, has had its turn.
		base = dist[v]
		if key != base {
			continue
		}
		for e := range s.g.In(v) {
			relax(e.From, e.Cost)
		}
	}
	return dist
}

// steps returns what the searches so far count for. Setting up is quick, but grows with the graph.
func (s *exactSearch) steps() int { return s.g.Order() + stepsPerSearchEdge*s.edgesSeen }
