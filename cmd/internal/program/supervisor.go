package program

import (
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
)

// These limit one run, with all its processes.
const (
	mostOutput    = 1 << 20
	mostMemory    = 2 << 30
	mostProcesses = 100
	largestFile   = 64 << 20
)

const supervisorFlag = "--supervise"

// SuperviseIfAsked does not return if this process is a supervisor. Call it first in main.
func SuperviseIfAsked() {
	if len(os.Args) != 2 || os.Args[1] != supervisorFlag {
		return
	}
	becomeSupervisor()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	requests := make(chan request)
	go func() { // It goes on reading during a run, so that it notices when the parent has gone.
		defer stop()
		for decoder := gob.NewDecoder(os.Stdin); ; {
			var asked request
			if decoder.Decode(&asked) != nil {
				return
			}
			requests <- asked
		}
	}()
	for replies := gob.NewEncoder(os.Stdout); ; {
		select {
		case asked := <-requests:
			replies.Encode(supervise(ctx, asked))
		case <-ctx.Done():
			os.Exit(0)
		}
	}
}

func supervise(ctx context.Context, asked request) reply {
	folder, err := os.MkdirTemp("", "jumpgraph-run-")
	if err != nil {
		return reply{Trouble: "cannot make a temporary folder: " + err.Error()}
	}
	defer os.RemoveAll(folder)
	folder, _ = filepath.Abs(folder)

	command := exec.Command(asked.Args[0], asked.Args[1:]...)
	command.Dir = folder
	command.Env = append(environment(folder), asked.Variables...)
	detach(command)
	pipes, err := connect(command, asked.Input)
	if err != nil {
		return reply{Trouble: err.Error()}
	}
	if err := command.Start(); err != nil {
		pipes.finish()
		return reply{CannotStart: strings.TrimPrefix(err.Error(), "fork/exec "+command.Path+": ")}
	}
	var run judge.Run
	run.Verdict, run.Cause = watch(ctx, command.Process, asked.TimeLimit, pipes.isFlooded)
	run.Output, run.Errors = pipes.finish()
	if len(run.Output) > mostOutput {
		run.Verdict, run.Cause = judge.WrongAnswer, fmt.Sprintf("printed more than %d MiB", mostOutput>>20)
	}
	return reply{Run: run}
}

// environment has nothing of the teacher's, except where to find programs.
func environment(folder string) []string {
	variables := []string{"LANG=C.UTF-8"}
	for _, name := range []string{"PATH", "JAVA_HOME"} {
		if value, isSet := os.LookupEnv(name); isSet {
			variables = append(variables, name+"="+value)
		}
	}
	for _, name := range folderVariables {
		variables = append(variables, name+"="+folder)
	}
	return variables
}

// watch waits until a program ends or passes a limit. Then it ends all its processes.
func watch(ctx context.Context, process *os.Process, timeLimit time.Duration, isFlooded <-chan struct{}) (_ judge.Verdict, cause string) {
	endAll := contain(process)
	defer endAll()
	ended := make(chan *os.ProcessState, 1)
	go func() {
		state, _ := process.Wait()
		ended <- state
	}()
	timeIsUp, timeToLook := time.After(timeLimit), time.Tick(100*time.Millisecond)
	for {
		select {
		case state := <-ended:
			return verdictOn(state)
		case <-timeIsUp:
			return judge.TimeLimit, "took longer than " + timeLimit.String()
		case <-isFlooded:
			return "", ""
		case <-ctx.Done():
			return judge.Crash, "was stopped by a signal"
		case <-timeToLook:
			if cause := excessOf(descendants()); cause != "" {
				return judge.Crash, cause
			}
		}
	}
}

func verdictOn(state *os.ProcessState) (_ judge.Verdict, cause string) {
	switch {
	case state == nil:
		return judge.Crash, "ended in an unknown way"
	case state.Success():
		return "", ""
	case state.Exited():
		return judge.Crash, fmt.Sprint("exited with code ", state.ExitCode())
	}
	return judge.Crash, "was ended by the system (" + state.String() + ")"
}

// A descendant is a process that the supervisor has started, directly or not.
type descendant struct {
	id     int
	memory int64
}

func excessOf(processes []descendant) (cause string) {
	var memory int64
	for _, p := range processes {
		memory += p.memory
	}
	switch {
	case len(processes) > mostProcesses:
		return fmt.Sprintf("started more than %d processes", mostProcesses)
	case memory > mostMemory:
		return fmt.Sprintf("used more than %d GiB of memory", mostMemory>>30)
	}
	return ""
}
