// Package words writes counts, lists and vertices in English. The other packages
// use it for their messages, so that all of those read alike.
package words

import (
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
)

// LongestList is the most items that a list for people shows in full.
const LongestList = 24

// Count puts a number before a noun, in the singular or the plural.
func Count(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case noun == "vertex":
		return fmt.Sprint(n, " vertices")
	case noun == "enemy":
		return fmt.Sprint(n, " enemies")
	}
	return fmt.Sprint(n, " ", noun, "s")
}

// Map returns the text of each item. It never returns nil, so that JSON gets a list.
func Map[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

// Join lists items. If there are more than most, it shows only some from each end,
// and does not make the texts of the others.
func Join[T any](items []T, text func(T) string, separator string, most int) string {
	if len(items) <= most {
		return strings.Join(Map(items, text), separator)
	}
	head := Map(items[:most/2], text)
	tail := Map(items[len(items)-most/4:], text)
	gap := fmt.Sprintf(" … %d more … ", len(items)-len(head)-len(tail))
	return strings.Join(head, separator) + gap + strings.Join(tail, separator)
}

// AsIs is the text function for items that are strings already.
func AsIs(text string) string { return text }

// Shorten keeps the first characters of a text, and marks the cut with "…".
func Shorten(text string, most int) string {
	if short := fmt.Sprintf("%.*s", most, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

// Abbreviate writes a count of more than 12 digits as 1.23e45. The digits are cut off, and not rounded.
func Abbreviate(count string) string {
	if len(count) <= 12 {
		return count
	}
	return fmt.Sprintf("%s.%se%d", count[:1], count[1:3], len(count)-1)
}

// Vertex gives a vertex's name, and its label if that is different.
func Vertex(g *graph.Graph, v graph.Vertex) string {
	name, label := g.Name(v), g.Label(v)
	if label == name {
		return name
	}
	return name + " (" + Shorten(label, 30) + ")"
}

// Vertices lists vertices.
func Vertices(g *graph.Graph, vertices []graph.Vertex) string {
	return Join(vertices, func(v graph.Vertex) string { return Vertex(g, v) }, "  ", LongestList)
}

// Size gives a graph's n and m.
func Size(g *graph.Graph) string { return fmt.Sprintf("n = %d, m = %d", g.Order(), g.Size()) }

// Cycle writes the vertices of a cycle with arrows, and ends where it began.
func Cycle(g *graph.Graph, cycle []graph.Vertex) string {
	name := func(v graph.Vertex) string { return Vertex(g, v) }
	return Join(cycle, name, " → ", LongestList) + " → " + name(cycle[0])
}
