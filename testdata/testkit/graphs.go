package testkit

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Build builds a puzzle with no options.
func Build(t testing.TB, puzzle build.Puzzle) *graph.Graph {
	t.Helper()
	g, err := puzzle.Build(t.Context(), build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if _, isBenchmark := t.(*testing.B); !isBenchmark {
		checkAgain(t, g)
	}
	return g
}

// checkAgain holds the builders to what they promise with [graph.Builder.Unchecked].
func checkAgain(t testing.TB, g *graph.Graph) {
	t.Helper()
	b := graph.Builder{Moves: g.Moves(), Decimals: g.Decimals()}
	isTopological := true
	for v := range g.Vertices() {
		b.AddVertex(false)
		for e := range g.Out(v) {
			b.AddEdge(e.To, e.Move, e.Cost)
			isTopological = isTopological && e.To > v
		}
	}
	if _, err := b.Graph(); err != nil || g.Topological() != isTopological {
		t.Fatalf("the graph breaks the rules: %v; Topological is %v", err, g.Topological())
	}
}

// Rows lists a graph by names alone, so that it can be compared with one that is numbered
// otherwise. A vertex maps to "goal" if it is one, and then its edges in order as "move head".
func Rows(g *graph.Graph) map[string][]string {
	rows := map[string][]string{}
	for v := range g.Vertices() {
		row := []string{}
		if g.IsGoal(v) {
			row = append(row, "goal")
		}
		for e := range g.Out(v) {
			row = append(row, g.MoveName(e.Move)+" "+g.Name(e.To))
		}
		rows[g.Name(v)] = row
	}
	return rows
}

// CheckNamesAndRules checks that each vertex is found by its name, and that the puzzle names
// a rule against just those moves that want lacks. want has the form that [Rows] returns.
func CheckNamesAndRules(t testing.TB, label string, puzzle build.Puzzle, g *graph.Graph, want map[string][]string) {
	t.Helper()
	for v := range g.Vertices() {
		name := g.Name(v)
		if found, ok := g.Find(name); !ok || found != v {
			t.Fatalf("%s: Find(%s) = %d, want %d", label, name, found, v)
		}
		for _, move := range g.Moves() {
			legal := slices.ContainsFunc(want[name], func(edge string) bool { return strings.HasPrefix(edge, move) })
			if why := puzzle.WhyNoMove(name, move); legal != (why == "") {
				t.Fatalf("%s: %s from %s: %q", label, move, name, why)
			}
		}
	}
}

// Samples builds one small puzzle of each kind from testdata.
func Samples(t testing.TB) map[string]*graph.Graph {
	return map[string]*graph.Graph{
		"mario": sample(t, "world.txt", mario.Read), "blocked": sample(t, "blocked.txt", mario.Read),
		"level": sample(t, "level.txt", mario.Read), "river": sample(t, "river.txt", river.Read),
		"slide": sample(t, "board.txt", slide.Read), "town": sample(t, "town.dot", dot.Read),
	}
}

func sample[P build.Puzzle](t testing.TB, name string, read func(io.Reader) ([]build.Input[P], error)) *graph.Graph {
	inputs, err := read(bytes.NewReader(Read(t, Path("testdata", name))))
	if err != nil {
		t.Fatal(err)
	}
	return Build(t, inputs[0].Puzzle)
}

// Solution returns the options that show a graph's answer.
func Solution(t testing.TB, g *graph.Graph) export.Options {
	route, _ := analyze.Cheapest(t.Context(), g, analyze.Options{})
	return export.Options{Route: route, DeadEnds: analyze.Traps(g)}
}

// Search returns the options that show the steps of a graph's usual search.
func Search(t testing.TB, g *graph.Graph) export.Options {
	trace, err := analyze.Trace(t.Context(), g, "", analyze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return export.Options{Trace: trace}
}

// AwkwardTexts would be code, markup or mojibake in some format, if they were not escaped.
var AwkwardTexts = []string{"</script>", `"`, "&", "&amp;", "=1+1", "Größe Ω", `a\N`, "node", "1,2", "<b>x</b>", "(x)",
	"a_b & 50%", `\input{x}`, "end", "#$~^|", "a--b", "*x* `y`",
}

// Chain returns a graph that leads through vertices with these names.
func Chain(t testing.TB, names []string) *graph.Graph {
	g, err := build.Explore(t.Context(), build.Rules[int]{
		Moves:  []string{names[0]},
		Name:   func(i int) string { return names[i] },
		IsGoal: func(i int) bool { return i == len(names)-1 },
		Next:   func(i int, add func(int, graph.Move, int64)) { add(min(i+1, len(names)-1), 0, int64(i)) },
	}, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}
