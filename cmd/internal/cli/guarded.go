package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/child"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/graph"
)

// These see to it that a rule file runs only in a child process, whose memory and time can be limited.

// withPictures is a front end that can draw.
var withPictures = verb.FrontEnd{
	DrawFigure: func(w io.Writer, format string, g *graph.Graph, options export.Options) error {
		return picture.Write(w, picture.Format(format), g, options)
	},
	NewBook:   func() verb.Book { return new(picture.Book) },
	DrawChart: drawChart,
}

// frontEnd returns one that can draw, print, and in a child enforce the limits.
func (c *Process) frontEnd() verb.FrontEnd {
	frontEnd := withPictures
	frontEnd.Host.Print = c.LinePrinter()
	if c.guard != nil {
		frontEnd.Host.Guard = c.guard
	}
	return frontEnd
}

// delegating returns a front end whose rule files go to some children, which run this command line. Call done at the end.
func (c *Process) delegating(children int, args ...string) (frontEnd verb.FrontEnd, done func()) {
	frontEnd = c.frontEnd()
	if !c.startsChildren {
		return frontEnd, func() {}
	}
	pool := child.NewPool(children, args...)
	frontEnd.Delegate = pool.Ask
	return frontEnd, pool.Close
}

// runInChild leaves a command's work to a child with the same arguments.
func (c *call) runInChild(args []string) error {
	rules := c.request.RuleFile()
	code, err := child.Run(c.command.Context(), args, rules.MaxMemory, c.Stdin, c.Stdout, c.Stderr)
	if abort, isAbort := errors.AsType[*child.Abort](err); isAbort {
		c.reportAbort(abort, rules.BuiltIn)
		return exitCode(ExitError)
	}
	if err != nil {
		return fmt.Errorf("cannot run the rules in a process of their own: %w", err)
	}
	return exitCode(code)
}

func (c *call) reportAbort(abort *child.Abort, rules string) {
	if c.output != "" {
		batch.RemoveUnfinished(c.output, abort.ID)
	}
	failure := verb.Failure{Header: verb.Header{Puzzle: c.kind.Name, Input: rules}, Message: message.InFile(rules, abort.Message)}
	if c.json && c.output == "" {
		failure.Write(c.Stdout)
	}
	fmt.Fprintln(c.Stderr, console.Printable(failure.Message.Error()))
}
