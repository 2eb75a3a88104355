package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
)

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
