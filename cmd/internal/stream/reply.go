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
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// InputName is what messages call a request's text. With it, the answers are the same
// as those that the command gives when the text is piped to it.
const InputName = "stdin"

// A Service says what one request may ask for. Decoding the request changes its values.
type Service struct {
	Kinds []kind.Kind
	Verbs []verb.Verb
	// Options are further keys that every request may have.
	Options  option.List
	FrontEnd verb.FrontEnd
	// Answer gives the outcomes for a request's text.
	Answer func(ctx context.Context, question *answer.Question, text string) iter.Seq[verb.Outcome]
}

// A Reply is the answer to one request, before it is written.
type Reply struct {
	// Notes have a File unless they are about the request's text as a whole.
	Notes message.List
	// Err is set wherever the command would exit with 2. There may still be some answers.
	Err error

	id json.RawMessage
	// content is in this format. The format is "" if nothing could be answered.
	content []byte
	format  string
	// delegated is the whole line, if another process has made it.
	delegated []byte
}

// Reply answers one request.
func (s Service) Reply(ctx context.Context, request []byte) *Reply {
	r := &Reply{Notes: message.List{}}
	r.Err = r.fill(ctx, request, s)
	return r
}

func (r *Reply) fill(ctx context.Context, line []byte, service Service) error {
	object, err := parseObject(line)
	if err != nil {
		return err
	}
	r.id = object.get("id")
	request, requestErr := object.request(service)
	text, textErr := object.text()
	if err := cmp.Or(requestErr, textErr); err != nil {
		return err
	}
	if rules := request.RuleFile(); rules != nil && service.FrontEnd.Delegate != nil {
		r.delegated, err = service.FrontEnd.Delegate(ctx, line, rules.MaxMemory)
		if err != nil {
			return message.InFile(rules.Name(), err)
		}
		return nil
	}
	question, err := answer.Prepare(request, service.FrontEnd)
	if err != nil {
		return err
	}
	r.Notes = append(r.Notes, question.Notes...)
	switch {
	case !question.ReadsInput():
		return r.collect(ctx, question, service.FrontEnd, slices.Values([]verb.Outcome{question.Make(ctx)}))
	case question.TakesInput() && text == nil:
		return errors.New(`the request has no "text", which must contain the puzzle, written as in a file`)
	case !question.TakesInput() && text != nil && strings.TrimSpace(*text) != "":
		return errors.New(`this rule file uses neither numbers nor grid, so it takes no "text"`)
	}
	return r.collect(ctx, question, service.FrontEnd, service.Answer(ctx, question, *cmp.Or(text, new(""))))
}

// collect writes the outcomes into the reply, and returns the error of the first that fails.
// In JSON the others are still answered. A file, such as a picture, is whole or is not given.
func (r *Reply) collect(ctx context.Context, question *answer.Question, frontEnd verb.FrontEnd, outcomes iter.Seq[verb.Outcome]) (firstErr error) {
	format := question.Format()
	var written boundedBuffer
	anyAnswered := false
	var book verb.Book // for several puzzles in a format that has pages
	for outcome := range outcomes {
		if outcome.Number == 1 && question.MakesBook() {
			book = frontEnd.NewBook()
		}
		part, hasPart := verb.PartOfFile(outcome.Result)
		if hasPart && outcome.Number > 0 {
			outcome.Result = part
		} else if outcome.Number > 0 && outcome.Err == nil && !verb.HoldsSeveral(format) && book == nil {
			return fmt.Errorf("a %s file can contain only one puzzle, but the text has several; send a request for each", format)
		}
		for _, note := range outcome.Notes {
			if outcome.IsOneOfManyLevels() {
				note.File = outcome.String()
			}
			r.Notes = append(r.Notes, note)
		}
		err := outcome.Err
		if err == nil && book != nil {
			err = outcome.Result.(*verb.Figure).AddTo(book)
		} else if err == nil {
			err = outcome.Result.Write(&written)
		}
		if err := cmp.Or(written.err, ctx.Err()); err != nil {
			return err
		}
		if firstErr == nil && len(outcome.Problems) > 0 {
			firstErr = outcome.Problems[0]
		}
		if err == nil {
			anyAnswered = true
			continue
		}

		failure := question.Failure(outcome.Origin, err)
		if firstErr == nil {
			firstErr = failure.Message.InOneLine()
		}
		if format != verb.JSONLines {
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
		r.content, r.format = written.content, format
	}
	return firstErr
}

// Write writes the reply as one line. The fields of remarks, which must have some, follow the answers.
func Write[Remarks any](ctx context.Context, out io.Writer, r *Reply, remarks Remarks) error {
	if err := ctx.Err(); err != nil { // The work was cut short, so the reply is no answer.
		return err
	}
	if r.delegated != nil {
		_, err := out.Write(r.delegated)
		return err
	}
	head := struct {
		ID           json.RawMessage `json:"id,omitzero"`
		Output       *string         `json:"output,omitzero"`
		OutputBase64 []byte          `json:"output_base64,omitzero"`
	}{ID: r.id}
	var answers []byte
	switch {
	case r.format == verb.JSONLines: // Package json would parse these again, which is a tenth of the editor's time for a stroke.
		list := bytes.ReplaceAll(bytes.TrimSpace(r.content), []byte("\n"), []byte(","))
		answers = slices.Concat([]byte(`"answers":[`), list, []byte("]"))
	case verb.IsBinary(r.format):
		head.OutputBase64 = r.content
	case r.format != "":
		head.Output = new(string(r.content))
	}
	parts := slices.DeleteFunc([][]byte{membersOf(head), answers, membersOf(remarks)}, func(part []byte) bool { return len(part) == 0 })
	_, err := out.Write(slices.Concat([]byte("{"), bytes.Join(parts, []byte(",")), []byte("}\n")))
	return err
}

// membersOf returns an object as JSON, without its braces.
func membersOf[Object any](object Object) []byte {
	var line bytes.Buffer
	verb.WriteJSONLine(&line, object) // A reply has only values that JSON can hold.
	return line.Bytes()[1 : line.Len()-len("}\n")]
}

var errReplyTooLong = fmt.Errorf(
	"the reply would be longer than the limit of %d MiB; ask for less, or let the command write it to a file", MaxReply>>20)

// A boundedBuffer does not grow beyond MaxReply.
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
