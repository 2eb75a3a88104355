package analyze

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// MinCut returns a smallest set of edges whose removal leaves no route. Of all such sets, it is the one
// nearest to the start. It is empty if there is no route, or if the start is a goal.
//
// This is the Edmonds-Karp algorithm, with room for one path in each edge. A cut of
// c edges takes c+1 searches of O(n+m) time each, which [Options.MaxSteps] limits.
func MinCut(ctx context.Context, g *graph.Graph, options Options) ([]graph.Edge, error) {
	if !g.HasStart() {
		return nil, graph.ErrNoStart
	}
	if g.IsGoal(graph.Start) || !HasRoute(g) {
		return nil, nil
	}
	budget := newBudget(ctx, options, "finding a smallest cut")
	f := flow{g: g, senders: make([][]graph.Vertex, g.Order()), parent: make([]graph.Vertex, g.Order())}
	for goal := f.search(); goal != graph.NoVertex; goal = f.search() {
		f.augment(goal)
		budget.spend(stepsPerScannedEdge * (g.Order() + g.Size()))
		if err := budget.check(); err != nil {
			return nil, err
		}
	}
	// The last search has found the start's side of the cut.
	var cut []graph.Edge
	for e := range g.Edges() {
		if f.parent[e.From] != graph.NoVertex && f.parent[e.To] == graph.NoVertex {
			cut = append(cut, e)
		}
	}
	return cut, nil
}

// A flow is a set of paths from the start to goals, in which no two share an edge.
type flow struct {
	g *graph.Graph
	// senders has for each vertex the tails of the edges by which paths enter it.
	senders [][]graph.Vertex
	// parent is the tree of the last search.
	parent []graph.Vertex
}

// search is a breadth-first search along the edges that are free, and backwards along those that are used.
// It returns the goal that it finds, or [graph.NoVertex].
func (f *flow) search() graph.Vertex {
	for v := range f.parent {
		f.parent[v] = graph.NoVertex
	}
	f.parent[graph.Start] = graph.Start
	queue := []graph.Vertex{graph.Start}
	visit := func(v, parent graph.Vertex) {
		if f.parent[v] == graph.NoVertex {
			f.parent[v] = parent
			queue = append(queue, v)
		}
	}
	for next := 0; next < len(queue); next++ {
		v := queue[next]
		if f.g.IsGoal(v) {
			return v
		}
		for _, sender := range f.senders[v] {
			visit(sender, v)
		}
		for e := range f.g.Out(v) {
			if f.parent[e.To] == graph.NoVertex && !slices.Contains(f.senders[e.To], v) {
				visit(e.To, v)
			}
		}
	}
	return graph.NoVertex
}

// augment adds the path that the last search found. Where that goes backwards along a used edge, the edge becomes free.
func (f *flow) augment(goal graph.Vertex) {
	for v := goal; v != graph.Start; v = f.parent[v] {
		from := f.parent[v]
		if i := slices.Index(f.senders[from], v); i >= 0 {
			f.senders[from] = slices.Delete(f.senders[from], i, i+1)
		} else {
			f.senders[v] = append(f.senders[v], from)
		}
	}
}
