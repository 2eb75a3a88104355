package custom

import (
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"

	"github.com/jumpgraph/jumpgraph/build"
)

// A watchdog limits work that takes long in few steps, as a loop does that adds to an ever longer string.
// It looks in now and then, since a timer for each call would cost more than most calls do.
type watchdog struct {
	calls atomic.Int64 // odd while one is running
	// timedOut is set if one call has taken too long, and isOverdue if all together have.
	timedOut, isOverdue atomic.Bool
	done                chan struct{}
}

// These count the watchdog's looks. Under the default limit it looks once a second.
const (
	looksPerCall    = 4
	looksUntilStuck = 5
	looksInAll      = 120
)

// newWatchdog calls stuck, unless that is nil, if a call goes on after it was told to stop.
func newWatchdog(thread *starlark.Thread, maxOperations int64, stuck func()) *watchdog {
	const longest = 100_000
	interval := time.Second * time.Duration(min(max(maxOperations/build.DefaultMaxOperations, 1), longest))
	w := &watchdog{done: make(chan struct{})}
	go w.watch(thread, interval, stuck)
	return w
}

func (w *watchdog) watch(thread *starlark.Thread, interval time.Duration, stuck func()) {
	ticker := time.NewTicker(interval) // Unlike time.After it allocates nothing more, so the collector cannot hold it up.
	defer ticker.Stop()
	before := int64(1) // A first call that is still running has had all the time so far.
	inSameCall := 0
	for looks := 1; ; looks++ {
		select {
		case <-w.done:
			return
		case <-ticker.C:
		}
		now := w.calls.Load()
		inSameCall++
		if now != before || now%2 == 0 {
			inSameCall = 0
		}
		before = now
		w.isOverdue.Store(looks >= looksInAll)
		switch {
		case inSameCall == looksPerCall:
			w.timedOut.Store(true)
			thread.Cancel("too slow")
		case inSameCall == looksUntilStuck && stuck != nil:
			stuck()
		}
	}
}
