// Package stream is the front end for other programs: it reads a request in JSON on
// each line, and writes one line of JSON in reply. docs/stream.md describes both.
package stream

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

// A request and its reply are each held in memory whole, so both have a limit, in bytes.
const (
	MaxRequest = 64 << 20
	MaxReply   = 256 << 20
)

var errRequestTooLong = fmt.Errorf("the line is longer than the limit of %d MiB", MaxRequest>>20)

// Serve replies to each line of in, in order, until that ends. Each reply is one write
// to out, made before the next line is read. A bad request is answered with its error,
// so Serve fails only if in or out does, or if ctx is done.
func Serve(ctx context.Context, in io.Reader, out io.Writer, frontEnd answer.FrontEnd) error {
	// Windows programs may begin their output with a byte order mark. The decoder
	// waits for three bytes to tell, and every request is longer.
	lines := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	for {
		var r reply
		line, err := readLine(lines)
		switch {
		case err == io.EOF:
			return nil
		case err == errRequestTooLong:
			r = reply{Notes: []string{}, Error: err.Error()}
		case err != nil:
			return err
		case len(bytes.TrimSpace(line)) == 0:
			continue
		default:
			r = replyTo(ctx, line, frontEnd)
		}
		if err := r.write(ctx, out); err != nil {
			return err
		}
	}
}

// Reply answers one request, as [Serve] does.
func Reply(ctx context.Context, request []byte, out io.Writer, frontEnd answer.FrontEnd) error {
	return replyTo(ctx, request, frontEnd).write(ctx, out)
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
