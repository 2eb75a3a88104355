// Package api answers the editor's page. The page comes with it, so its requests may change in any release.
//
// They are the stream's requests, with a few more verbs and the keys of a [draft]. Each is about
// one puzzle. Its reply keeps notes and errors as data, so that the page can mark their lines.
package api

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"slices"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/cmd/internal/stream"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// The static site links only the kinds and the verbs that are listed here, which keeps it small.

func kinds() []kind.Kind {
	return []kind.Kind{new(kind.River), new(kind.Slide), new(kind.Mario), new(kind.Custom), new(kind.DOT), new(kind.Edges), new(kind.GraphML)}
}

func verbs(d *draft) []verb.Verb {
	return []verb.Verb{
		new(verb.Solve), new(verb.Reach), new(verb.Export), new(verb.Trace), new(verb.Repair),
		&view{draft: d}, &preview{draft: d}, &walk{draft: d}, &findLargest{draft: d}, new(write),
	}
}

// Kinds names the kinds of puzzle that the editor has.
func Kinds() []string {
	return words.Map(kinds(), func(k kind.Kind) string { return k.About().Name })
}

// Handle is the [stream.Handler] for the page.
func Handle(ctx context.Context, request []byte, out io.Writer, frontEnd verb.FrontEnd) error {
	d := new(draft)
	var edited *edit
	if print := frontEnd.Host.Print; print != nil {
		frontEnd.Host.Print = func(line string) {
			if !d.isQuiet.Load() {
				print(line)
			}
		}
	}
	service := stream.Service{Kinds: kinds(), Verbs: verbs(d), Options: option.Of(d), FrontEnd: frontEnd}
	service.Answer = func(ctx context.Context, question *answer.Question, text string) iter.Seq[verb.Outcome] {
		puzzle := d.read(ctx, question, text)
		if d.Rows != nil {
			puzzle, edited = d.applyRows(ctx, question, puzzle, text)
		}
		return slices.Values([]verb.Outcome{d.answer(ctx, question, puzzle)})
	}
	reply := service.Reply(ctx, request)

	remarks := struct {
		Notes   message.List     `json:"notes"`
		Error   string           `json:"error,omitzero"`
		Failure *message.Message `json:"failure,omitzero"`
		Edit    *edit            `json:"edit,omitzero"`
	}{Notes: reply.Notes, Edit: edited}
	if reply.Err != nil {
		remarks.Error = reply.Err.Error()
		remarks.Failure = problemOf(reply.Err)
	}
	return stream.Write(ctx, out, reply, remarks)
}

func problemOf(err error) *message.Message { return new(message.From(err).InOneLine()) }

// A staged result has a figure for the page to draw.
type staged[Answer any] struct {
	answer Answer
	// model is nil if there is nothing to draw.
	model json.RawMessage
}

func (staged[Answer]) IsNo() bool { return false }

// Write gives the figure a line of its own. As a field it would be parsed again, and it is large.
func (s staged[Answer]) Write(w io.Writer) error {
	if err := verb.WriteJSONLine(w, s.answer); err != nil {
		return err
	}
	_, err := w.Write(s.model)
	return err
}
