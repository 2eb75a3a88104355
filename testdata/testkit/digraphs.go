package testkit

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/digraph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// DescribeDigraph lists the edges of the first graph as from>to:cost, and then its nodes that have none.
func DescribeDigraph(t *testing.T, inputs []build.Input[*digraph.Digraph]) (edges, notes string) {
	g, err := inputs[0].Puzzle.Build(t.Context(), build.Options{All: true})
	if err != nil {
		t.Fatal(err)
	}
	var parts []string
	for e := range g.Edges() {
		parts = append(parts, fmt.Sprintf("%s>%s:%s", g.Name(e.From), g.Name(e.To), g.FormatCost(e.Cost)))
	}
	for v := range g.Vertices() {
		if g.OutDegree(v) == 0 && slices.Collect(g.In(v)) == nil {
			parts = append(parts, g.Name(v))
		}
	}
	return strings.Join(parts, " "), strings.Join(words.Map(inputs[0].Notes, build.Note.String), "\n")
}

// CheckAnyDigraphs is for the results of a text that may be anything.
func CheckAnyDigraphs(t *testing.T, inputs []build.Input[*digraph.Digraph], err error) {
	if e, ok := errors.AsType[*build.SyntaxError](err); err != nil && (!ok || e.Excerpt() == "") {
		t.Fatalf("an error without a place: %v", err)
	}
	if err == nil && len(inputs) == 0 {
		t.Fatal("neither a graph nor an error")
	}
	for _, in := range inputs {
		g, err := in.Puzzle.Build(t.Context(), build.Options{All: true})
		if err != nil || g.Order() != len(in.Puzzle.Nodes()) {
			t.Fatalf("the whole graph: %v", err)
		}
		for v := range g.Vertices() {
			if !utf8.ValidString(g.Name(v) + g.Label(v)) {
				t.Fatalf("%q with the label %q is not text", g.Name(v), g.Label(v))
			}
		}
	}
}
