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

// CountRoutes returns the number of routes, or [graph.ErrNoStart] or [ErrCycle]. It is dynamic
// programming over a topological order, and makes O(n+m) additions.
func CountRoutes(ctx context.Context, g *graph.Graph) (Count, error) {
	if !g.HasStart() {
		return Count{}, graph.ErrNoStart
	}
	live := reachesGoal(g)
	order, acyclic := routeOrder(g, live)
	if !acyclic {
		return Count{}, ErrCycle
	}
	// The quick estimate comes first, to tell whether the exact count is affordable.
	count := Count{Log10: estimateCount(g, order)}
	if count.Log10 > maxDigits+1 {
		return count, nil
	}
	exact, err := exactCount(ctx, g, order, live)
	if err != nil {
		return Count{}, err
	}
	if len(exact.String()) <= maxDigits {
		count.Exact = exact
	}
	return count, nil
}

// exactCount adds each vertex's number of paths to those of its successors.
func exactCount(ctx context.Context, g *graph.Graph, order []graph.Vertex, live []bool) (*big.Int, error) {
	total := new(big.Int)
	paths := make([]*big.Int, g.Order()) // from the start to each vertex
	paths[graph.Start] = big.NewInt(1)
	// A count is not needed after it has been passed on, and may have thousands of
	// digits, so its memory is used again. That saves 40% on a board of 45,000 cells.
	var spare []*big.Int
	for _, v := range order {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if g.IsGoal(v) {
			total.Add(total, paths[v])
		}
		for e := range g.Out(v) {
			switch {
			case g.IsGoal(v) || !live[e.To]: // No route takes this edge.
			case paths[e.To] != nil:
				paths[e.To].Add(paths[e.To], paths[v])
			case len(spare) > 0:
				paths[e.To] = spare[len(spare)-1].Set(paths[v])
				spare = spare[:len(spare)-1]
			default:
				paths[e.To] = new(big.Int).Set(paths[v])
			}
		}
		spare = append(spare, paths[v])
		paths[v] = nil
	}
	return total, nil
}

// estimateCount counts in floating point. A float64 ends at 10^308, so each count has
// an exponent of its own: there are value[v] · 2^(unit · scale[v]) routes from v.
func estimateCount(g *graph.Graph, order []graph.Vertex) (log10 float64) {
	const unit = 256
	value := make([]float64, g.Order())
	scale := make([]int32, g.Order())
	for _, v := range slices.Backward(order) {
		if g.IsGoal(v) {
			value[v] = 1
			continue
		}
		for e := range g.Out(v) {
			// The smaller count is brought to the scale of the larger.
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
			value[v] /= 1 << unit
			scale[v]++
		}
	}
	return math.Log10(value[graph.Start]) + float64(scale[graph.Start])*unit*math.Log10(2)
}
