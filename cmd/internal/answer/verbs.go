package answer

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Verb is one thing that can be asked.
type Verb struct {
	Name string
	// ReadsInput tells whether to call [Question.Answer] or [Question.Make].
	ReadsInput bool

	// keys are the verb's own keys of a request, for every kind of puzzle.
	keys []string
	// idleKeys are those for reading input that the verb has no use for.
	idleKeys []string
	// ignoresCosts spares the verb the errors and notes about costs in an input.
	ignoresCosts bool
	// needs, unless it is nil, reports whether a kind has what the verb needs.
	needs func(*Kind) bool
	// prepare checks the verb's part of a request, and returns the function that answers it.
	prepare func(*Question) (solver, error)
}

// A solver answers a question about one puzzle.
type solver func(context.Context, *task) (Result, error)

// verbs are in the order of the help.
var verbs = func() []*Verb {
	if runtime.GOOS == "js" { // The editor asks for no others, and its static site is 90 kB smaller without them.
		return []*Verb{reachVerb, exportVerb, traceVerb, repairVerb}
	}
	return []*Verb{
		solveVerb, reachVerb, statsVerb, exportVerb, explainVerb,
		routesVerb, traceVerb, verifyVerb, playVerb, repairVerb, surveyVerb, genVerb, studyVerb, rulesVerb,
	}
}()

// always is the prepare of a verb that has nothing to check.
func always(solve solver) func(*Question) (solver, error) {
	return func(*Question) (solver, error) { return solve, nil }
}

// Verbs returns those that apply to a kind of puzzle.
func (k *Kind) Verbs() []*Verb {
	return slices.DeleteFunc(slices.Clone(verbs), func(v *Verb) bool { return v.needs != nil && !v.needs(k) })
}

// Keys returns the keys that a request for this kind and verb may set, beside puzzle and verb.
func (k *Kind) Keys(verb *Verb) []string {
	keys := slices.Concat(verb.keys, k.verbKeys[verb.Name])
	if verb.ReadsInput {
		keys = slices.Concat(keys, k.inputKeys, []string{"engine", "max_nodes", "max_operations"})
	}
	return slices.DeleteFunc(keys, func(key string) bool { return slices.Contains(verb.idleKeys, key) })
}

// Find looks up a kind of puzzle and one of its verbs.
func Find(puzzle, verb string) (*Kind, *Verb, error) { return FrontEnd{}.Find(puzzle, verb) }

// Find is like the function, but knows the front end's own verbs too.
func (f FrontEnd) Find(puzzle, verb string) (*Kind, *Verb, error) {
	i := slices.IndexFunc(Kinds, func(k *Kind) bool { return k.Name == puzzle })
	if i < 0 {
		names := words.Map(Kinds, func(k *Kind) string { return k.Name })
		return nil, nil, fmt.Errorf("there is no puzzle %q; the puzzles are %s", puzzle, strings.Join(names, ", "))
	}
	kind := Kinds[i]
	offered := kind.Verbs()
	if f.IsEditor {
		offered = append(offered, editorVerbs...)
	}
	i = slices.IndexFunc(offered, func(v *Verb) bool { return v.Name == verb })
	if i < 0 {
		names := words.Map(offered, func(v *Verb) string { return v.Name })
		return nil, nil, fmt.Errorf("%s has no verb %q; the verbs are %s", puzzle, verb, strings.Join(names, ", "))
	}
	return kind, offered[i], nil
}
