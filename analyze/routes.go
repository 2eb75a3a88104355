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
// cycles, and stays in memory. With cycles, each detour that would cross its own
// beginning takes another search.
func Routes(ctx context.Context, g *graph.Graph, options Options) iter.Seq2[*graph.Route, error] {
	return func(yield func(*graph.Route, error) bool) {
		lister, err := newRouteLister(ctx, g, options)
		if err != nil {
			yield(nil, err)
			return
		}
		for lister.open.Len() > 0 {
			found, err := lister.next(ctx)
			if err != nil {
				yield(nil, err)
				return
			}
			if found == nil {
				continue
			}
			route, err := found.route(g)
			if !yield(route, err) || err != nil {
				return
			}
			lister.addNextDetour(found, nil)
		}
	}
}

// A routeLister is Yen's algorithm for the k shortest simple paths, with Lawler's
// partition: the routes not yet listed are split by where they first leave a listed
// one. Each listed route has only its best remaining detour in the queue.
type routeLister struct {
	g       *graph.Graph
	options Options
	dist    []Total
	open    priorityQueue[branch]
}

// A branch is the set of routes that begin with path[:shared].
type branch struct {
	candidate
	shared int
	// parent is the listed route from which the branch turns off, by this detour. It
	// is nil for the first branch, and once the parent's next detour has been queued.
	parent *branch
	detour detour
}

func newRouteLister(ctx context.Context, g *graph.Graph, options Options) (*routeLister, error) {
	dist, err := options.Engine.distances(ctx, g)
	if err != nil {
		return nil, err
	}
	l := &routeLister{g: g, options: options, dist: dist}
	l.open.less = func(a, b branch) bool { return a.precedes(b.candidate, g) }
	if cost := dist[graph.Start].Plus(g.StartCost()); cost != unreachable {
		l.open.add(branch{candidate: candidate{[]graph.Vertex{graph.Start}, cost}, shared: 1})
	}
	return l, nil
}

// next takes the best branch and returns it with its path completed. It returns nil
// if the branch has no route, or turns out to cost more and goes back into the queue.
func (l *routeLister) next(ctx context.Context) (*branch, error) {
	b := l.open.take()
	if b.parent != nil {
		l.addNextDetour(b.parent, &b.detour)
	}
	b.parent = nil
	if path, _ := extendToGoal(l.g, l.dist, slices.Clone(b.path)); path != nil {
		b.path = path
		return &b, ctx.Err()
	}

	// Every cheapest way on crosses the path so far. Search again, avoiding that path.
	last := len(b.path) - 1
	search := constrainedSearch{from: b.path[last]}
	search.avoid[afterVia] = b.path[:last]
	rest, err := search.cheapest(ctx, l.g, l.options)
	if rest != nil {
		b.candidate = newCandidate(l.g, slices.Concat(b.path[:last], rest))
		l.open.add(b)
	}
	return nil, err
}

// addNextDetour queues the best detour from a listed route, among those that rank
// after the last one taken. last is nil if none has been taken.
func (l *routeLister) addNextDetour(route *branch, last *detour) {
	best := detour{cost: unreachable}
	spent := Total(l.g.StartCost())
	passed := make([]bool, l.g.Order())
	for step, v := range route.path[:len(route.path)-1] {
		passed[v] = true
		early := true
		var ownCost int64
		for i := range l.g.OutDegree(v) {
			e := l.g.OutEdge(v, i)
			if e.To == route.path[step+1] {
				early = false
				ownCost = e.Cost
				continue
			}
			cost := l.dist[e.To].Plus(e.Cost).Plus(int64(spent))
			if step+1 < route.shared || passed[e.To] || cost == unreachable {
				continue
			}
			d := detour{cost, step, i, early}
			if (last == nil || d.compare(*last) > 0) && d.compare(best) < 0 {
				best = d
			}
		}
		spent = spent.Plus(ownCost)
	}
	if best.cost == unreachable {
		return
	}
	turn := l.g.OutEdge(route.path[best.step], best.edge)
	path := append(slices.Clip(route.path[:best.step+1]), turn.To)
	l.open.add(branch{candidate: candidate{path, best.cost}, shared: len(path), parent: route, detour: best})
}

// A detour leaves a route at its vertex number step, by that vertex's edge number edge.
type detour struct {
	cost       Total // of the cheapest way to a goal by it
	step, edge int
	early      bool // the edge comes before the route's own, in the order of the moves
}

// compare orders the detours of one route as their candidates are ordered.
func (d detour) compare(other detour) int {
	return cmp.Or(
		cmp.Compare(d.cost, other.cost),
		cmp.Compare(d.tieRank(), other.tieRank()),
		cmp.Compare(d.edge, other.edge))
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
