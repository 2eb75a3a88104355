package verb

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// A pair is one line in a file of queries.
type pair struct {
	line     int
	from, to string
	// err says why the line is bad, if it is.
	err error
}

// reachEach answers every line of a file. A bad line does not stop the others.
func reachEach(ctx context.Context, t *Task, file *option.File) (Result, error) {
	pairs, err := t.readPairs(file)
	if err != nil {
		return nil, message.InOption("queries_text", message.InFile(file.Name, err))
	}
	all := make(Reachabilities, len(pairs))
	if err := t.answerPairs(ctx, pairs, all); err != nil {
		return nil, err
	}
	for i, p := range pairs {
		if p.err != nil {
			problem := message.Message{Input: t.Origin.String(), Option: "queries_text", File: file.Name, Line: p.line, Text: p.err.Error()}
			all[i] = Reachability{Failure: &Failure{t.header(), problem}}
			t.Problems = append(t.Problems, problem)
		}
	}
	return all, nil
}

func (t *Task) readPairs(file *option.File) (pairs []pair, err error) {
	check := t.Puzzle.CheckPlace
	isPlace := func(name string) bool { return check(name) == nil }
	namesAPlace := func(line string) bool { return slices.ContainsFunc(verify.SplitPair(t.Puzzle, line), isPlace) }
	addPair := func(line int, text string) error {
		p := pair{line: line}
		if places := verify.SplitPair(t.Puzzle, text); len(places) == 2 {
			p.from, p.to = places[0], places[1]
			p.err = cmp.Or(check(p.from), check(p.to))
		} else {
			p.err = fmt.Errorf("each line needs two places, from and to, but this one has %d; put a name that has spaces in quotes", len(places))
		}
		pairs = append(pairs, p)
		return nil
	}
	notes, err := build.ReadLines(strings.NewReader(file.Text), namesAPlace, addPair)
	for _, note := range notes {
		t.Notes.Addf("in %s, %s", file.Name, note.Text)
	}
	return pairs, err
}

// answerPairs fills in the answer to each good pair. It gives an error to those that turn out to be bad.
func (t *Task) answerPairs(ctx context.Context, pairs []pair, answers Reachabilities) error {
	var ends build.Ends
	for _, p := range pairs {
		if p.err == nil {
			ends.From = append(ends.From, p.from)
			ends.To = append(ends.To, p.to)
		}
	}
	if ends.From == nil {
		return nil
	}
	between, err := t.Places().BuildBetween(ctx, ends, t.BuildOptions())
	if err != nil {
		return err
	}

	g := between.Graph
	var queries []analyze.Query
	var asked []int // the pair of each query
	for i := range pairs {
		p := &pairs[i]
		var query analyze.Query
		if p.err == nil {
			query.From, p.err = between.Origin(p.from)
		}
		if p.err == nil {
			query.To, p.err = g.Locate(p.to)
		}
		if p.err == nil {
			answers[i] = t.newReachability(g, query.From)
			answers[i].setTarget(g, p.to, query.To)
			queries = append(queries, query)
			asked = append(asked, i)
		}
	}
	if queries == nil {
		return nil
	}
	reachable, err := analyze.ReachableEach(ctx, g, queries)
	for i := range reachable {
		answers[asked[i]].Reachable = &reachable[i]
	}
	return err
}
