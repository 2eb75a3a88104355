package analyze

import (
	"cmp"
	"context"
	"fmt"

	"github.com/jumpgraph/jumpgraph/graph"
)

// DefaultMaxSteps is the limit that holds where [Options] sets none.
const DefaultMaxSteps = 1_000_000_000

// These are the steps that each piece of work counts for. They follow its time or, for what
// stays in memory, its size, so that the default limit is some seconds and about 300 MB.
const (
	stepsPerRouteVertex = 4
	stepsPerScannedEdge = 4
	stepsPerSearchEdge  = 40
	stepsPerStoredByte  = 5
)

// A budget counts the steps of a search that can take more than linear time.
type budget struct {
	ctx          context.Context
	job          string
	spent, limit int64
	// expected is an estimate of the steps of the whole search, or 0.
	expected float64
}

func newBudget(ctx context.Context, options Options, job string) *budget {
	return &budget{ctx: ctx, job: job, limit: cmp.Or(options.MaxSteps, DefaultMaxSteps)}
}

func (b *budget) spend(steps int) { b.spent += int64(steps) }

// check returns an error if the search must stop.
func (b *budget) check() error {
	// A search that will not end in time still gives its first results, which may be all that anyone reads.
	const trialShare = 50
	isHopeless := b.expected > float64(b.limit) && b.spent > b.limit/trialShare
	if b.spent > b.limit || isHopeless {
		return fmt.Errorf("%w: %s takes more than the limit of %d steps", graph.ErrTooSlow, b.job, b.limit)
	}
	return b.ctx.Err()
}
