package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
)

// A pair is one line of [Request.Queries], or else why that line is bad.
type pair struct {
	line     int
	from, to string
	err      error
}

// reachEach answers every line of [Request.Queries]. A bad line does not stop the others.
func reachEach(ctx context.Context, t *task) (Result, error) {
	file := cmp.Or(t.Queries.Name, "queries_text")
	pairs, err := t.readPairs(file)
	if err != nil {
		return nil, err
	}
	all := make(Reaches, len(pairs))
	if err := t.answerPairs(ctx, pairs, all); err != nil {
		return nil, err
	}
	for i, p := range pairs {
		if p.err != nil {
			fault := fmt.Sprintf("%s: --queries: %s:%d: %v", t.origin, file, p.line, p.err)
			all[i] = Reach{Failure: &Failure{t.header(), fault, fault}}
			t.faults = append(t.faults, fault)
		}
	}
	return all, nil
}

func (t *task) readPairs(file string) (pairs []pair, err error) {
	check := t.puzzle.CheckPlace
	namesAPlace := func(line string) bool { return countPlaces(check, splitPair(check, line)) > 0 }
	addPair := func(line int, text string) error {
		p := pair{line: line}
		if places := splitPair(check, text); len(places) == 2 {
			p.from, p.to = places[0], places[1]
			p.err = cmp.Or(check(p.from), check(p.to))
		} else {
			p.err = fmt.Errorf("a line holds two places, from and to, but this one has %d; put a name that has spaces in quotes", len(places))
		}
		pairs = append(pairs, p)
		return nil
	}
	notes, err := build.ReadLines(strings.NewReader(t.Queries.Text), namesAPlace, addPair)
	if err != nil {
		return nil, errors.New("--queries: " + describeIn(file, err))
	}
	for _, note := range notes {
		t.note("in %s, %s", file, note)
	}
	return pairs, nil
}

// splitPair also takes names with spaces in them, where something else parts the two.
func splitPair(check placeCheck, text string) []string {
	places := splitPlaces(check, text)
	for _, separator := range []string{"\t", ";", ",", "->"} {
		from, to, _ := strings.Cut(text, separator)
		halves := []string{strings.TrimSpace(from), strings.TrimSpace(to)}
		if len(places) != 2 && to != "" && countPlaces(check, halves) == 2 {
			return halves
		}
	}
	return places
}

// answerPairs fills in the answer to each good pair. It gives an error to those that turn out to be bad.
func (t *task) answerPairs(ctx context.Context, pairs []pair, answers Reaches) error {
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
	between, err := t.puzzle.BuildBetween(ctx, ends, t.buildOptions())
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
			answers[i] = t.newReach(g, query.From)
			answers[i].aimAt(g, p.to, query.To)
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
