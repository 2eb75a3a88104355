// Package child runs rule files in a second process of this same program.
//
// Starlark cannot limit its memory, and one built-in operation can run for ever or overflow the
// stack. Go can recover from none of those. So the child process is given up, and its parent
// words the error. [Run] does that for a whole command line, and a [Pool] for the stream's requests.
//
// The child's own standard error is a pipe to its parent, which gets the report of a crash. The
// user's standard error is handed down beside it, so that notes and progress appear at once.
package child

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"

	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
)

// stderrVariable marks a child's environment. Its value is the descriptor of the user's standard error.
const stderrVariable = "JUMPGRAPH_PARENT_STDERR"

var sharedStderr = sync.OnceValues(inheritableStderr)

// A process is a child, as its parent sees it.
type process struct {
	*exec.Cmd
	report bytes.Buffer
}

func newProcess(ctx context.Context, args []string) (*process, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	stderr, err := sharedStderr()
	if err != nil {
		return nil, err
	}
	p := &process{Cmd: exec.CommandContext(ctx, program, args...)}
	p.Env = append(os.Environ(), fmt.Sprint(stderrVariable, "=", stderr))
	p.Stderr = &p.report
	handDown(p.Cmd, stderr)
	return p, nil
}

// An Abort says why a child did not finish its work.
type Abort struct {
	message.Message
	// ID is that of the process, which may have left an unfinished file.
	ID int
}

const stopPrefix = "jumpgraph stops: "

const stuck = "one operation in the rules has run for many seconds, perhaps because a value is huge"

// These match what the guard or Go's runtime writes as a process ends.
var (
	lastWords = regexp.MustCompile(`(?m)^(` + stopPrefix + `|fatal error: |panic: |runtime/cgo: )(.*)`)
	noMemory  = regexp.MustCompile(`out of memory|cannot allocate memory|pthread_create failed`)
)

// abort is for a process that has ended. It returns nil if that ended by itself. mebibytes is its limit.
func (p *process) abort(mebibytes int64) *Abort {
	abort := &Abort{ID: p.Process.Pid}
	match := lastWords.FindStringSubmatch(p.report.String())
	switch {
	case wasKilled(p.ProcessState):
		abort.Text = "the system has killed the process that ran the rules, perhaps for lack of memory"
	case match == nil || p.ProcessState.Success():
		return nil
	case noMemory.MatchString(match[2]):
		abort.Text = fmt.Sprintf("the rules need more memory than the limit of %d MiB, or than the system gives", mebibytes)
		abort.Advice = "--max-memory raises the limit"
	case match[2] == stuck:
		abort.Text, abort.Advice = stuck, "--max-operations raises the limit"
	case match[1] == stopPrefix:
		abort.Text = match[2]
	case strings.Contains(match[2], "stack overflow"):
		abort.Text = "a value in the rules is nested too deeply, such as a tuple inside a million other tuples"
	default:
		abort.Text = "jumpgraph has crashed while it ran the rules:\n" + p.report.String()
	}
	return abort
}

// Run runs a command line in a child, and returns its exit code. If the child has to be given up, the error is an [*Abort].
// mebibytes is the limit on memory that the command line sets.
func Run(ctx context.Context, args []string, mebibytes int64, stdin io.Reader, stdout, stderr io.Writer) (exitCode int, err error) {
	p, err := newProcess(ctx, args)
	if err != nil {
		return 0, err
	}
	p.Stdin, p.Stdout = stdin, stdout
	p.Cancel = func() error { return interrupt(p.Process) } // The child removes its unfinished files.
	if err := p.Run(); p.ProcessState == nil || ctx.Err() != nil {
		return 0, cmp.Or(ctx.Err(), err)
	}
	if abort := p.abort(mebibytes); abort != nil {
		return 0, abort
	}
	p.report.WriteTo(stderr) // That is what -o /dev/stderr wrote.
	return exitCodeOf(p.ProcessState), nil
}
