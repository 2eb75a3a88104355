//go:build unix

package program

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"time"
)

var folderVariables = []string{"HOME", "TMPDIR"}

// detach gives a process a group of its own, and takes the terminal from it.
func detach(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

// becomeSupervisor sets the limits that the programs inherit.
func becomeSupervisor() {
	adoptOrphans()
	syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
	syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: largestFile, Max: largestFile})
	// A parent that runs a rule file has lowered this one, for itself.
	var data syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_DATA, &data) == nil {
		data.Cur = data.Max
		syscall.Setrlimit(syscall.RLIMIT_DATA, &data)
	}
}

// contain returns the function that ends a process and all that it has started.
func contain(process *os.Process) (endAll func()) {
	group := process.Pid
	return func() {
		syscall.Kill(-group, syscall.SIGKILL)
		// A process may have left the group. It may also belong to another user by now, so we cannot wait for ever.
		for giveUp := time.Now().Add(5 * time.Second); hasChildren() && time.Now().Before(giveUp); {
			for _, p := range descendants() {
				syscall.Kill(p.id, syscall.SIGKILL)
			}
			time.Sleep(time.Millisecond)
		}
	}
}

// hasChildren first collects those that have ended.
func hasChildren() bool {
	for {
		id, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if id <= 0 {
			return !errors.Is(err, syscall.ECHILD)
		}
	}
}
