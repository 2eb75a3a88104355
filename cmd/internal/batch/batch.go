// Package batch answers a question for many input files at once, and writes the output files.
//
// It decides the order of answers, notes and errors. What an answer looks like is left to its caller.
package batch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// A Batch is a verb's work on all its inputs.
type Batch struct {
	*console.Console
	Question *answer.Question
	Sources  []Source
	// Many reports that several files or a folder were given.
	Many bool
	// JSON also writes each error to the output, as a line of JSON.
	JSON bool

	// Show writes the result of one puzzle.
	Show func(*Item) error
	// Header, which may be nil, is written before the answers.
	Header func(io.Writer)
	// Footer, which may be nil, is written after them.
	Footer func(io.Writer, Tally) error

	// OneAtATime answers the files in turn, straight to the output. It is for results that are too large to wait in memory.
	OneAtATime bool
	// OnlySumsUp says that nothing is printed before the footer.
	OnlySumsUp bool
	// allOrNothing keeps the old output file if any puzzle fails.
	allOrNothing bool
}

// An Item is a puzzle that has been answered, and the place to show it.
type Item struct {
	verb.Outcome
	// Labelled reports that there are other puzzles, so people must be told which this is.
	Labelled bool
	// Out is a buffer, which reports its first error when it is flushed.
	Out io.Writer

	tell func(line)
}

// Note prints a note in its place among those of the batch.
func (i *Item) Note(note message.Message) { i.tell(line{text: console.NoteOn(i.About(), note)}) }

// A Tally counts the puzzles by how they ended.
type Tally struct {
	Yes, No, Failed int

	// failures are kept only for a verb that has a use for them.
	failures []verb.Origin
}

// Answered counts those that had no error.
func (t Tally) Answered() int { return t.Yes + t.No }

func (t *Tally) add(other Tally) {
	t.Yes += other.Yes
	t.No += other.No
	t.Failed += other.Failed
	t.failures = append(t.failures, other.failures...)
}

// ErrReported means that some puzzles had errors, which have been printed.
var ErrReported = errors.New("some puzzles have errors")

// Run answers every puzzle, to a file or else to standard output. A file gets the
// answers that there are, but is left alone if there are none.
func (b *Batch) Run(ctx context.Context, path string) (total Tally, err error) {
	if path != "" && path != "-" { // A file is no terminal.
		b.Columns = 0
		b.HasColor = false
	}
	err = WriteTo(ctx, b.Console, path, func(out *bufio.Writer) error {
		total = b.answerAll(ctx, out)
		if b.Footer != nil && ctx.Err() == nil {
			if err := b.Footer(out, total); err != nil {
				return err
			}
		}
		if total.Failed == 0 || total.Answered() > 0 && !b.allOrNothing {
			return ctx.Err()
		}
		if path != "" && total.Answered() > 0 {
			fmt.Fprintf(b.Stderr, "jumpgraph: %s was not written\n", path)
		}
		return ErrReported
	})
	if err == nil && total.Failed > 0 {
		err = ErrReported
	}
	return total, err
}

func (b *Batch) answerAll(ctx context.Context, out *bufio.Writer) (total Tally) {
	if b.Header != nil {
		b.Header(out)
	}
	errs := &messenger{out: afterFlush{out, b.Stderr}}
	if b.OneAtATime || len(b.Sources) == 1 || b.mayHoldVeryMany() {
		for _, s := range b.Sources {
			total.add(b.answerSource(ctx, s, out, errs.tell))
			if total.Answered() > 0 {
				errs.release()
			}
		}
	} else {
		total = b.answerInParallel(ctx, out, errs)
	}
	errs.finish()
	if total.Answered() > 0 {
		for _, outcome := range b.Question.Finish(total.failures) {
			total.add(b.showOutcome(ctx, outcome, out, errs.tell))
		}
	}
	return total
}

// mayHoldVeryMany reports whether some file could have more answers than should wait in memory.
// Puzzles of numbers can be so short that their answers are forty times as long as they are.
func (b *Batch) mayHoldVeryMany() bool {
	const large = 1 << 20
	return b.Question.Kind.About().Numbers != "" && slices.ContainsFunc(b.Sources, func(s Source) bool {
		info, err := os.Stat(s.Name)
		return s.Stream != nil || err == nil && info.Size() > large
	})
}

// answerInParallel keeps each file's output in memory until its turn comes.
func (b *Batch) answerInParallel(ctx context.Context, out *bufio.Writer, errs *messenger) (total Tally) {
	type buffered struct {
		Tally
		out      bytes.Buffer
		messages []line
	}
	work := func(s Source) *buffered {
		file := &buffered{}
		file.Tally = b.answerSource(ctx, s, &file.out, func(m line) { file.messages = append(file.messages, m) })
		return file
	}
	bar := b.NewProgress(len(b.Sources))
	defer bar.Clear()
	for file := range answer.InParallel(ctx, slices.Values(b.Sources), work) {
		total.add(file.Tally)
		if len(file.messages)+len(errs.held) > 0 || b.StdoutIsTerminal() {
			bar.Clear()
		}
		if total.Answered() > 0 {
			errs.release()
		}
		for _, m := range file.messages {
			errs.tell(m)
		}
		file.out.WriteTo(out)
		if b.StdoutIsTerminal() {
			out.Flush()
		}
		bar.Add(1)
	}
	return total
}
