package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A GraphMark tells how an answer that is a whole graph differs from the puzzle's.
type GraphMark struct {
	header
	Correct bool `json:"correct"`
	verify.Difference
	// Graph is the right one.
	Graph *graph.Graph `json:"-"`
}

// prepareGraphMark reads the answer once, for all the puzzles.
func prepareGraphMark(q *Question) (solver, error) {
	file := q.request.Graph
	name := cmp.Or(file.Name, "graph_text")
	answer, notes, err := verify.ReadGraph(strings.NewReader(file.Text))
	if second, ok := errors.AsType[verify.SecondGraphError](err); ok {
		return nil, fmt.Errorf("%s:%d: %w", name, second.Line, err)
	}
	if err != nil {
		return nil, errors.New(describeIn(name, err))
	}
	q.addNotes(name, notes)

	return func(ctx context.Context, t *task) (Result, error) {
		g, err := t.build(ctx)
		if err != nil {
			return nil, err
		}
		difference := verify.Graph(g, answer)
		return &GraphMark{t.header(), difference.None(), difference, g}, nil
	}, nil
}

// IsNo implements [Result].
func (m *GraphMark) IsNo() bool { return !m.Correct }

// Write implements [Result].
func (m *GraphMark) Write(w io.Writer) error { return writeJSONLine(w, m) }
