package answer

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// InParallel does the work on all cores, and returns the results in the order of the items.
// It runs only a little ahead of its reader, so memory does not grow with their number.
func InParallel[Item, Result any](ctx context.Context, items iter.Seq[Item], work func(Item) Result) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		var workers errgroup.Group
		cores := runtime.GOMAXPROCS(0)
		workers.SetLimit(cores)
		var pending []chan Result
		yieldOldest := func() bool {
			oldest := pending[0]
			pending = pending[1:]
			return ctx.Err() == nil && yield(<-oldest)
		}
		for item := range items {
			for len(pending) == 8*cores || len(pending) > 0 && len(pending[0]) > 0 {
				if !yieldOldest() {
					return
				}
			}
			result := make(chan Result, 1)
			pending = append(pending, result)
			workers.Go(func() error {
				result <- work(item)
				return nil
			})
		}
		for len(pending) > 0 && yieldOldest() {
		}
	}
}
