package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
)

// A secondInput is a file that a flag names. It is read once, and used for every puzzle.
type secondInput struct {
	name string
	text []byte
}

func (c *call) readSecondInput(flag, path string, args []string) (secondInput, error) {
	if path == "-" && (len(args) == 0 || slices.Contains(args, "-")) {
		return secondInput{}, fmt.Errorf("%s and the puzzle cannot both come from standard input", flag)
	}
	s := c.sourceNamed(path)
	if err := c.refuseToReplace(s); err != nil {
		return secondInput{}, err
	}
	r, err := s.open()
	if err != nil {
		return secondInput{}, fmt.Errorf("%s: %s: %w", flag, s.name, err)
	}
	defer r.Close()
	// One byte more than any reader takes, so that the reader is what refuses it.
	text, err := io.ReadAll(io.LimitReader(r, 1<<30+1))
	return secondInput{s.name, text}, err
}

func answerQueries(ctx context.Context, t *task, file secondInput) error {
	g, err := t.build(ctx)
	if err != nil {
		return err
	}
	var queries []analyze.Query
	var targets []string
	namesAPlace := func(line string) bool {
		return slices.ContainsFunc(splitPlaces(g, line), func(place string) bool { return isPlace(g, place) })
	}
	notes, err := build.ReadLines(bytes.NewReader(file.text), namesAPlace, func(_ int, line string) (err error) {
		places := splitPlaces(g, line)
		if len(places) != 2 {
			return fmt.Errorf("a line holds two places, from and to, but this one has %d", len(places))
		}
		var query analyze.Query
		if query.From, err = t.vertexNamed(g, places[0]); err != nil {
			return err
		}
		query.To, err = g.Locate(places[1])
		queries, targets = append(queries, query), append(targets, places[1])
		return err
	})
	if err != nil {
		return errors.New("--queries: " + describeIn(file.name, err))
	}
	for _, note := range notes {
		t.note("in %s, %s", file.name, note)
	}

	answers, err := analyze.ReachableEach(ctx, g, queries)
	for i, yes := range answers {
		t.no = !yes
		if err := t.printReach(reachFields{header: t.header(), From: g.Name(queries[i].From), To: &targets[i], Reachable: &yes}, targets[i]); err != nil {
			return err
		}
	}
	t.no = slices.Contains(answers, false)
	return err
}
