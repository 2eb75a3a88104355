package textbook

import (
	"context"
	"math/big"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
)

// RiverCalls returns the calls that [RiverRecursive] would make, without making them.
func RiverCalls(ctx context.Context, stones river.Stones, options build.Options) (*big.Int, error) {
	return countRiverCalls(ctx, stones, options, nil)
}

// countRiverCalls visits each state once, since a call on a state always makes
// the same calls again. It gives up as soon as they pass the limit, if there is one.
func countRiverCalls(ctx context.Context, stones river.Stones, options build.Options, limit *big.Int) (*big.Int, error) {
	if err := stones.Check(); err != nil {
		return nil, err
	}
	type outcome struct {
		calls   *big.Int
		crosses bool
	}
	known := map[state]outcome{}
	var err error

	var visit func(s state, depth int) outcome
	visit = func(s state, depth int) outcome {
		if o, seen := known[s]; seen {
			return o
		}
		err = options.Check(ctx, len(known), 0)
		if err == nil && depth > maxDepth {
			err = ErrTooDeep
		}
		o := outcome{big.NewInt(1), s.stone == len(stones)-1}
		for next := range s.next(stones) {
			if o.crosses || err != nil {
				break
			}
			sub := visit(next, depth+1)
			o.calls.Add(o.calls, sub.calls)
			o.crosses = sub.crosses
		}
		if err == nil && limit != nil && o.calls.Cmp(limit) > 0 {
			err = tooManyCalls(options)
		}
		known[s] = o
		return o
	}

	calls := visit(state{}, 1).calls
	return calls, err
}
