package analyze

import (
	"iter"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A pathSearch finds the least cost from some sources to every vertex, for costs of either sign.
// A backward search follows the edges from head to tail, and so finds the least costs to its sources.
type pathSearch struct {
	g        *graph.Graph
	budget   *budget
	backward bool
	// usable tells which edges a path may take. If it is nil, all are.
	usable func(graph.Edge) bool

	reached []bool
	cost    []sum
	// parent is the vertex from which the search came, or [graph.NoVertex] at a source.
	parent []graph.Vertex
}

// run chooses the fastest algorithm that is right for the graph.
func (s *pathSearch) run(sources ...graph.Vertex) error {
	s.reached = setOf(s.g, sources)
	s.cost = make([]sum, s.g.Order())
	s.parent = slices.Repeat([]graph.Vertex{graph.NoVertex}, s.g.Order())
	if s.g.Topological() || s.g.HasNegativeCost() {
		return s.byComponents()
	}
	return s.dijkstra(sources)
}

// relax follows the edges of v, and returns each vertex whose cost that has lowered.
func (s *pathSearch) relax(v graph.Vertex) iter.Seq[graph.Vertex] {
	return func(yield func(graph.Vertex) bool) {
		if s.backward {
			for e := range s.g.In(v) {
				if s.lower(e.From, v, e) && !yield(e.From) {
					return
				}
			}
			return
		}
		for e := range s.g.Out(v) {
			if s.lower(e.To, v, e) && !yield(e.To) {
				return
			}
		}
	}
}

// lower gives v a new cost and parent if e is a cheaper way to it, and reports whether it is.
func (s *pathSearch) lower(v, parent graph.Vertex, e graph.Edge) bool {
	through := s.cost[parent].plus(e.Cost)
	if s.reached[v] && !through.less(s.cost[v]) || !s.allows(e) {
		return false
	}
	s.reached[v], s.cost[v], s.parent[v] = true, through, parent
	return true
}

func (s *pathSearch) allows(e graph.Edge) bool { return s.usable == nil || s.usable(e) }

// dijkstra is Dijkstra's algorithm, in O(m log n) time. No cost may be negative.
func (s *pathSearch) dijkstra(sources []graph.Vertex) error {
	type entry struct {
		v   graph.Vertex
		key sum
	}
	open := priorityQueue[entry]{less: func(a, b entry) bool { return a.key.less(b.key) }}
	for _, v := range sources {
		open.add(entry{v: v})
	}
	for len(open.items) > 0 && s.budget.ctx.Err() == nil {
		next := open.take()
		if next.key != s.cost[next.v] { // It was queued again at a lower cost, and has had its turn.
			continue
		}
		for v := range s.relax(next.v) {
			open.add(entry{v, s.cost[v]})
		}
	}
	return s.budget.ctx.Err()
}
