package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

func statsCommand(c *call) *cobra.Command {
	command := c.newCommand("stats [INPUT...]", "Count the vertices and edges, beside their bounds",
		`n counts the states that the start reaches, and m the moves between them. The depth
is the most moves that any of them needs. The bounds hold for all puzzles of this size.`,
		"INPUT", "INPUT --by-column")
	byColumn := command.Flags().Bool("by-column", false, "count for each column, stone or cell too (in DOT, for each depth)")
	c.addJSONFlag()
	c.addBriefFlag("print only n and m")
	c.addTextOutputFlag("the answers")
	c.addInputFlags()
	command.MarkFlagsMutuallyExclusive("by-column", "brief")
	command.RunE = func(command *cobra.Command, args []string) error {
		return c.answerEach(command.Context(), args, func(ctx context.Context, t *task) error { return stats(ctx, t, *byColumn) })
	}
	return command
}

type statsFields struct {
	header
	N          int            `json:"n"`
	M          int            `json:"m"`
	Kinds      map[string]int `json:"kinds"`
	OutDegrees []int          `json:"out_degrees"`
	InDegrees  []int          `json:"in_degrees"`
	Depth      int            `json:"depth"`
	BoundN     *int64         `json:"bound_n"`
	BoundM     *int64         `json:"bound_m"`
	Columns    []columnFields `json:"columns,omitzero"`
	*worldFacts
}

type columnFields struct {
	Number int64 `json:"column"`
	N      int   `json:"n"`
	M      int   `json:"m"`
}

func stats(ctx context.Context, t *task, byColumn bool) error {
	g, err := t.build(ctx)
	if err != nil {
		return err
	}
	if t.brief {
		_, err := fmt.Fprintln(t.out, g.Order(), g.Size())
		return err
	}
	s := analyze.Measure(g)
	fields := statsFields{header: t.header(), N: s.N, M: s.M, Kinds: map[string]int{}, OutDegrees: s.OutDegrees, InDegrees: s.InDegrees, Depth: s.Depth}
	for move, name := range g.Moves() {
		fields.Kinds[name] = s.Kinds[move]
	}
	if t.kind.bounds != nil {
		if n, m, known := t.kind.bounds(t.puzzle); known {
			fields.BoundN, fields.BoundM = &n, &m
		}
	}
	if byColumn {
		for _, column := range s.Columns {
			fields.Columns = append(fields.Columns, columnFields(column))
		}
	}
	if t.json {
		fields.worldFacts = factsOfWorld(t.puzzle, g)
		return writeJSONLine(t.out, fields)
	}
	t.printStats(g, fields)
	return nil
}

func (t *task) printStats(g *graph.Graph, s statsFields) {
	var bounds, read string
	if s.BoundN != nil {
		bounds = fmt.Sprintf("n ≤ %d, m ≤ %d", *s.BoundN, *s.BoundM)
	}
	if world, isWorld := t.puzzle.(*mario.World); isWorld {
		read = describeWorld(world)
	}
	t.headline(fmt.Sprintf("%s, m/n = %.2f", sizeOf(g), float64(s.M)/float64(s.N)))
	t.details(
		"edges", strings.Join(wordEach(g.Moves(), func(move string) string { return fmt.Sprint(s.Kinds[move], " ", move) }), ", "),
		"out-degree", describeDegrees(s.OutDegrees),
		"in-degree", describeDegrees(s.InDegrees),
		"depth", fmt.Sprint(s.Depth),
		"bounds", bounds,
		"input", read)
	if s.Columns == nil {
		return
	}
	rows := [][]string{{"column", "n", "m"}}
	if scene := g.Scene(); scene == nil {
		rows[0][0] = "depth"
	} else if scene.Axes[0] != "" {
		rows[0][0] = scene.Axes[0]
	}
	for _, column := range s.Columns {
		rows = append(rows, []string{fmt.Sprint(column.Number), fmt.Sprint(column.N), fmt.Sprint(column.M)})
	}
	fmt.Fprintln(t.out)
	t.table(rows, func(int) bool { return true })
}

func describeDegrees(counts []int) string {
	var parts []string
	for degree, vertices := range counts {
		if vertices > 0 {
			parts = append(parts, fmt.Sprintf("%d for %s", degree, count(vertices, "vertex")))
		}
	}
	return shorten(parts, itself, ", ", 5)
}
