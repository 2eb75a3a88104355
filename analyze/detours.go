package analyze

import (
	"cmp"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A detour leaves a route at its vertex number step, by that vertex's edge number edge.
type detour struct {
	cost       Total // of the cheapest way to a goal by it
	step, edge int
	early      bool // the edge comes before the route's own, in the order of the moves
}

// compare orders the detours of one route as their branches are ordered.
func (d detour) compare(other detour) int {
	if d.cost != other.cost {
		return cmp.Compare(d.cost, other.cost)
	}
	return cmp.Or(cmp.Compare(d.tieRank(), other.tieRank()), cmp.Compare(d.edge, other.edge))
}

// tieRank applies the tie rule, which sorts routes as a dictionary sorts words. An early
// detour sorts before the route, and the sooner it leaves, the farther before. Any other
// sorts after the route, and the sooner it leaves, the farther after.
func (d detour) tieRank() int {
	if d.early {
		return math.MinInt + d.step
	}
	return -d.step
}

// addNextDetour queues the best detour from a listed route with these vertices, among those
// that rank after the last one taken. last is nil if none has been taken.
func (l *routeLister) addNextDetour(route *branch, path []graph.Vertex, last *detour) {
	closedFrom := l.closingSteps(path, route.hasBlindAlleys)
	best := detour{cost: unreachable}
	spent := Total(l.g.StartCost())
	for step, v := range path[:len(path)-1] {
		early := true
		var ownCost int64
		for i := range l.g.OutDegree(v) {
			e := l.g.OutEdge(v, i)
			if e.To == path[step+1] {
				early = false
				ownCost = e.Cost
				continue
			}
			if step+1 < route.shared || closedFrom != nil && int(closedFrom[e.To]) <= step {
				continue
			}
			d := detour{l.dist[e.To].Plus(e.Cost).Plus(int64(spent)), step, i, early}
			if d.cost != unreachable && d.compare(best) < 0 && (last == nil || d.compare(*last) > 0) {
				best = d
			}
		}
		spent = spent.Plus(ownCost)
	}
	if best.cost == unreachable {
		return
	}
	turned := route.turned(best.step, int32(best.edge), l.usual[path[best.step]])
	l.add(&branch{shorthand: turned, cost: best.cost, shared: turned.length, parent: route, detour: best})
}

// closingSteps returns for each vertex the step of a route from which on no detour may lead
// to it. That is its own step, if it lies on the route. With blindAlleys it also finds the
// step from which every way from the vertex to a goal would cross the route so far.
// It returns nil for a graph without cycles, where no detour can lead back.
func (l *routeLister) closingSteps(path []graph.Vertex, blindAlleys bool) []int32 {
	g := l.g
	if g.Topological() {
		return nil
	}
	const never = math.MaxInt32
	l.budget.spend(g.Order())
	own := slices.Repeat([]int32{never}, g.Order())
	for step, v := range path[:len(path)-1] {
		own[v] = int32(step)
	}
	if !blindAlleys {
		return own
	}

	// Take the route out, and put its vertices back from the end. A search backwards from
	// each finds the vertices that reach a goal only since then. In all it takes O(n+m) time.
	l.budget.spend(stepsPerScannedEdge * g.Size())
	closing := make([]int32, g.Order()) // A vertex that is never found keeps 0, and so is always closed.
	open := func(root graph.Vertex, until int32) {
		closing[root] = until
		for queue := []graph.Vertex{root}; len(queue) > 0; queue = queue[1:] {
			for e := range g.In(queue[0]) {
				if closing[e.From] == 0 && own[e.From] == never && !g.IsGoal(e.From) {
					closing[e.From] = until
					queue = append(queue, e.From)
				}
			}
		}
	}
	for v := range g.Vertices() {
		if g.IsGoal(v) {
			open(v, never)
		}
	}
	for step := len(path) - 2; step > 0; step-- {
		open(path[step], int32(step))
	}
	return closing
}
