// Jumpgraph turns movement puzzles into directed graphs, and answers questions about them.
//
// Usage:
//
//	jumpgraph river|slide|mario|dot|edges|graphml|custom VERB [INPUT...] [flags]
//	jumpgraph edit [FILE]
//	jumpgraph stream
//
// Run "jumpgraph help" for the verbs, or read docs/commands.md.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/jumpgraph/jumpgraph/cmd/internal/cli"
	"github.com/jumpgraph/jumpgraph/cmd/internal/program"
)

func main() {
	program.SuperviseIfAsked()
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, _ := signal.NotifyContext(context.Background(), signals...)
	// Work stops by itself when ctx is done, but a read from a terminal does not.
	// The short wait lets an unfinished output file be removed.
	context.AfterFunc(ctx, func() {
		time.Sleep(100 * time.Millisecond)
		os.Exit(cli.ExitInterrupted)
	})
	os.Exit(cli.Run(ctx, os.Args[1:], cli.ThisProcess()))
}
