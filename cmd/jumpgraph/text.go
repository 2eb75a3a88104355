package main

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Colours of a terminal, as SGR codes.
const (
	bold   = "1"
	dim    = "2"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
	brown  = "38;5;137"
	blue   = "1;36"
)

func (c *console) paint(color, text string) string {
	if !c.color || color == "" {
		return text
	}
	return "\x1b[" + color + "m" + text + "\x1b[0m"
}

// printable keeps the control codes in a name or a file from reaching the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return utf8.RuneError
		}
		return r
	}, text)
}

// headline begins an answer for people: green for yes and red for no.
func (t *task) headline(text string) {
	color := green
	if t.no {
		color = red
	}
	if t.labelled {
		fmt.Fprint(t.out, t.paint(bold, printable(t.input())), ": ")
	}
	fmt.Fprintln(t.out, t.paint(color, printable(text)))
}

// details prints pairs of a label and its text, aligned. A pair without text is left out.
func (t *task) details(pairs ...string) {
	width := 0
	for i := 0; i < len(pairs); i += 2 {
		width = max(width, len(pairs[i]))
	}
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			fmt.Fprintf(t.out, "  %s  %s\n", t.paint(dim, fmt.Sprintf("%-*s", width, pairs[i])), printable(pairs[i+1]))
		}
	}
}

// table prints rows in columns.
func (t *task) table(rows [][]string, alignRight func(column int) bool) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], len(cell))
		}
	}
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			width := widths[i]
			if !alignRight(i) {
				width = -width
			}
			line += fmt.Sprintf("  %*s", width, cell)
		}
		fmt.Fprintln(t.out, strings.TrimRight(line, " "))
	}
}

func count(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case noun == "vertex":
		return fmt.Sprint(n, " vertices")
	}
	return fmt.Sprint(n, " ", noun, "s")
}

// atCost mentions a cost only if it says more than the number of moves does.
func atCost(cost int64, moves int) string {
	if cost == int64(moves) {
		return ""
	}
	return fmt.Sprint(", at a cost of ", cost)
}

// shorten joins items, but of a long list only so many from its two ends. It words no others.
func shorten[T any](items []T, word func(T) string, separator string, most int) string {
	if len(items) <= most {
		return strings.Join(wordEach(items, word), separator)
	}
	head, tail := wordEach(items[:most/2], word), wordEach(items[len(items)-most/4:], word)
	gap := fmt.Sprintf(" … %d more … ", len(items)-len(head)-len(tail))
	return strings.Join(head, separator) + gap + strings.Join(tail, separator)
}

// wordEach never returns nil, so that JSON gets a list.
func wordEach[T any](items []T, word func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return words
}

const longestList = 24

func listVertices(g *graph.Graph, vertices []graph.Vertex) string {
	return shorten(vertices, g.Name, "  ", longestList)
}

func listRoute(g *graph.Graph, route *graph.Route) string {
	return shorten(route.Vertices, g.Name, " → ", longestList)
}

// listMoves words moves as verify reads them: SJJ for a board, and with commas elsewhere.
func listMoves[T any](k *kind, moves []T, name func(T) string) string {
	if k.letters {
		return shorten(moves, func(move T) string { return strings.ToUpper(name(move)[:1]) }, "", 120)
	}
	return shorten(moves, name, ", ", longestList)
}

func sizeOf(g *graph.Graph) string { return fmt.Sprintf("n = %d, m = %d", g.Order(), g.Size()) }

func itself(text string) string { return text }
