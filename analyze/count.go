package analyze

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// ErrCycle means that a cycle lies between the start and a goal. Counting the
// routes of such a graph is #P-hard.
var ErrCycle = errors.New("the routes cannot be counted, because a cycle lies on the way to a goal")

// maxDigits is where exact counting ends. Beyond it, adding takes time quadratic in the graph.
const maxDigits = 10_000

// A Count is a number of routes.
type Count struct {
	Exact *big.Int // nil if it has more than 10,000 digits
	Log10 float64  // -Inf for none
}

// CountRoutes returns the number of routes, or [ErrCycle]. It makes O(n+m) additions.
func CountRoutes(ctx context.Context, g *graph.Graph) (Count, error) {
	live := reachesGoal(g)
	order, acyclic := routeOrder(g, live)
	if !acyclic {
		return Count{}, ErrCycle
	}
	count := Count{Log10: estimate(g, order)}
	if count.Log10 > maxDigits+1 {
		return count, nil
	}

	// The number of ways to each vertex flows forward, and is dropped once it has been passed on.
	total := new(big.Int)
	ways := make([]*big.Int, g.Order())
	ways[graph.Start] = big.NewInt(1)
	var spare []*big.Int
	for _, v := range order {
		if err := ctx.Err(); err != nil {
			return Count{}, err
		}
		if g.IsGoal(v) {
			total.Add(total, ways[v])
		}
		for e := range g.Out(v) {
			switch {
			case g.IsGoal(v) || !live[e.To]:
			case ways[e.To] != nil:
				ways[e.To].Add(ways[e.To], ways[v])
			case len(spare) > 0:
				ways[e.To], spare = spare[len(spare)-1].Set(ways[v]), spare[:len(spare)-1]
			default:
				ways[e.To] = new(big.Int).Set(ways[v])
			}
		}
		spare, ways[v] = append(spare, ways[v]), nil
	}
	if len(total.String()) <= maxDigits {
		count.Exact = total
	}
	return count, nil
}

// routeOrder returns the vertices between the start and a first goal, in
// topological order, by Kahn's method. There is none if they hold a cycle.
func routeOrder(g *graph.Graph, live []bool) (order []graph.Vertex, acyclic bool) {
	if !live[graph.Start] {
		return nil, true
	}
	// A search counts each vertex's incoming edges, and a second one counts them off.
	waiting := make([]int32, g.Order())
	walk := func(step int32, ready func(v graph.Vertex) bool) {
		order = append(order[:0], graph.Start)
		for next := 0; next < len(order); next++ {
			for e := range g.Out(order[next]) {
				if live[e.To] && !g.IsGoal(e.From) {
					if waiting[e.To] += step; ready(e.To) && e.To != graph.Start {
						order = append(order, e.To)
					}
				}
			}
		}
	}
	walk(+1, func(v graph.Vertex) bool { return waiting[v] == 1 })
	if g.Topological() {
		slices.Sort(order) // The puzzles' own order keeps the fewest counts alive at once.
		return order, true
	}
	if waiting[graph.Start] > 0 {
		return nil, false
	}
	between := len(order)
	walk(-1, func(v graph.Vertex) bool { return waiting[v] == 0 })
	return order, len(order) == between
}

// estimate counts in logarithms, which neither overflow nor grow.
func estimate(g *graph.Graph, order []graph.Vertex) (log10 float64) {
	logs := slices.Repeat([]float64{math.Inf(-1)}, g.Order())
	for _, v := range slices.Backward(order) {
		if g.IsGoal(v) {
			logs[v] = 0
			continue
		}
		for e := range g.Out(v) {
			high, low := max(logs[v], logs[e.To]), min(logs[v], logs[e.To])
			if logs[v] = high; !math.IsInf(low, -1) {
				logs[v] += math.Log1p(math.Exp(low - high))
			}
		}
	}
	return logs[graph.Start] / math.Ln10
}
