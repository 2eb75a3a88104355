package analyze

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Routes returns every route once, cheapest first and in the order of the tie
// rule, and makes each only when it is asked for. If an error comes, it comes
// last; a graph without a route gives nothing.
//
// After one search for the distances, a route takes O(n) time in a graph without
// cycles, and stays in memory. With cycles it may take another search for each detour that runs into itself.
func Routes(ctx context.Context, g *graph.Graph, options Options) iter.Seq2[*graph.Route, error] {
	return func(yield func(*graph.Route, error) bool) {
		dist, err := options.Engine.distances(ctx, g)
		if err != nil {
			yield(nil, err)
			return
		}
		l := lister{g: g, dist: dist}
		l.open.less = func(a, b branch) bool { return a.precedes(b.candidate, g) }
		if cost := dist[graph.Start].plus(g.StartCost()); cost != unreachable {
			l.open.add(branch{candidate: candidate{[]graph.Vertex{graph.Start}, cost}, shared: 1})
		}
		for l.open.Len() > 0 {
			found, err := l.next(ctx, options)
			if err == nil && found == nil {
				continue
			}
			var route *graph.Route
			if err == nil {
				route, err = found.route(g)
			}
			if !yield(route, err) || err != nil {
				return
			}
			l.addNextDetour(found, nil)
		}
	}
}

// A lister splits the routes not yet listed by where they first leave a listed
// one, as in Yen's and Lawler's methods. Each listed route has only its best
// remaining detour in the queue.
type lister struct {
	g    *graph.Graph
	dist []distance
	open queue[branch]
}

// A branch is the routes that begin with the first shared vertices of its path.
type branch struct {
	candidate
	shared int
	// A branch that is a detour knows the route that it leaves, and how.
	parent *branch
	detour detour
}

// A detour leaves a route at its vertex number step, by edge number edge.
type detour struct {
	cost       distance
	step, edge int
	early      bool // the edge comes before the route's own
}

// compare orders the detours of one route as their candidates are ordered.
func (d detour) compare(other detour) int {
	return cmp.Or(cmp.Compare(d.cost, other.cost), cmp.Compare(d.place(), other.place()), cmp.Compare(d.edge, other.edge))
}

// place puts the early detours first, from the start on, and then the others, from the goal back.
func (d detour) place() int {
	if d.early {
		return math.MinInt + d.step
	}
	return -d.step
}

// next completes the best branch. It returns nil if that has to wait or has no route.
func (l *lister) next(ctx context.Context, options Options) (*branch, error) {
	b := l.open.take()
	if b.parent != nil {
		l.addNextDetour(b.parent, &b.detour)
	}
	b.parent = nil
	if path, _ := descend(l.g, l.dist, slices.Clone(b.path)); path != nil {
		b.path = path
		return &b, ctx.Err()
	}

	// Every cheapest way on runs into the path, so the true cost is higher.
	last := len(b.path) - 1
	rest, err := errand{from: b.path[last], after: b.path[:last]}.cheapest(ctx, l.g, options)
	if rest != nil {
		b.candidate = newCandidate(l.g, append(b.path[:last], rest...))
		l.open.add(b)
	}
	return nil, err
}

// addNextDetour queues the best detour from a listed route that comes after the last one taken.
func (l *lister) addNextDetour(route *branch, last *detour) {
	best := detour{cost: unreachable}
	spent := distance(l.g.StartCost())
	behind := make([]bool, l.g.Order())
	for step, v := range route.path[:len(route.path)-1] {
		behind[v] = true
		early, taken := true, int64(0)
		for i := range l.g.OutDegree(v) {
			e := l.g.OutEdge(v, i)
			if e.To == route.path[step+1] {
				early, taken = false, e.Cost
				continue
			}
			d := detour{l.dist[e.To].plus(e.Cost).plus(int64(spent)), step, i, early}
			open := step+1 >= route.shared && !behind[e.To] && d.cost != unreachable
			if open && (last == nil || d.compare(*last) > 0) && d.compare(best) < 0 {
				best = d
			}
		}
		spent = spent.plus(taken)
	}
	if best.cost != unreachable {
		path := append(slices.Clip(route.path[:best.step+1]), l.g.OutEdge(route.path[best.step], best.edge).To)
		l.open.add(branch{candidate{path, best.cost}, len(path), route, best})
	}
}
