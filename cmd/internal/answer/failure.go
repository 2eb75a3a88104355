package answer

import (
	"cmp"
	"errors"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Failure adds to a puzzle's error where it is, and what to do about it.
func (q *Question) Failure(origin verb.Origin, err error) verb.Failure {
	m := q.withAdvice(nil, err)
	switch {
	case m.File == "" && m.Line > 0: // It is a syntax error in the input.
		m.File = origin.File
		origin.Line = cmp.Or(origin.Line, m.Line)
	case m.File != origin.File || m.Option != "": // Otherwise the puzzle is a rule file, which the error names already.
		m.Input = origin.String()
	}
	return verb.Failure{Header: verb.Header{Puzzle: q.Kind.About().Name, Input: origin.String()}, Message: m}
}

// adviceOnLimits names the flags that raise the library's limits.
var adviceOnLimits = []kind.Advice{
	{Err: build.ErrTooLarge, Text: "--max-nodes raises the limit"},
	{Err: graph.ErrTooSlow, Text: "--max-operations raises the limit"},
	{Err: export.ErrTooManySteps, Text: "draw some of them with --steps A..B, or give -o an .html file"},
	{Err: export.ErrTooLarge, Text: "draw a part of it with --columns A..B, or export it as dot, graphml, json or csv"},
}

// withAdvice takes the puzzle that has the error, or nil if that is not known.
func (q *Question) withAdvice(puzzle build.Puzzle, err error) message.Message {
	m := message.From(err)
	if adviser, ok := q.Kind.(kind.Adviser); ok && puzzle != nil {
		m.Advice = cmp.Or(m.Advice, adviser.Advise(puzzle, err))
	}
	for _, advice := range slices.Concat(q.Kind.About().Advice, adviceOnLimits) {
		if errors.Is(err, advice.Err) {
			m.Advice = cmp.Or(m.Advice, advice.Text)
		}
	}
	return m
}
