package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// reachEach answers every line of [Request.Queries].
func reachEach(ctx context.Context, t *task) (Result, error) {
	g, err := t.build(ctx)
	if err != nil {
		return nil, err
	}
	queries, targets, err := t.readQueries(g)
	if err != nil {
		return nil, err
	}
	answers, err := analyze.ReachableEach(ctx, g, queries)
	if err != nil {
		return nil, err
	}
	header := t.header()
	all := make(Reaches, len(queries))
	for i, query := range queries {
		all[i] = Reach{header: header, From: g.Name(query.From), To: &targets[i], Reachable: &answers[i], Target: targets[i]}
	}
	return all, nil
}

// readQueries returns the queries, and the target of each as it is written.
func (t *task) readQueries(g *graph.Graph) (queries []analyze.Query, targets []string, err error) {
	namesAPlace := func(line string) bool { return countPlaces(g, splitPlaces(g, line)) > 0 }
	addQuery := func(_ int, line string) error {
		places := splitPlaces(g, line)
		if len(places) != 2 {
			return fmt.Errorf("a line holds two places, from and to, but this one has %d", len(places))
		}
		from, err := t.vertexNamed(g, places[0])
		if err != nil {
			return err
		}
		to, err := g.Locate(places[1])
		if err != nil {
			return err
		}
		queries = append(queries, analyze.Query{From: from, To: to})
		targets = append(targets, places[1])
		return nil
	}

	name := cmp.Or(t.Queries.Name, "queries_text")
	notes, err := build.ReadLines(strings.NewReader(t.Queries.Text), namesAPlace, addQuery)
	if err != nil {
		return nil, nil, errors.New("--queries: " + describeIn(name, err))
	}
	for _, note := range notes {
		t.note("in %s, %s", name, note)
	}
	return queries, targets, nil
}
