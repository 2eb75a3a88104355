package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/child"
)

// These see to it that a rule file runs only in a child process, whose memory and time can be limited.

// frontEnd returns one that can draw, print, and in a child enforce the limits.
func (c *Console) frontEnd() answer.FrontEnd {
	frontEnd := withPictures
	frontEnd.Print = c.linePrinter()
	if c.guard != nil {
		frontEnd.Guard = c.guard
	}
	return frontEnd
}

// delegating returns a front end whose rule files go to some children, which run this command line. Call done at the end.
func (c *Console) delegating(children int, args ...string) (frontEnd answer.FrontEnd, done func()) {
	frontEnd = c.frontEnd()
	if !c.startsChildren {
		return frontEnd, func() {}
	}
	pool := child.NewPool(children, args...)
	frontEnd.Delegate = pool.Ask
	return frontEnd, pool.Close
}

// runInChild replaces a command's work by that of a child with the same arguments.
func (c *call) runInChild(args []string) {
	c.command.RunE = func(command *cobra.Command, _ []string) error {
		code, err := child.Run(command.Context(), args, c.request.MaxMemory, c.Stdin, c.Stdout, c.Stderr)
		if abort, isAbort := errors.AsType[*child.Abort](err); isAbort {
			c.reportAbort(abort)
			return exitCode(ExitError)
		}
		if err != nil {
			return fmt.Errorf("cannot run the rules in a process of their own: %w", err)
		}
		return exitCode(code)
	}
}

func (c *call) reportAbort(abort *child.Abort) {
	if c.output != "" {
		removeUnfinished(c.output, abort.ID)
	}
	failure := answer.AbortOf(c.kind.Name, c.request.Rules, abort)
	if c.json && c.output == "" {
		failure.Write(c.Stdout)
	}
	fmt.Fprintln(c.Stderr, printable(failure.Message))
}

// removeUnfinished removes the temporary files that a process has left, in an output folder or beside an output file.
func removeUnfinished(output string, process int) {
	folder := output
	if !isFolder(output) {
		target, _, _ := followLinks(output)
		folder = filepath.Dir(target)
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), unfinishedPrefix(process)) {
			os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
