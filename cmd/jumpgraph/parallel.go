package main

import (
	"context"
	"iter"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"
)

// inOrder does the work on all cores, and returns the results in the order of the
// items. It runs only a little ahead of its reader, so memory does not grow with their number.
func inOrder[Item, Result any](ctx context.Context, items []Item, work func(Item) Result) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		cores := make(chan struct{}, runtime.GOMAXPROCS(0))
		var pending []chan Result
		for len(items)+len(pending) > 0 && ctx.Err() == nil {
			for ; len(items) > 0 && len(pending) < 8*cap(cores); items = items[1:] {
				item, result := items[0], make(chan Result, 1)
				pending = append(pending, result)
				go func() {
					cores <- struct{}{}
					defer func() { <-cores }()
					result <- work(item)
				}()
			}
			if !yield(<-pending[0]) {
				return
			}
			pending = pending[1:]
		}
	}
}

// newProgress returns a bar that shows only on a terminal.
func (c *console) newProgress(steps int) *progressbar.ProgressBar {
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(c.stderr),
		progressbar.OptionSetVisibility(c.errsToTerminal),
		progressbar.OptionThrottle(80*time.Millisecond),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish())
}
