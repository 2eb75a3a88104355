//go:build unix

package child

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// inheritableStderr takes a descriptor that is free. One of exec's ExtraFiles would replace the /dev/fd/3 that a shell may have given us.
func inheritableStderr() (uintptr, error) {
	descriptor, err := syscall.Dup(syscall.Stderr)
	return uintptr(descriptor), err
}

// handDown has nothing to do here, where a child inherits every descriptor that dup has made.
func handDown(*exec.Cmd, uintptr) {}

// keepToItself keeps a descriptor from the programs that a child starts.
func keepToItself(descriptor uintptr) { syscall.CloseOnExec(int(descriptor)) }

func interrupt(p *os.Process) error { return p.Signal(syscall.SIGTERM) }

func wasKilled(state *os.ProcessState) bool {
	return state.Sys().(syscall.WaitStatus).Signal() == syscall.SIGKILL
}

// exitCodeOf gives a signal the code that a shell would, as after a pipe was closed.
func exitCodeOf(state *os.ProcessState) int {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return 128 + int(status.Signal())
	}
	return state.ExitCode()
}

// limitBySystem makes an allocation fail at once, on Linux. macOS rejects or ignores it. A lower limit that the user has set stays.
func limitBySystem(bytes uint64) {
	limit := inheritedDataLimit()
	lower(&limit.Cur, bytes)
	syscall.Setrlimit(syscall.RLIMIT_DATA, &limit)
}

var inheritedDataLimit = sync.OnceValue(func() (limit syscall.Rlimit) {
	syscall.Getrlimit(syscall.RLIMIT_DATA, &limit)
	return limit
})

// lower takes both types, since a limit is signed on some systems.
func lower[Limit int64 | uint64](limit *Limit, bytes uint64) { *limit = min(*limit, Limit(bytes)) }
