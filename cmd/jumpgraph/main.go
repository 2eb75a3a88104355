// Jumpgraph turns movement puzzles into directed graphs, and answers questions about them.
//
// Usage:
//
//	jumpgraph river|slide|mario|dot VERB [INPUT...] [flags]
//
// Run "jumpgraph help" for the verbs, or read docs/commands.md.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/term"
)

// Exit codes. Programs rely on them.
const (
	exitAnswered    = 0
	exitNo          = 1 // only with --check
	exitError       = 2
	exitInterrupted = 130
)

// An exitCode ends a command that has already said all there is to say.
type exitCode int

func (code exitCode) Error() string { return fmt.Sprint("exit code ", int(code)) }

// A console is the command's streams. Tests make their own.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	// columns is the width of stdout if that is a terminal, and otherwise 0.
	columns                         int
	color                           bool
	stdinIsTerminal, errsToTerminal bool
}

func systemConsole() console {
	isTerminal := func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
	c := console{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, stdinIsTerminal: isTerminal(os.Stdin), errsToTerminal: isTerminal(os.Stderr)}
	if isTerminal(os.Stdout) {
		width, _, _ := term.GetSize(int(os.Stdout.Fd()))
		c.columns, c.color = cmp.Or(width, 80), os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	return c
}

func main() {
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// Work stops by itself when ctx is done, but a read from a terminal does not.
	// The short wait lets an unfinished output file be removed.
	context.AfterFunc(ctx, func() {
		time.Sleep(100 * time.Millisecond)
		os.Exit(exitInterrupted)
	})
	os.Exit(run(ctx, os.Args[1:], systemConsole()))
}

func run(ctx context.Context, args []string, c console) int {
	root := newRoot(c)
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	if code, said := errors.AsType[exitCode](err); said {
		return int(code)
	}
	switch {
	case ctx.Err() != nil:
		return exitInterrupted
	case err != nil:
		fmt.Fprintln(c.stderr, "jumpgraph:", printable(inPlainWords(err.Error())))
		return exitError
	}
	return exitAnswered
}
