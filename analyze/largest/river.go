package largest

import (
	"context"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
)

// Up to these sizes, trying all rivers takes about a second. Each further stone would more than double that.
const mostStonesToProveN, mostStonesToProveM = 30, 27

// River tries all rivers of up to 30 stones, or 27 if it counts edges. For more, it starts from the family fork, and improves on that.
func River(ctx context.Context, options Options) (*Result, error) {
	if err := options.check(1, 500); err != nil {
		return nil, err
	}
	stones, err := river.Generate(build.Recipe{Family: "fork", Size: options.Size})
	if err != nil {
		return nil, err
	}
	value := func(stones river.Stones) int64 { return options.Measure.Of(countStates(stones)) }
	if int64(options.Size) <= options.Measure.Of(mostStonesToProveN, mostStonesToProveM) {
		stones, err = tryAllRivers(ctx, stones, options.Measure)
		if err != nil {
			return nil, err
		}
		return resultWithBound(ctx, stones, options, value(stones))
	}

	// Small rivers have few arrangements, and large ones take longer to count.
	n, _ := countStates(stones)
	search := annealing[river.Stones]{
		change: changeRiver,
		score:  func(stones river.Stones) (float64, error) { return float64(value(stones)), nil },
		steps:  min(options.Size*options.Size*1000, 8_000_000, int(1.5e10/float64(n))),
	}
	stones, err = search.run(ctx, scored[river.Stones]{stones, float64(value(stones))}, options)
	if err != nil {
		return nil, err
	}
	return resultWithBound(ctx, stones, options, options.Measure.Of(analyze.RiverBounds(options.Size)))
}
