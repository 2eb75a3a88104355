package child

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"sync/atomic"
	"time"
)

// A Guard runs inside a child, and ends it when it passes a limit or loses its parent.
type Guard struct {
	// Stderr is the user's standard error.
	Stderr *os.File

	mostMebibytes atomic.Int64 // 0 until a limit is set
}

// StartGuard returns nil unless this process is a child.
func StartGuard() *Guard {
	descriptor, err := strconv.ParseUint(os.Getenv(stderrVariable), 10, 64)
	if err != nil {
		return nil
	}
	const mostStack = 128 << 20 // Go's own limit of 1 GB takes many seconds to reach.
	debug.SetMaxStack(mostStack)
	keepToItself(uintptr(descriptor))
	g := &Guard{Stderr: os.NewFile(uintptr(descriptor), "stderr")}
	go g.watch(os.Getppid(), newGauge())
	return g
}

// LimitMemory sets the most that the process may use from now on.
func (g *Guard) LimitMemory(mebibytes int64) {
	const largest = 1 << 30
	mebibytes = min(mebibytes, largest)
	if mebibytes == g.mostMebibytes.Load() {
		return
	}
	if mebibytes < g.mostMebibytes.Load() { // What an earlier request has left must not count.
		runtime.GC()
	}
	g.mostMebibytes.Store(mebibytes)
	// The collector works harder well below the limit, so that garbage alone does not pass it.
	debug.SetMemoryLimit(mebibytes << 20 / 4 * 3)
	// The system also counts the gaps in the heap, and the program itself.
	const room = 256
	limitBySystem(uint64(mebibytes+room) << 20)
}

// Stop ends the process, and tells its parent why.
func (g *Guard) Stop(cause string) {
	for _, text := range [...]string{"\n", stopPrefix, cause, "\n"} {
		os.Stderr.WriteString(text)
	}
	os.Exit(2)
}

// StopStuck ends the process, because one operation of a rule file does not return.
func (g *Guard) StopStuck() { g.Stop(stuck) }

// watch enforces the exact limit. It can be late, since the collector may pause it while one huge
// list is filled. That is why the system gets a limit too.
//
// Neither it nor Stop allocates, or the collector would make them help to scan that list first.
func (g *Guard) watch(parent int, memory gauge) {
	for range time.Tick(10 * time.Millisecond) {
		if most := g.mostMebibytes.Load(); most > 0 && memory.mebibytesInUse() > most {
			g.Stop("out of memory")
		}
		if os.Getppid() != parent {
			g.Stop("the parent has ended")
		}
	}
}

// A gauge measures the heap and the stacks.
type gauge []metrics.Sample

func newGauge() gauge {
	g := gauge{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(g) // Only the first reading allocates.
	return g
}

func (g gauge) mebibytesInUse() int64 {
	metrics.Read(g)
	return int64((g[0].Value.Uint64() + g[1].Value.Uint64()) >> 20)
}
