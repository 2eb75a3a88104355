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
				ways[e.To] = spare[len(spare)-1].Set(ways[v])
				spare = spare[:len(spare)-1]
			default:
				ways[e.To] = new(big.Int).Set(ways[v])
			}
		}
		spare = append(spare, ways[v])
		ways[v] = nil
	}
	if len(total.String()) <= maxDigits {
		count.Exact = total
	}
	return count, nil
}

// routeOrder returns the vertices between the start and a first goal, in
// topological order. There is none if they hold a cycle.
func routeOrder(g *graph.Graph, live []bool) (order []graph.Vertex, acyclic bool) {
	if !live[graph.Start] {
		return nil, true
	}
	order = make([]graph.Vertex, 0, g.Order())
	if g.Topological() {
		entered := mark(g, []graph.Vertex{graph.Start})
		for v := range graph.Vertex(g.Order()) {
			if entered[v] && live[v] {
				order = append(order, v)
				for e := range g.Out(v) {
					entered[e.To] = entered[e.To] || !g.IsGoal(v)
				}
			}
		}
		return order, true
	}

	// Kahn's method: one search counts each vertex's incoming edges, and a second counts them off.
	waiting := make([]int32, g.Order())
	search := func(step, ready int32) {
		order = append(order[:0], graph.Start)
		for next := 0; next < len(order); next++ {
			for e := range g.Out(order[next]) {
				if live[e.To] && !g.IsGoal(e.From) {
					waiting[e.To] += step
					if waiting[e.To] == ready && e.To != graph.Start {
						order = append(order, e.To)
					}
				}
			}
		}
	}
	search(+1, 1)
	if waiting[graph.Start] > 0 {
		return nil, false
	}
	between := len(order)
	search(-1, 0)
	return order, len(order) == between
}

// estimate counts in floating point, with an exponent that cannot overflow:
// the routes from v are value[v] · 2^(unit · scale[v]).
func estimate(g *graph.Graph, order []graph.Vertex) (log10 float64) {
	const unit = 256
	value := make([]float64, g.Order())
	scale := make([]int32, g.Order())
	for _, v := range slices.Backward(order) {
		if g.IsGoal(v) {
			value[v] = 1
			continue
		}
		for e := range g.Out(v) {
			switch above := int(scale[e.To] - scale[v]); {
			case above == 0:
				value[v] += value[e.To]
			case above < 0:
				value[v] += math.Ldexp(value[e.To], unit*above)
			default:
				value[v] = math.Ldexp(value[v], -unit*above) + value[e.To]
				scale[v] = scale[e.To]
			}
		}
		if value[v] > 1<<unit {
			value[v] = value[v] / (1 << unit)
			scale[v] = scale[v] + 1
		}
	}
	return math.Log10(value[graph.Start]) + float64(scale[graph.Start])*unit*math.Log10(2)
}
