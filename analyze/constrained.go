package analyze

import (
	"context"

	"github.com/jumpgraph/jumpgraph/graph"
)

// An errand is a walk to a goal in two legs, each with vertices that it must avoid.
// The second leg begins at the first vertex of via that the walk meets, or at
// once if via is empty.
type errand struct {
	from          graph.Vertex
	via           []graph.Vertex
	before, after []graph.Vertex // to avoid on the first leg, and on the second
}

// A stage is a vertex on one of an errand's legs.
type stage struct {
	v      graph.Vertex
	passed bool
}

// unfold returns a graph of stages, whose routes are the errand's walks, and the stage of each of its vertices.
func (t errand) unfold(g *graph.Graph) (*graph.Graph, []stage) {
	isVia := mark(g, t.via)
	avoided := [2][]bool{mark(g, t.before), mark(g, t.after)}
	numbers := [2][]graph.Vertex{make([]graph.Vertex, g.Order()), make([]graph.Vertex, g.Order())} // plus one
	var stages []stage
	number := func(s stage) graph.Vertex {
		known := &numbers[s.leg()][s.v]
		if *known == 0 {
			stages = append(stages, s)
			*known = graph.Vertex(len(stages))
		}
		return *known - 1
	}

	b := graph.Builder{Moves: g.Moves()}
	number(stage{t.from, len(t.via) == 0 || isVia[t.from]})
	for next := 0; next < len(stages); next++ {
		s := stages[next]
		b.AddVertex(s.passed && g.IsGoal(s.v))
		for e := range g.Out(s.v) {
			to := stage{e.To, s.passed || isVia[e.To]}
			if !g.IsGoal(s.v) && e.To != t.from && !avoided[to.leg()][e.To] {
				b.AddEdge(number(to), e.Move, e.Cost)
			}
		}
	}
	unfolded, err := b.Graph()
	if err != nil {
		panic(err) // The stages of a sound graph are sound.
	}
	return unfolded, stages
}

func (s stage) leg() int {
	if s.passed {
		return 1
	}
	return 0
}

// cheapest returns the errand's cheapest walk, or nil. It may visit a vertex once on each leg.
func (t errand) cheapest(ctx context.Context, g *graph.Graph, options Options) ([]graph.Vertex, error) {
	unfolded, stages := t.unfold(g)
	dist, err := options.Engine.distances(ctx, unfolded)
	if err != nil || dist[graph.Start] == unreachable {
		return nil, err
	}
	walk, _ := descend(unfolded, dist, []graph.Vertex{graph.Start})
	for i, v := range walk {
		walk[i] = stages[v].v
	}
	return walk, nil
}

// mark returns a set of vertices as a flag for each vertex of g.
func mark(g *graph.Graph, vertices []graph.Vertex) []bool {
	marked := make([]bool, g.Order())
	for _, v := range vertices {
		marked[v] = true
	}
	return marked
}
