package analyze

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// byComponents takes the strongly connected components in topological order, so that the costs of entering
// one are final when its turn comes. Without cycles, each is a single vertex, and the search takes O(n+m) time.
func (s *pathSearch) byComponents() error {
	component, sorted := components(s.g)
	if s.backward {
		slices.Reverse(sorted)
	}
	solver := bellmanFord{pathSearch: s, component: component}
	for members := range eachComponent(component, sorted) {
		if err := solver.solve(members); err != nil {
			return err
		}
	}
	return s.budget.ctx.Err()
}

// bellmanFord is the Bellman-Ford algorithm with a queue, for one component at a time. It takes O(nm) time at worst.
type bellmanFord struct {
	*pathSearch
	component []int32
	// These are made for the first component that has a cycle.
	isQueued []bool
	walkOf   []int // the last walk of parentCycle that visited each vertex
	walks    int
}

func (b *bellmanFord) solve(members []graph.Vertex) error {
	if len(members) > 1 {
		if err := b.settle(members); err != nil {
			return err
		}
	} else if b.reached[members[0]] {
		for range b.relax(members[0]) {
		}
	}
	for _, v := range members {
		if b.reached[v] && b.g.HasNegativeLoop(v) && b.allows(graph.Edge{From: v, To: v}) {
			return negativeCycle(b.g, []graph.Vertex{v})
		}
	}
	return nil
}

// settle relaxes edges until no cost inside the component can be lowered.
func (b *bellmanFord) settle(members []graph.Vertex) error {
	if b.isQueued == nil {
		b.isQueued = make([]bool, b.g.Order())
		b.walkOf = make([]int, b.g.Order())
	}
	var queue []graph.Vertex
	enqueue := func(v graph.Vertex) {
		if b.reached[v] && !b.isQueued[v] && b.component[v] == b.component[members[0]] {
			b.isQueued[v] = true
			queue = append(queue, v)
		}
	}
	for _, v := range members {
		enqueue(v)
	}
	stepsPerVertex := stepsPerScannedEdge * (3 + b.g.Size()/b.g.Order())
	for taken := 1; len(queue) > 0; taken++ {
		v := queue[0]
		queue = queue[1:]
		b.isQueued[v] = false
		for lowered := range b.relax(v) {
			enqueue(lowered)
		}
		if taken%len(members) > 0 {
			continue
		}
		// Looking for a cycle takes as long as one round, so it is done once in each.
		if cycle := b.parentCycle(members); cycle != nil {
			return negativeCycle(b.g, cycle)
		}
		b.budget.spend(stepsPerVertex * len(members))
		if err := b.budget.check(); err != nil {
			return err
		}
	}
	return nil
}

// parentCycle returns a cycle among the parents of a component's vertices, or nil. Such a cycle is
// always negative, and one appears sooner or later if the component has a negative cycle that is reached.
func (b *bellmanFord) parentCycle(members []graph.Vertex) []graph.Vertex {
	firstWalk := b.walks + 1
	for _, v := range members {
		b.walks++
		for v != graph.NoVertex && b.walkOf[v] < firstWalk && b.component[v] == b.component[members[0]] {
			b.walkOf[v] = b.walks
			v = b.parent[v]
		}
		if v == graph.NoVertex || b.walkOf[v] != b.walks {
			continue
		}
		cycle := []graph.Vertex{v}
		for next := b.parent[v]; next != v; next = b.parent[next] {
			cycle = append(cycle, next)
		}
		if !b.backward {
			slices.Reverse(cycle)
		}
		return cycle
	}
	return nil
}
