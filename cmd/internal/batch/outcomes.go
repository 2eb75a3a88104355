package batch

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/schollz/progressbar/v3"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// These answer one input of a batch, and show what came of each of its puzzles.

func (b *Batch) answerSource(ctx context.Context, s Source, out io.Writer, tell func(line)) (total Tally) {
	text, err := s.open()
	if err != nil {
		return b.report(verb.Origin{File: s.Name}, err, out, tell)
	}
	defer text.Close()

	var bar *progressbar.ProgressBar
	for outcome := range b.Question.Answer(ctx, s.Name, text) {
		if s.isOptional && outcome.Err != nil && outcome.Number == 0 {
			tell(line{text: console.NoteOn(s.Name, message.New("skipped, because it contains no puzzles"))})
			continue
		}
		if b.showsProgressIn(outcome.Origin) {
			if outcome.Number == 1 {
				bar = b.NewProgress(outcome.Count)
				defer bar.Clear()
			}
			bar.Set(outcome.Number)
			if len(outcome.Notes) > 0 || outcome.Err != nil {
				bar.Clear()
			}
		}
		tellThis := tell
		if outcome.IsLevel && outcome.Err != nil && total.Failed >= mostErrorsOfLevels {
			tellThis = func(line) {}
		}
		total.add(b.showOutcome(ctx, outcome, out, tellThis))
		if ctx.Err() != nil {
			break
		}
		if outcome.IsLevel && outcome.Number == outcome.Count && total.Failed > mostErrorsOfLevels {
			tell(line{text: fmt.Sprintf("%s: %d more levels have errors; --json lists them", s.Name, total.Failed-mostErrorsOfLevels)})
		}
	}
	return total
}

// mostErrorsOfLevels are printed for one file. A flag that was forgotten fails thousands alike.
const mostErrorsOfLevels = 5

// showsProgressIn is true for the many levels of the only file, unless their rows show how far it has got.
func (b *Batch) showsProgressIn(level verb.Origin) bool {
	return level.IsOneOfManyLevels() && len(b.Sources) == 1 && (b.OnlySumsUp || !b.StdoutIsTerminal())
}

func (b *Batch) showOutcome(ctx context.Context, outcome verb.Outcome, out io.Writer, tell func(line)) (total Tally) {
	item := &Item{Outcome: outcome, Labelled: b.Many || outcome.Number > 0, Out: out, tell: tell}
	for _, note := range outcome.Notes {
		item.Note(note)
	}
	err := outcome.Err
	if err == nil {
		err = b.Show(item)
	}
	for _, problem := range outcome.Problems {
		tell(line{text: problem.Error()})
		total.Failed++
	}
	switch {
	case ctx.Err() != nil:
	case err != nil:
		total.add(b.report(outcome.Origin, err, out, tell))
	case outcome.Result.IsNo():
		total.No++
	default:
		total.Yes++
	}
	return total
}

// report prints a puzzle's error, and in JSON too if that is asked for.
func (b *Batch) report(origin verb.Origin, err error, out io.Writer, tell func(line)) Tally {
	failure := b.Question.Failure(origin, err)
	if b.JSON {
		b.WriteData(out, failure.Write)
	}
	l := line{text: failure.Message.Error()}
	// A file that cannot be opened, or has a mistake at some place in it, must be named.
	hasPlace := failure.Message.Input == ""
	if origin.Number == 0 && !hasPlace && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		l.cause = err.Error()
	}
	tell(l)
	if !b.Question.Finishes() {
		return Tally{Failed: 1}
	}
	return Tally{Failed: 1, failures: []verb.Origin{origin}}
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
