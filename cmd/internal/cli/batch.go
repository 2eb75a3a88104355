package cli

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/parallel"
)

// A batch is a verb's work on all its inputs.
type batch struct {
	*call
	question *answer.Question
	sources  []source
	// show writes the result of one puzzle.
	show func(*printer) error
	// many reports that several files or a folder were given.
	many bool
	// oneAtATime answers the files in turn, straight to the output. It is for results
	// that are too large to wait in memory.
	oneAtATime bool
	// onlySumsUp says that nothing is printed before the footer.
	onlySumsUp bool
	// allOrNothing keeps the old output file if any puzzle fails.
	allOrNothing bool
	// header and footer, if they are set, frame the answers.
	header func(io.Writer)
	footer func(io.Writer, tally) error
	// failed gathers the puzzles with an error, if there are answers to mark.
	failed []answer.Origin
}

// A tally counts the puzzles by how they ended.
type tally struct{ yes, no, failed int }

func (t tally) answered() int { return t.yes + t.no }

func (t *tally) add(other tally) {
	t.yes += other.yes
	t.no += other.no
	t.failed += other.failed
}

// newBatch checks the request and finds the inputs.
func (c *call) newBatch(args []string, show func(*printer) error) (_ *batch, err error) {
	if strings.HasSuffix(c.output, "/") && !isFolder(c.output) {
		return nil, fmt.Errorf("the folder %s does not exist", c.output)
	}
	c.request.Legend, err = c.readFileOfFlag("legend", args)
	if err != nil {
		return nil, err
	}
	question, err := c.prepare(c.frontEnd())
	if err != nil {
		return nil, err
	}
	if !question.TakesInput() && len(args) > 0 {
		return nil, fmt.Errorf("these rules use neither numbers nor grid, so they take no input such as %q", args[0])
	}
	if !question.TakesInput() {
		return &batch{call: c, question: question, sources: []source{{stream: strings.NewReader("")}}, show: show}, nil
	}
	sources, hasFolder, err := c.findSources(args)
	if err != nil {
		return nil, err
	}
	for _, s := range sources {
		if err := c.refuseToReplace(s); err != nil {
			return nil, err
		}
	}
	return &batch{call: c, question: question, sources: sources, show: show, many: hasFolder || len(sources) > 1}, nil
}

// answerEach is the whole of a verb that needs nothing special. printText prints a result for people.
func (c *call) answerEach(args []string, printText func(*printer)) error {
	b, err := c.newBatch(args, jsonOr(printText))
	if err != nil {
		return err
	}
	return b.run(c.output)
}

// run answers every puzzle, to a file or else to standard output. A file gets the
// answers that there are, but is left alone if there are none.
func (b *batch) run(path string) error {
	ctx := b.command.Context()
	if path != "" && path != "-" { // A file is no terminal.
		b.columns = 0
		b.color = false
	}
	var total tally
	err := b.writeTo(ctx, path, func(out *bufio.Writer) error {
		total = b.answerAll(ctx, out)
		if b.footer != nil && ctx.Err() == nil {
			if err := b.footer(out, total); err != nil {
				return err
			}
		}
		if total.failed == 0 || total.answered() > 0 && !b.allOrNothing {
			return ctx.Err()
		}
		if path != "" && total.answered() > 0 {
			fmt.Fprintf(b.Stderr, "jumpgraph: %s was not written\n", path)
		}
		return exitCode(ExitError)
	})
	switch {
	case err != nil:
		return err
	case total.failed > 0:
		return exitCode(ExitError)
	case total.no > 0 && b.check:
		return exitCode(ExitNo)
	}
	return nil
}

func (b *batch) answerAll(ctx context.Context, out *bufio.Writer) (total tally) {
	if b.header != nil {
		b.header(out)
	}
	errs := &messenger{out: afterFlush{out, b.Stderr}}
	if b.oneAtATime || len(b.sources) == 1 || b.mayHoldVeryMany() {
		for _, s := range b.sources {
			total.add(b.answerSource(ctx, s, out, errs.tell))
			if total.answered() > 0 {
				errs.release()
			}
		}
	} else {
		total = b.answerInParallel(ctx, out, errs)
	}
	errs.finish()
	if total.answered() > 0 {
		for _, outcome := range b.question.Unclaimed(b.failed) {
			total.add(b.showOutcome(ctx, outcome, out, errs.tell))
		}
	}
	return total
}

// mayHoldVeryMany reports whether some file could have more answers than should wait in memory.
// Puzzles of numbers can be so short that their answers are forty times as long as they are.
func (b *batch) mayHoldVeryMany() bool {
	const large = 1 << 20
	return b.kind.Numbers != "" && slices.ContainsFunc(b.sources, func(s source) bool {
		info, err := os.Stat(s.name)
		return s.stream != nil || err == nil && info.Size() > large
	})
}

// answerInParallel keeps each file's output in memory until its turn comes.
func (b *batch) answerInParallel(ctx context.Context, out *bufio.Writer, errs *messenger) (total tally) {
	type buffered struct {
		tally
		out      bytes.Buffer
		messages []message
	}
	work := func(s source) *buffered {
		file := &buffered{}
		file.tally = b.answerSource(ctx, s, &file.out, func(m message) { file.messages = append(file.messages, m) })
		return file
	}
	bar := b.newProgress(len(b.sources))
	defer bar.Clear()
	for file := range parallel.InOrder(ctx, b.sources, work) {
		total.add(file.tally)
		if len(file.messages)+len(errs.held) > 0 || b.stdoutIsTerminal() {
			bar.Clear()
		}
		if total.answered() > 0 {
			errs.release()
		}
		for _, m := range file.messages {
			errs.tell(m)
		}
		file.out.WriteTo(out)
		if b.stdoutIsTerminal() {
			out.Flush()
		}
		bar.Add(1)
	}
	return total
}
