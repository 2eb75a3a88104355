// Package cli is the command line. It turns flags into an [answer.Request], and a result into text for people.
//
// Each verb has a file, with its help, its flags for output, and its text. Its other flags come from its options.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/child"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
)

// Exit codes. Programs rely on them.
const (
	ExitAnswered    = 0
	ExitNo          = 1 // only with --check
	ExitError       = 2
	ExitInterrupted = 130
)

// An exitCode ends a command that has already printed its errors.
type exitCode int

func (code exitCode) Error() string { return fmt.Sprint("exit code ", int(code)) }

// A Process is where a command runs. Unless it is the [ThisProcess], rule files run inside it without limits on memory.
type Process struct {
	console.Console

	// guard is set in a child process.
	guard *child.Guard
	// startsChildren is set in a process that leaves rule files to children.
	startsChildren bool
}

// ThisProcess returns the one that the system has started.
func ThisProcess() Process {
	if guard := child.StartGuard(); guard != nil {
		return Process{Console: console.System(guard.Stderr), guard: guard}
	}
	return Process{Console: console.System(os.Stderr), startsChildren: true}
}

// Run runs a command line, without the program's name, and returns the exit code.
func Run(ctx context.Context, args []string, process Process) int {
	root := newRoot(process, args)
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	if code, printed := errors.AsType[exitCode](err); printed {
		return int(code)
	}
	switch {
	case ctx.Err() != nil:
		return ExitInterrupted
	case errors.Is(err, batch.ErrReported):
		return ExitError
	case err != nil:
		fmt.Fprintln(process.Stderr, "jumpgraph:", console.Printable(err.Error()))
		return ExitError
	}
	return ExitAnswered
}
