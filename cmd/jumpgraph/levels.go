package main

import (
	"context"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build/mario"
)

// showAsLevelTable makes "mario solve" print a row for each level, and then a summary.
// The widths are fixed beforehand, so that rows can be printed as they come.
func showAsLevelTable(b *batch) {
	width := len("level")
	for _, s := range b.sources {
		width = max(width, utf8.RuneCountInString(s.name))
	}
	row := func(w io.Writer, level, verdict, moves, n, m, farthest, read string) {
		fmt.Fprintf(w, "%-*s  %-10s  %5s  %6s  %7s  %11s  %s\n", width, printable(level), verdict, moves, n, m, farthest, read)
	}

	b.header = func(w io.Writer) { row(w, "level", "verdict", "moves", "n", "m", "farthest", "format, rules") }
	b.answer = func(ctx context.Context, t *task) error {
		g, route, err := t.solved(ctx)
		if err != nil {
			return err
		}
		verdict, _ := t.verdict(route)
		color, moves := red, "-"
		if route != nil {
			color, moves = green, fmt.Sprint(len(route.Moves))
		}
		facts := factsOfWorld(t.puzzle, g)
		row(t.out, t.file, t.paint(color, fmt.Sprintf("%-10s", verdict)), moves, fmt.Sprint(g.Order()), fmt.Sprint(g.Size()),
			fmt.Sprintf("%d of %d", facts.FarthestColumn, t.puzzle.(*mario.World).Width()), fmt.Sprintf("%s, %s", facts.InputFormat, facts.Rules))
		return nil
	}
	b.footer = func(w io.Writer, total tally) {
		fmt.Fprintf(w, "\n%d of %s can be finished", total.yes, count(total.yes+total.no, "level"))
		if total.yes+total.no > 0 {
			fmt.Fprintf(w, " (%.1f%%)", 100*float64(total.yes)/float64(total.yes+total.no))
		}
		if total.failed > 0 {
			fmt.Fprintf(w, "; %s could not be checked", count(total.failed, "other file"))
		}
		fmt.Fprintln(w)
	}
}
