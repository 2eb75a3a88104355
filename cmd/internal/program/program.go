// Package program runs a student's program, and leaves nothing of it behind.
//
// Each run is handed to a supervisor, which is a second process of this same program. The supervisor
// adopts all that the student's program starts, so it knows what to end. It also cleans up if its parent is killed.
//
// This is no sandbox. It guards against mistakes, and not against a student who means harm.
package program

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
)

// A request is what a supervisor is asked to run.
type request struct {
	Args      []string
	Variables []string
	Input     string
	TimeLimit time.Duration
}

// A reply has a run, or the reason why there was none.
type reply struct {
	Run                  judge.Run
	CannotStart, Trouble string
}

// errCannotStart is for a command that the system does not run.
var errCannotStart = errors.New("cannot be started")

// A runner runs one program at a time. The zero value is ready, and must be closed.
type runner struct {
	// variables are added to the environment of each run.
	variables []string

	supervisor *exec.Cmd
	// Closing pipe tells the supervisor to end.
	pipe     io.Closer
	requests *gob.Encoder
	replies  *gob.Decoder
}

// program returns the function that runs a command line.
func (r *runner) program(args []string, timeLimit time.Duration) judge.Program {
	return func(ctx context.Context, input string) (judge.Run, error) {
		return r.run(ctx, request{args, r.variables, input, timeLimit})
	}
}

func (r *runner) run(ctx context.Context, asked request) (judge.Run, error) {
	if err := r.start(); err != nil {
		return judge.Run{}, fmt.Errorf("cannot start the process that supervises the programs: %w", err)
	}
	pipe := r.pipe
	stopWatching := context.AfterFunc(ctx, func() { pipe.Close() })
	defer stopWatching()

	var got reply
	err := r.requests.Encode(asked)
	if err == nil {
		err = r.replies.Decode(&got)
	}
	switch {
	case ctx.Err() != nil:
		r.close()
		return judge.Run{}, ctx.Err()
	case err != nil:
		r.close()
		return judge.Run{Verdict: judge.Crash, Cause: "ended the process that supervised it"}, nil
	case got.CannotStart != "":
		return judge.Run{}, fmt.Errorf("%s %w: %s", asked.Args[0], errCannotStart, got.CannotStart)
	case got.Trouble != "":
		return judge.Run{}, errors.New(got.Trouble)
	}
	return got.Run, nil
}

func (r *runner) start() error {
	if r.supervisor != nil {
		return nil
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	supervisor := exec.Command(self, supervisorFlag)
	detach(supervisor)
	requests, err := supervisor.StdinPipe()
	if err != nil {
		return err
	}
	replies, err := supervisor.StdoutPipe()
	if err != nil {
		return err
	}
	if err := supervisor.Start(); err != nil {
		return err
	}
	*r = runner{r.variables, supervisor, requests, gob.NewEncoder(requests), gob.NewDecoder(replies)}
	return nil
}

// close returns when all processes have ended.
func (r *runner) close() {
	if r.supervisor != nil {
		r.pipe.Close()
		r.supervisor.Wait()
		r.supervisor = nil
	}
}
