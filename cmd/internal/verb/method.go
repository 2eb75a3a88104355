package verb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze/textbook"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A methodSolver answers [Solve] with a textbook method.
type methodSolver struct {
	*Solve
	method kind.Method
	// all are the kind's methods.
	all []kind.Method
}

func (v *Solve) prepareMethod(k kind.Kind) (Answerer, error) {
	all := k.(kind.Textbook).Methods()
	i := slices.IndexFunc(all, func(m kind.Method) bool { return m.Name == v.Method })
	if v.Table && (i < 0 || !all[i].HasTable) {
		return nil, fmt.Errorf("--table needs a method that has a table, such as --method %s", all[len(all)-1].Name)
	}
	if pricer, ok := k.(kind.Pricer); v.hasVia() || ok && len(pricer.Prices()) > 0 {
		return nil, errors.New("--via and --cost cannot be used with --method, because it builds no graph")
	}
	return &methodSolver{v, all[i], all}, nil
}

// A MethodSolution is what a textbook method finds, and the operations that it takes.
type MethodSolution struct {
	Header
	Method     string `json:"method"`
	Reachable  bool   `json:"reachable"`
	Operations int64  `json:"operations"`
	// Cost and Moves are nil for a method that finds no route.
	Cost  *int64   `json:"cost,omitzero"`
	Moves []string `json:"moves,omitzero"`
	// Table is a header and rows, if it was asked for.
	Table   [][]string   `json:"table,omitzero"`
	Unit    string       `json:"-"`
	Verdict kind.Verdict `json:"-"`
}

func (v *methodSolver) Answer(ctx context.Context, t *Task) (Result, error) {
	if err := t.WhatIf.NotWithoutGraph("--method"); err != nil {
		return nil, err
	}
	found, err := v.method.Solve(ctx, t.Puzzle, t.BuildOptions())
	switch {
	case errors.Is(err, textbook.ErrTooDeep):
		return nil, fmt.Errorf("%w, so use --method %s", err, v.all[len(v.all)-1].Name)
	case errors.Is(err, graph.ErrTooSlow) && v.Method == v.all[0].Name:
		return nil, fmt.Errorf("%w, so use --method %s", err, v.all[1].Name)
	case err != nil:
		return nil, err
	}
	s := &MethodSolution{
		Header:     t.header(),
		Method:     v.Method,
		Reachable:  found.Reachable,
		Operations: found.Operations,
		Moves:      found.Moves,
		Unit:       v.method.Unit,
	}
	moves := kind.UnknownMoves
	if found.Moves != nil {
		moves = len(found.Moves)
		s.Cost = &found.Cost
	}
	s.Verdict = kind.VerdictOf(t.Kind, found.Reachable, fmt.Sprint(found.Cost), moves)
	if v.Table {
		s.Table = found.Table()
	}
	return s, nil
}

func (s *MethodSolution) IsNo() bool              { return !s.Reachable }
func (s *MethodSolution) Write(w io.Writer) error { return WriteJSONLine(w, s) }
