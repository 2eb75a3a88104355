package answer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Request is a kind of puzzle and a verb, with their options. A front end
// fills it in and gives it to [Prepare]. Nothing changes it after that.
type Request struct {
	Kind   kind.Kind
	Verb   verb.Verb
	WhatIf verb.WhatIf
	Limits verb.Limits

	// VerbOptions are the verb's own.
	VerbOptions option.List
	// InputOptions say how to read and build a puzzle.
	InputOptions option.List
}

// NewRequest returns a request in which every option has its default.
func NewRequest(k kind.Kind, v verb.Verb) *Request {
	r := &Request{Kind: k, Verb: v, VerbOptions: option.Of(v)}
	if adapter, ok := v.(verb.Adapter); ok {
		r.VerbOptions = adapter.Adapt(r.VerbOptions, k)
	}
	r.InputOptions = slices.Concat(kind.Options(k, v.About().Job), r.WhatIf.Options(k, v.About()), r.Limits.Options(k, v.About()))
	return r
}

// Find returns a new request for a kind and a verb, which are given by their names.
func Find(kinds []kind.Kind, verbs []verb.Verb, puzzle, name string) (*Request, error) {
	puzzles := words.Map(kinds, func(k kind.Kind) string { return k.About().Name })
	i := slices.Index(puzzles, puzzle)
	if i < 0 {
		return nil, fmt.Errorf("there is no puzzle %q; the puzzles are %s", puzzle, strings.Join(puzzles, ", "))
	}
	verbs = VerbsOf(kinds[i], verbs)
	names := words.Map(verbs, func(v verb.Verb) string { return v.About().Name })
	j := slices.Index(names, name)
	if j < 0 {
		return nil, fmt.Errorf("%s has no verb %q; the verbs are %s", puzzle, name, strings.Join(names, ", "))
	}
	return NewRequest(kinds[i], verbs[j]), nil
}

// VerbsOf returns those of the verbs that a kind has.
func VerbsOf(k kind.Kind, verbs []verb.Verb) []verb.Verb {
	return slices.DeleteFunc(verbs, func(v verb.Verb) bool { return v.About().Needs != nil && !v.About().Needs(k) })
}

// Options returns all the request's options.
func (r *Request) Options() option.List { return slices.Concat(r.VerbOptions, r.InputOptions) }

// ReadsInput tells whether to call [Question.Answer] or [Question.Make].
func (r *Request) ReadsInput() bool { return r.Verb.About().Job.ReadsInput() }

// RuleFile returns nil unless the request runs one, and so needs a process that can be ended.
func (r *Request) RuleFile() *kind.RuleFile {
	if runner, ok := r.Kind.(kind.RuleRunner); ok && r.Verb.About().Job != kind.Describe {
		return runner.Rules()
	}
	return nil
}

// Format names the format in which the results write themselves.
func (r *Request) Format() string {
	if formatter, ok := r.Verb.(verb.Formatter); ok {
		return formatter.OutputFormat()
	}
	return verb.JSONLines
}
