package answer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze/textbook"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var methodKeys = []string{"method", "table"}

// A method is a textbook's way to solve a puzzle without its graph.
type method struct {
	name     string
	unit     string // of the operations that it counts
	hasTable bool
	solve    methodFunc[build.Puzzle]
}

type methodFunc[P build.Puzzle] = func(context.Context, P, build.Options) (textbook.Result, error)

// onPuzzle lets a method for one type of puzzle stand in a kind's entry.
func onPuzzle[P build.Puzzle](solve methodFunc[P]) methodFunc[build.Puzzle] {
	return func(ctx context.Context, p build.Puzzle, options build.Options) (textbook.Result, error) {
		return solve(ctx, p.(P), options)
	}
}

// Methods returns the values that [Request.Method] may have. The last keeps a table.
func (k *Kind) Methods() []string {
	return words.Map(k.methods, func(m method) string { return m.name })
}

func prepareMethod(q *Question) (solver, error) {
	r := &q.request
	names := q.kind.Methods()
	if len(names) == 0 {
		return nil, fmt.Errorf("%s has no textbook methods", q.kind.Name)
	}
	if err := chooseIfGiven("--method", &r.Method, names); err != nil {
		return nil, err
	}
	i := slices.Index(names, r.Method)
	if r.Table && (i < 0 || !q.kind.methods[i].hasTable) {
		return nil, fmt.Errorf("--table needs a method that keeps one, such as --method %s", names[len(names)-1])
	}
	if r.Via != nil || len(r.Cost) > 0 {
		return nil, errors.New("--via and --cost need the graph, and so do not go with --method")
	}
	return q.kind.methods[i].answer, nil
}

// A MethodSolution is what a textbook method finds, and the operations that it takes.
type MethodSolution struct {
	header
	Method     string `json:"method"`
	Reachable  bool   `json:"reachable"`
	Operations int64  `json:"operations"`
	// Cost and Moves are nil for a method that finds no route.
	Cost  *int64   `json:"cost,omitzero"`
	Moves []string `json:"moves,omitzero"`
	// Table is a header and rows, if it was asked for.
	Table   [][]string `json:"table,omitzero"`
	Unit    string     `json:"-"`
	Verdict Verdict    `json:"-"`
}

func (m method) answer(ctx context.Context, t *task) (Result, error) {
	found, err := m.solve(ctx, t.puzzle, t.buildOptions())
	if err != nil {
		return nil, err
	}
	s := &MethodSolution{
		header:     t.header(),
		Method:     m.name,
		Reachable:  found.Reachable,
		Operations: found.Operations,
		Moves:      found.Moves,
		Unit:       m.unit,
	}
	moves := unknownMoves
	if found.Moves != nil {
		moves = len(found.Moves)
		s.Cost = &found.Cost
	}
	s.Verdict = t.kind.verdict(found.Reachable, fmt.Sprint(found.Cost), moves)
	if t.Table {
		s.Table = found.Table()
	}
	return s, nil
}

// IsNo implements [Result].
func (s *MethodSolution) IsNo() bool { return !s.Reachable }

// Write implements [Result].
func (s *MethodSolution) Write(w io.Writer) error { return writeJSONLine(w, s) }
