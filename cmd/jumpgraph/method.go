package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// methodFlags are solve's flags for the textbook methods.
type methodFlags struct {
	name  string
	table bool
}

func (f *methodFlags) add(c *call) {
	names := wordEach(c.kind.methods, func(m method) string { return m.name })
	addChoice(c.command, &f.name, "method", "solve by a textbook `method` in place of the graph, and count its operations", names...)
	c.command.Flags().BoolVar(&f.table, "table", false, "show the method's array, cache or sets")
	c.command.Example += fmt.Sprintf("\n  jumpgraph %s solve %s --method %s --table", c.kind.name, c.kind.sample, names[len(names)-1])
}

func (f *methodFlags) chosen() bool { return f.name != "" || f.table }

func (f *methodFlags) answer(c *call) (func(context.Context, *task) error, error) {
	i := slices.IndexFunc(c.kind.methods, func(m method) bool { return m.name == f.name })
	switch {
	case i < 0 || f.table && !c.kind.methods[i].hasTable:
		return nil, fmt.Errorf("--table needs a method that keeps one, such as --method %s", c.kind.methods[len(c.kind.methods)-1].name)
	case c.given("via") || c.given("cost"):
		return nil, errors.New("--via and --cost need the graph, and so do not go with --method")
	}
	return func(ctx context.Context, t *task) error { return solveByMethod(ctx, t, c.kind.methods[i], f.table) }, nil
}

func solveByMethod(ctx context.Context, t *task, m method, showTable bool) error {
	result, err := m.solve(ctx, t.puzzle, t.options)
	if err != nil {
		return err
	}
	t.no = !result.Reachable
	var table [][]string
	if showTable {
		table = result.Table()
	}
	moves, cost := unknownMoves, (*int64)(nil)
	if result.Moves != nil {
		moves, cost = len(result.Moves), &result.Cost
	}

	brief, full := t.kind.verdict(result.Reachable, result.Cost, moves)
	switch {
	case t.json:
		return writeJSONLine(t.out, struct {
			header
			Method     string     `json:"method"`
			Reachable  bool       `json:"reachable"`
			Operations int64      `json:"operations"`
			Cost       *int64     `json:"cost,omitzero"`
			Moves      []string   `json:"moves,omitzero"`
			Table      [][]string `json:"table,omitzero"`
		}{t.header(), m.name, result.Reachable, result.Operations, cost, result.Moves, table})
	case t.brief || t.judge:
		fmt.Fprintln(t.out, brief)
	default:
		t.headline(full)
		t.details("moves", listMoves(t.kind, result.Moves, itself), "method", m.name+", "+count(int(result.Operations), m.unit))
	}
	if showTable {
		t.table(table, func(column int) bool { return column < len(table[0])-1 })
	}
	return nil
}
