package stream

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

// A reply has Answers or one of the outputs, unless nothing could be answered.
// It has an Error wherever the command would exit with 2.
type reply struct {
	ID           json.RawMessage `json:"id,omitzero"`
	Answers      [][]byte        `json:"-"`
	Output       *string         `json:"output,omitzero"`
	OutputBase64 []byte          `json:"output_base64,omitzero"`
	Notes        []string        `json:"notes"`
	Error        string          `json:"error,omitzero"`

	// delegated is the whole reply, if another process has made it.
	delegated []byte
}

// write puts the answers in as they are. Package json would parse them again, which is a tenth of the editor's time for a stroke.
func (r reply) write(ctx context.Context, out io.Writer) error {
	if err := ctx.Err(); err != nil { // The work was cut short, so the reply is no answer.
		return err
	}
	if r.delegated != nil {
		_, err := out.Write(r.delegated)
		return err
	}
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r); err != nil {
		return err
	}
	written := line.Bytes()
	if r.Answers != nil {
		at := bytes.LastIndex(written, []byte(`"notes":`)) // Only strings follow, and in those a quote is escaped.
		written = slices.Concat(written[:at], []byte(`"answers":[`), bytes.Join(r.Answers, []byte(",")), []byte("],"), written[at:])
	}
	_, err := out.Write(written)
	return err
}

// inputName is what messages call a request's text. With it, the answers are the very
// ones that the command gives when the text is piped to it.
const inputName = "stdin"

func replyTo(ctx context.Context, line []byte, frontEnd answer.FrontEnd) reply {
	r := reply{Notes: []string{}}
	if err := r.fill(ctx, line, frontEnd); err != nil {
		r.Error = err.Error()
	}
	return r
}

func (r *reply) fill(ctx context.Context, line []byte, frontEnd answer.FrontEnd) error {
	object, err := parseObject(line)
	if err != nil {
		return err
	}
	r.ID = object.get("id")
	request, err := object.request(frontEnd)
	if err != nil {
		return err
	}
	if request.runsRuleFile && frontEnd.Delegate != nil {
		r.delegated, err = frontEnd.Delegate(ctx, line, request.MaxMemory)
		if err != nil {
			return fmt.Errorf("%s: %w", request.RulesName(), err)
		}
		return nil
	}
	question, err := answer.Prepare(request.Request, frontEnd)
	if err != nil {
		return err
	}
	for _, note := range question.Notes {
		if note.File != "" {
			note.Text = "in " + note.File + ", " + note.Text
		}
		r.Notes = append(r.Notes, note.Text)
	}
	text := cmp.Or(request.Text, new(""))
	switch {
	case !request.readsInput:
		return r.answerWithoutInput(ctx, question)
	case question.TakesInput() && request.Text == nil:
		return errors.New(`the request has no "text", which is the input as a file would hold it`)
	case !question.TakesInput() && strings.TrimSpace(*text) != "":
		return errors.New(`these rules use neither numbers nor grid, so they take no "text"`)
	}
	return r.answerEach(ctx, question, frontEnd, *text)
}

func (r *reply) answerWithoutInput(ctx context.Context, question *answer.Question) error {
	result, err := question.Make(ctx)
	if err != nil {
		return err
	}
	var written boundedBuffer
	if err := result.Write(&written); err != nil {
		return err
	}
	r.setContent(question.Format(), written.content)
	return nil
}

// answerEach answers the puzzles of a text, and returns the error of the first that fails.
// In JSON the others are still answered. A file, such as a picture, is whole or is not given.
func (r *reply) answerEach(ctx context.Context, question *answer.Question, frontEnd answer.FrontEnd, text string) (firstErr error) {
	format := question.Format()
	var written boundedBuffer
	anyAnswered := false
	var book answer.Book // for several puzzles in a format that has pages
	for outcome := range outcomesOf(ctx, question, text) {
		if outcome.Number == 1 && question.MakesBook() {
			book = frontEnd.NewBook()
		}
		part, hasPart := answer.PartOfFile(outcome.Result)
		if hasPart && outcome.Number > 0 {
			outcome.Result = part
		} else if outcome.Number > 0 && outcome.Err == nil && !answer.HoldsSeveral(format) && book == nil {
			return fmt.Errorf("one %s file holds one puzzle, but the text has several; send a request for each", format)
		}
		for _, note := range outcome.Notes {
			if about := outcome.About(); about != outcome.File {
				note = "in " + about + ", " + note
			}
			r.Notes = append(r.Notes, note)
		}
		err := outcome.Err
		if err == nil && book != nil {
			err = outcome.Result.(*answer.Figure).AddTo(book)
		} else if err == nil {
			err = outcome.Result.Write(&written)
		}
		if err := cmp.Or(written.err, ctx.Err()); err != nil {
			return err
		}
		if len(outcome.Faults) > 0 {
			firstErr = cmp.Or(firstErr, errors.New(outcome.Faults[0]))
		}
		if err == nil {
			anyAnswered = true
			continue
		}

		failure := question.Failure(outcome.Origin, err)
		firstErr = cmp.Or(firstErr, errors.New(failure.Summary))
		if format != answer.JSONLines {
			return firstErr
		}
		if err := failure.Write(&written); err != nil {
			return err
		}
	}
	if book != nil {
		if err := book.Write(&written); err != nil {
			return err
		}
	}
	if anyAnswered {
		r.setContent(format, written.content)
	}
	return firstErr
}

func outcomesOf(ctx context.Context, question *answer.Question, text string) iter.Seq[answer.Outcome] {
	return func(yield func(answer.Outcome) bool) {
		var failed []answer.Origin
		for outcome := range question.Answer(ctx, inputName, strings.NewReader(text)) {
			if outcome.Err != nil {
				failed = append(failed, outcome.Origin)
			}
			if !yield(outcome) {
				return
			}
		}
		slices.Values(question.Unclaimed(failed))(yield)
	}
}

func (r *reply) setContent(format string, content []byte) {
	switch {
	case format == answer.JSONLines:
		r.Answers = [][]byte{}
		for line := range bytes.Lines(content) {
			r.Answers = append(r.Answers, bytes.TrimSpace(line))
		}
	case answer.IsBinary(format):
		r.OutputBase64 = content
	default:
		r.Output = new(string(content))
	}
}

var errReplyTooLong = fmt.Errorf(
	"the reply would be longer than the limit of %d MiB; ask for less, or let the command write it to a file", MaxReply>>20)

// A boundedBuffer refuses to grow beyond MaxReply.
type boundedBuffer struct {
	content []byte
	err     error
}

func (b *boundedBuffer) Write(p []byte) (int, error) {
	if len(b.content)+len(p) > MaxReply {
		b.err = errReplyTooLong
	}
	if b.err != nil {
		return 0, b.err
	}
	b.content = append(b.content, p...)
	return len(p), nil
}
