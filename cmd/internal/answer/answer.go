// Package answer connects a front end with a kind of puzzle and a verb. It only dispatches.
//
// A front end finds a [Request] by two names and sets its options. [Prepare] checks it and
// makes a [Question] of it, which can then answer any number of inputs.
package answer

import (
	"context"
	"io"
	"iter"
	"slices"

	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// A Question is a request that has been checked. Any number of goroutines may use it at once.
type Question struct {
	// Request is a copy whose kind is prepared.
	Request
	// Notes are about the request and the files that came with it, and not about any one puzzle.
	Notes message.List

	setting  verb.Setting
	answerer verb.Answerer
}

// Prepare checks a request, and parses the files that came with it.
func Prepare(request *Request, frontEnd verb.FrontEnd) (_ *Question, err error) {
	if err := request.Options().Check(); err != nil {
		return nil, err
	}
	q := &Question{Request: *request, answerer: request.Verb}
	use := kind.Use{Job: q.Verb.About().Job, Limits: q.Limits.BuildLimits(), Host: frontEnd.Host}
	if reader, ok := q.Verb.(verb.Reader); ok {
		reader.Use(&use)
	}
	if use.Job == kind.Play {
		err = q.WhatIf.NotWithoutGraph("--play or --buttons")
	}
	if preparer, ok := q.Kind.(kind.Preparer); ok && err == nil {
		q.Kind, err = preparer.Prepare(use, &q.Notes)
	}
	if preparer, ok := q.Verb.(verb.Preparer); ok && err == nil {
		q.answerer, err = preparer.Prepare(q.Kind, &q.Notes)
	}
	if err != nil {
		return nil, err
	}
	q.setting = verb.Setting{Kind: q.Kind, Limits: q.Limits, FrontEnd: frontEnd}
	return q, nil
}

// TakesInput is for a verb that reads input. It is false under a rule file that has no use for one.
func (q *Question) TakesInput() bool { return q.RuleFile() == nil || q.RuleFile().TakesInput() }

// A Puzzle is one of an input, with its place there.
type Puzzle struct {
	kind.Input
	Origin verb.Origin
}

// Read returns the puzzles of an input, which messages call by this name, and their number.
// An input that cannot be read gives one, with the error.
func (q *Question) Read(ctx context.Context, name string, text io.Reader) (puzzles iter.Seq[Puzzle], count int) {
	if !q.TakesInput() { // The rules are then the whole puzzle.
		name = q.RuleFile().Name()
	}
	inputs, err := q.Kind.Read(ctx, text)
	if err != nil {
		return slices.Values([]Puzzle{{kind.Input{Err: err}, verb.Origin{File: name}}}), 1
	}
	puzzles = func(yield func(Puzzle) bool) {
		origin := verb.Origin{File: name, Count: inputs.Count, IsLevel: kind.Is[kind.Leveled](q.Kind)}
		for in := range inputs.Each {
			if inputs.Count > 1 {
				origin.Number++
			}
			origin.Line, origin.Judge = in.Line, in.Judge
			if !yield(Puzzle{in, origin}) {
				return
			}
		}
	}
	return puzzles, inputs.Count
}

// Answer reads an input and answers its puzzles, in their order.
func (q *Question) Answer(ctx context.Context, name string, text io.Reader) iter.Seq[verb.Outcome] {
	puzzles, count := q.Read(ctx, name, text)
	answer := func(p Puzzle) verb.Outcome {
		if p.Err != nil {
			return verb.Outcome{Origin: p.Origin, Notes: p.Notes, Err: p.Err}
		}
		return q.Solve(ctx, q.NewTask(p))
	}
	// A level is worth a core of its own. Other puzzles that come by the thousand are too small for that.
	if count > 1 && kind.Is[kind.Leveled](q.Kind) {
		return InParallel(ctx, puzzles, answer)
	}
	return func(yield func(verb.Outcome) bool) {
		for p := range puzzles {
			if !yield(answer(p)) {
				return
			}
		}
	}
}

// Make answers a verb that reads no input, such as gen.
func (q *Question) Make(ctx context.Context) verb.Outcome { return q.Solve(ctx, q.NewTask(Puzzle{})) }

// NewTask returns the task of answering a valid puzzle.
func (q *Question) NewTask(p Puzzle) *verb.Task {
	t := &verb.Task{Setting: &q.setting, Origin: p.Origin, Puzzle: p.Puzzle, WhatIf: q.WhatIf, Notes: p.Notes}
	if pricer, ok := q.Kind.(kind.Pricer); ok {
		t.Prices = pricer.Prices()
	}
	return t
}

// Solve gives a task to the verb.
func (q *Question) Solve(ctx context.Context, t *verb.Task) verb.Outcome {
	var result verb.Result
	err := t.ApplyWhatIf()
	if err == nil {
		result, err = q.answerer.Answer(ctx, t)
	}
	if err != nil {
		return verb.Outcome{Origin: t.Origin, Notes: t.Notes, Err: q.withAdvice(t.Puzzle, err)}
	}
	return verb.Outcome{Origin: t.Origin, Notes: t.Notes, Problems: t.Problems, Result: result}
}

// Finishes reports whether [Question.Finish] has anything to do.
func (q *Question) Finishes() bool {
	_, ok := q.answerer.(verb.Finisher)
	return ok
}

// Finish returns what the verb has to say after the last puzzle. It is told which puzzles have failed.
func (q *Question) Finish(failed []verb.Origin) []verb.Outcome {
	if finisher, ok := q.answerer.(verb.Finisher); ok {
		return finisher.Finish(failed)
	}
	return nil
}

// MakesBook reports whether the results of several puzzles can be the pages of one [verb.Book].
func (q *Question) MakesBook() bool {
	_, isExport := q.Verb.(*verb.Export)
	return isExport && q.Format() == "pdf"
}
