// Package stream is the front end for other programs: it reads a request in JSON on
// each line, and writes one line of JSON in reply. docs/stream.md describes both.
package stream

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A request and its reply are each held in memory whole, so both have a limit, in bytes.
const (
	MaxRequest = 64 << 20
	MaxReply   = 256 << 20
)

var errRequestTooLong = fmt.Errorf("the line is longer than the limit of %d MiB", MaxRequest>>20)

// A Handler writes the reply to one request. It fails only if out does, or if ctx is done.
type Handler func(ctx context.Context, request []byte, out io.Writer, frontEnd verb.FrontEnd) error

// Serve replies to each line of in, in order, until that ends. Each reply is one write
// to out, made before the next line is read. A bad request is answered with its error.
func Serve(ctx context.Context, in io.Reader, out io.Writer, handle Handler, frontEnd verb.FrontEnd) error {
	// Windows programs may begin their output with a byte order mark. The decoder
	// waits for three bytes to tell, and every request is longer.
	lines := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	for {
		line, err := readLine(lines)
		switch {
		case err == io.EOF:
			return nil
		case err == errRequestTooLong:
			err = writeReply(ctx, out, &Reply{Err: err})
		case err == nil && len(bytes.TrimSpace(line)) > 0:
			err = handle(ctx, line, out, frontEnd)
		}
		if err != nil {
			return err
		}
	}
}

// Handle is the [Handler] for the requests that docs/stream.md describes.
func Handle(ctx context.Context, request []byte, out io.Writer, frontEnd verb.FrontEnd) error {
	service := Service{Kinds: kind.All(), Verbs: verb.All(), FrontEnd: frontEnd, Answer: answerAll}
	return writeReply(ctx, out, service.Reply(ctx, request))
}

func answerAll(ctx context.Context, question *answer.Question, text string) iter.Seq[verb.Outcome] {
	return func(yield func(verb.Outcome) bool) {
		var failed []verb.Origin
		for outcome := range question.Answer(ctx, InputName, strings.NewReader(text)) {
			if outcome.Err != nil {
				failed = append(failed, outcome.Origin)
			}
			if !yield(outcome) {
				return
			}
		}
		slices.Values(question.Finish(failed))(yield)
	}
}

// writeReply writes the notes and the error as the command line would print them.
func writeReply(ctx context.Context, out io.Writer, r *Reply) error {
	var remarks struct {
		Notes []string `json:"notes"`
		Error string   `json:"error,omitzero"`
	}
	remarks.Notes = words.Map(r.Notes, func(note message.Message) string {
		if note.File == "" {
			return note.Body()
		}
		return "in " + note.File + ", " + note.Body()
	})
	if r.Err != nil {
		remarks.Error = r.Err.Error()
	}
	return Write(ctx, out, r, remarks)
}

// readLine returns the next line, even if it is the last and has no end. It reads a line
// that is too long to its end without keeping it, so that the next can be answered.
func readLine(r *bufio.Reader) ([]byte, error) {
	var line []byte
	length := 0
	for {
		part, more, err := r.ReadLine()
		if err != nil && (err != io.EOF || length == 0) {
			return nil, err
		}
		length += len(part)
		if length <= MaxRequest {
			line = append(line, part...)
		}
		if !more && length > MaxRequest {
			return nil, errRequestTooLong
		}
		if !more {
			return line, nil
		}
	}
}
