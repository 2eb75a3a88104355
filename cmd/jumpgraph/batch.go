package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
)

// A batch is a verb's work on all its inputs.
type batch struct {
	*call
	answer  func(context.Context, *task) error
	sources []source
	// many reports that several files or a folder were given.
	many bool
	// streams makes the files be answered one at a time, straight to the output.
	streams bool
	// allOrNothing keeps the old output file if any puzzle fails.
	allOrNothing bool
	// header and footer, if they are set, frame the answers.
	header func(io.Writer)
	footer func(io.Writer, tally)
}

// A tally counts the puzzles by how they ended.
type tally struct{ yes, no, failed int }

func (t *tally) add(other tally) {
	t.yes, t.no, t.failed = t.yes+other.yes, t.no+other.no, t.failed+other.failed
}

func (c *call) newBatch(args []string, answer func(context.Context, *task) error) (*batch, error) {
	sources, folder, err := c.sources(args)
	if err != nil {
		return nil, err
	}
	for _, s := range sources {
		if err := c.refuseToReplace(s); err != nil {
			return nil, err
		}
	}
	return &batch{call: c, answer: answer, sources: sources, many: folder || len(sources) > 1}, nil
}

// answerEach is the whole of a verb that needs nothing special.
func (c *call) answerEach(ctx context.Context, args []string, answer func(context.Context, *task) error) error {
	b, err := c.newBatch(args, answer)
	if err != nil {
		return err
	}
	return b.run(ctx, c.output)
}

// run answers every puzzle, to a file or else to standard output. A file gets the
// answers that there are, but is left alone if there are none.
func (b *batch) run(ctx context.Context, path string) error {
	if path != "" {
		b.columns, b.color = 0, false
	}
	var total tally
	err := b.writeTo(ctx, path, func(out *bufio.Writer) error {
		if b.header != nil {
			b.header(out)
		}
		if b.streams || len(b.sources) == 1 {
			for _, s := range b.sources {
				total.add(b.answerSource(ctx, s, out, afterFlush{out, b.stderr}))
			}
		} else {
			total = b.answerInParallel(ctx, out)
		}
		if b.footer != nil && ctx.Err() == nil {
			b.footer(out, total)
		}
		if total.failed > 0 && (b.allOrNothing || total.yes+total.no == 0) {
			if path != "" && total.yes+total.no > 0 {
				fmt.Fprintf(b.stderr, "jumpgraph: %s was not written\n", path)
			}
			return exitCode(exitError)
		}
		return ctx.Err()
	})
	switch {
	case err != nil:
		return err
	case total.failed > 0:
		return exitCode(exitError)
	case total.no > 0 && b.check:
		return exitCode(exitNo)
	}
	return nil
}

func (b *batch) answerInParallel(ctx context.Context, out *bufio.Writer) (total tally) {
	type result struct {
		tally
		out, errs bytes.Buffer
	}
	bar := b.newProgress(len(b.sources))
	defer bar.Clear()
	for r := range inOrder(ctx, b.sources, func(s source) *result {
		r := &result{}
		r.tally = b.answerSource(ctx, s, &r.out, &r.errs)
		return r
	}) {
		total.add(r.tally)
		if r.errs.Len() > 0 || b.columns > 0 {
			bar.Clear()
			r.errs.WriteTo(afterFlush{out, b.stderr})
		}
		if r.out.WriteTo(out); b.columns > 0 {
			out.Flush()
		}
		bar.Add(1)
	}
	return total
}

func (b *batch) answerSource(ctx context.Context, s source, out, errs io.Writer) (total tally) {
	inputs, err := b.read(s)
	if err != nil {
		(&task{call: b.call, file: s.name, out: out, errs: errs}).fail(err)
		return tally{failed: 1}
	}
	for i, in := range inputs {
		t := &task{
			call: b.call, file: s.name, line: in.Line, puzzle: in.Puzzle, judge: in.Judge,
			labelled: b.many || len(inputs) > 1, out: out, errs: errs,
		}
		if len(inputs) > 1 {
			t.number = i + 1
		}
		for _, note := range in.Notes {
			t.note("%s", note)
		}
		if err = in.Err; err == nil {
			err = b.answer(ctx, t)
		}
		switch {
		case ctx.Err() != nil:
			return total
		case err != nil:
			t.fail(err)
			total.failed++
		case t.no:
			total.no++
		default:
			total.yes++
		}
	}
	return total
}

func (b *batch) read(s source) ([]input, error) {
	r, err := s.open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return b.kind.read(b.call, r)
}

// afterFlush keeps notes and answers in order where both go to one terminal.
type afterFlush struct {
	first *bufio.Writer
	io.Writer
}

func (w afterFlush) Write(p []byte) (int, error) {
	w.first.Flush()
	return w.Writer.Write(p)
}
