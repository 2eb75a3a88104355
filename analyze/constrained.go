package analyze

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A constrainedSearch looks for the cheapest walk from a vertex to a goal that passes
// a vertex of via. The walk has two legs, before and after it first meets via, and
// each leg has vertices that it must avoid. With no via, all of it is the second leg.
//
// The method is the textbook's for "pass through a set": search a product graph that
// has a copy of each vertex for each leg.
type constrainedSearch struct {
	from  graph.Vertex
	via   []graph.Vertex
	avoid [2][]graph.Vertex // for each leg
}

// The two legs.
const (
	beforeVia = iota
	afterVia
)

// A vertexOnLeg is a vertex of the product graph.
type vertexOnLeg struct {
	v   graph.Vertex
	leg uint8
}

// product returns the product graph, whose routes are the walks that the search
// allows, and what each of its vertices stands for.
func (s constrainedSearch) product(g *graph.Graph) (*graph.Graph, []vertexOnLeg) {
	const unnumbered = -1
	var avoided [2][]bool
	var numbers [2][]graph.Vertex
	for leg := range s.avoid {
		avoided[leg] = setOf(g, s.avoid[leg])
		numbers[leg] = slices.Repeat([]graph.Vertex{unnumbered}, g.Order())
	}
	var found []vertexOnLeg
	number := func(at vertexOnLeg) graph.Vertex {
		if numbers[at.leg][at.v] == unnumbered {
			numbers[at.leg][at.v] = graph.Vertex(len(found))
			found = append(found, at)
		}
		return numbers[at.leg][at.v]
	}

	isVia := setOf(g, s.via)
	start := vertexOnLeg{s.from, beforeVia}
	if len(s.via) == 0 || isVia[s.from] {
		start.leg = afterVia
	}
	number(start)

	// A breadth-first search, with found as its queue.
	b := graph.Builder{Moves: g.Moves()}
	for next := 0; next < len(found); next++ {
		at := found[next]
		b.AddVertex(at.leg == afterVia && g.IsGoal(at.v))
		if g.IsGoal(at.v) {
			continue // A route ends on the first goal that it meets.
		}
		for e := range g.Out(at.v) {
			to := vertexOnLeg{e.To, at.leg}
			if isVia[e.To] {
				to.leg = afterVia
			}
			if e.To != s.from && !avoided[to.leg][e.To] {
				b.AddEdge(number(to), e.Move, e.Cost)
			}
		}
	}
	product, err := b.Graph()
	if err != nil {
		panic(err) // This cannot happen: the product of a valid graph is valid.
	}
	return product, found
}

// cheapest returns the cheapest walk, or nil. It may visit a vertex once on each leg.
func (s constrainedSearch) cheapest(ctx context.Context, g *graph.Graph, options Options) ([]graph.Vertex, error) {
	product, standsFor := s.product(g)
	dist, err := options.Engine.distances(ctx, product)
	if err != nil || dist[graph.Start] == unreachable {
		return nil, err
	}
	walk, _ := extendToGoal(product, dist, []graph.Vertex{graph.Start})
	for i, v := range walk {
		walk[i] = standsFor[v].v
	}
	return walk, nil
}

// alsoAvoiding returns the search with one more vertex to avoid on a leg.
func (s constrainedSearch) alsoAvoiding(leg int, v graph.Vertex) constrainedSearch {
	s.avoid[leg] = append(slices.Clip(s.avoid[leg]), v)
	return s
}
