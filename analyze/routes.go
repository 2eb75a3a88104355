package analyze

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Routes returns every route once, cheapest first and in the order of the tie
// rule, and makes each only when it is asked for. If an error comes, it comes
// last; a graph without a route gives nothing. Past [Options.MaxSteps] it is an error.
//
// After one search for the distances, a route takes time linear in its length in a
// graph without cycles. With cycles, each detour that would cross its own beginning
// takes another search.
func Routes(ctx context.Context, g *graph.Graph, options Options) iter.Seq2[*graph.Route, error] {
	return func(yield func(*graph.Route, error) bool) {
		l, err := newRouteLister(ctx, g, options)
		if err != nil {
			yield(nil, err)
			return
		}
		wanted := countForwardRoutes(l.g, options.WantedRoutes)
		shortest := g.Order() // of the routes so far
		for len(l.open.items) > 0 {
			b := l.open.take()
			path := l.complete(ctx, b)
			if err := l.budget.check(); err != nil {
				yield(nil, err)
				return
			}
			if path != nil {
				shortest = min(shortest, len(path))
				l.budget.expected = stepsPerRouteVertex * float64(shortest) * float64(wanted)
				route, err := routeAlong(g, slices.Clone(path))
				if g.HasNegativeCost() && b.cost >= math.MaxInt64 { // It costs too much more than the first to be ranked.
					route, err = nil, ErrOverflow
				}
				if !yield(route, err) || err != nil {
					return
				}
				l.addNextDetour(b, path, nil)
			}
			l.addNextSibling(b)
		}
	}
}

// countForwardRoutes counts, up to a limit, the routes whose vertex numbers only rise. In a
// topological graph those are all routes, and in any other they are a lower bound.
func countForwardRoutes(g *graph.Graph, limit int) int {
	if limit <= 0 {
		return 0
	}
	counts := make([]int, g.Order())
	for v := graph.Vertex(g.Order() - 1); v >= 0; v-- {
		if g.IsGoal(v) {
			counts[v] = 1
			continue
		}
		for e := range g.Out(v) {
			if e.To > v {
				counts[v] += min(counts[e.To], limit-counts[v])
			}
		}
	}
	return counts[graph.Start]
}

// A routeLister is Yen's algorithm for the k shortest simple paths, with Lawler's
// partition: the routes not yet listed are split by where they first leave a listed
// one. Each listed route has only its best remaining detour in the queue.
type routeLister struct {
	g      *graph.Graph
	budget *budget
	dist   []Total
	usual  []int32
	open   priorityQueue[*branch]
	// scratch holds the one path that is written out at a time.
	scratch []graph.Vertex
}

// A branch is the set of routes that share the first vertices of a path. Its cost is a lower
// bound for them all. The path is the best of them, or only the beginning that they share.
type branch struct {
	shorthand
	cost   Total
	shared int
	// parent is the listed route from which the branch turns off, by this detour. It
	// is nil for the first branch, and once the parent's next detour has been queued.
	parent *branch
	detour detour
	// hasBlindAlleys records that a detour from this route came to nothing, so that it pays to look for more.
	hasBlindAlleys bool
}

func newRouteLister(ctx context.Context, g *graph.Graph, options Options) (*routeLister, error) {
	if !g.HasStart() {
		return nil, graph.ErrNoStart
	}
	if g.HasNegativeCost() {
		shifted, err := reweighted(ctx, g, options)
		if err != nil {
			return nil, err
		}
		g = shifted
	}
	dist, err := options.Engine.distances(ctx, g)
	if err != nil {
		return nil, err
	}
	l := &routeLister{g: g, budget: newBudget(ctx, options, "listing more routes"), dist: dist, usual: usualEdges(g, dist)}
	l.open.less = func(a, b *branch) bool {
		return a.cost < b.cost || a.cost == b.cost && a.precedes(b.shorthand)
	}
	if cost := dist[graph.Start].Plus(g.StartCost()); cost != unreachable {
		l.open.add(&branch{shorthand: shorthand{length: 1}, cost: cost, shared: 1})
	}
	return l, nil
}

func (l *routeLister) add(b *branch) {
	const overhead, bytesPerTurn = 112, 12
	l.budget.spend(stepsPerStoredByte * (overhead + bytesPerTurn*cap(b.turns)))
	l.open.add(b)
}

// expand returns a branch's path, which is good until the next call.
func (l *routeLister) expand(b *branch) []graph.Vertex {
	l.scratch = b.expand(l.g, l.usual, l.scratch[:0])
	return l.scratch
}

// complete returns the best route of a branch. It returns nil if there is none, or if that
// turns out to cost more than the bound, and so goes back into the queue.
func (l *routeLister) complete(ctx context.Context, b *branch) []graph.Vertex {
	begun := l.expand(b)
	if path, _ := extendToGoal(l.g, l.dist, begun); path != nil {
		l.budget.spend(stepsPerRouteVertex * len(path))
		b.shorthand = shorten(l.g, l.usual, path)
		return path
	}

	// Every cheapest way on crosses the path so far. Search again, avoiding that path.
	last := begun[len(begun)-1]
	search := exactSearch{g: l.g, avoid: begun[:len(begun)-1]}
	dist := search.toGoals(ctx, last)
	l.budget.spend(search.steps())
	if dist[last] == unreachable || ctx.Err() != nil {
		b.parent.hasBlindAlleys = true
		return nil
	}
	path, _ := extendToGoal(l.g, dist, begun)
	l.add(&branch{shorthand: shorten(l.g, l.usual, path), cost: totalOf(l.g, path), shared: b.shared})
	return nil
}

// addNextSibling queues the detour that comes after b, among those of its parent.
func (l *routeLister) addNextSibling(b *branch) {
	if b.parent != nil {
		l.addNextDetour(b.parent, l.expand(b.parent), &b.detour)
		b.parent = nil
	}
}

// totalOf returns the cost of a path from the start.
func totalOf(g *graph.Graph, path []graph.Vertex) Total {
	cost := Total(g.StartCost())
	for i := 1; i < len(path); i++ {
		e, _ := g.Edge(path[i-1], path[i])
		cost = cost.Plus(e.Cost)
	}
	return cost
}
