// Package parallel spreads work over all cores, and keeps its order.
package parallel

import (
	"context"
	"iter"
	"runtime"
)

// InOrder does the work on all cores, and returns the results in the order of the
// items. It runs only a little ahead of its reader, so memory does not grow with their number.
func InOrder[Item, Result any](ctx context.Context, items []Item, work func(Item) Result) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		cores := make(chan struct{}, runtime.GOMAXPROCS(0)) // a semaphore
		begin := func(item Item) chan Result {
			result := make(chan Result, 1)
			go func() {
				cores <- struct{}{}
				defer func() { <-cores }()
				result <- work(item)
			}()
			return result
		}

		waiting := items
		var begun []chan Result
		for len(waiting)+len(begun) > 0 && ctx.Err() == nil {
			for len(waiting) > 0 && len(begun) < 8*cap(cores) {
				begun = append(begun, begin(waiting[0]))
				waiting = waiting[1:]
			}
			if !yield(<-begun[0]) {
				return
			}
			begun = begun[1:]
		}
	}
}
