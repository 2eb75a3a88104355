package analyze

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A product is the textbook's graph for "pass through a set". A walk has two legs, before and
// after it first meets the set, and the product has a copy of each vertex for each leg. Its
// routes are the walks that pass the set, which may visit a vertex once on each leg.
type product struct {
	*graph.Graph
	standsFor []vertexOnLeg
	numbers   [2][]graph.Vertex // the inverse of standsFor, for each leg
}

// The two legs.
const (
	beforeVia = iota
	afterVia
)

type vertexOnLeg struct {
	v   graph.Vertex
	leg uint8
}

const unnumbered = -1

func (p *product) number(at vertexOnLeg) graph.Vertex {
	if p.numbers[at.leg][at.v] == unnumbered {
		p.numbers[at.leg][at.v] = graph.Vertex(len(p.standsFor))
		p.standsFor = append(p.standsFor, at)
	}
	return p.numbers[at.leg][at.v]
}

func newProduct(ctx context.Context, g *graph.Graph, via []graph.Vertex) (*product, error) {
	p := &product{}
	for leg := range p.numbers {
		p.numbers[leg] = slices.Repeat([]graph.Vertex{unnumbered}, g.Order())
	}
	isVia := setOf(g, via)
	arrive := func(v graph.Vertex, leg uint8) graph.Vertex {
		if isVia[v] {
			leg = afterVia
		}
		return p.number(vertexOnLeg{v, leg})
	}
	arrive(graph.Start, beforeVia)

	// A breadth-first search, with standsFor as its queue.
	b := graph.Builder{Moves: g.Moves(), StartCost: g.StartCost(), HasGoal: g.HasGoal()}
	for next := 0; next < len(p.standsFor); next++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		at := p.standsFor[next]
		b.AddVertex(at.leg == afterVia && g.IsGoal(at.v))
		if g.IsGoal(at.v) {
			continue // A route ends on the first goal that it meets.
		}
		for e := range g.Out(at.v) {
			b.AddEdge(arrive(e.To, at.leg), e.Move, e.Cost)
		}
	}
	var err error
	p.Graph, err = b.Graph()
	return p, err
}
