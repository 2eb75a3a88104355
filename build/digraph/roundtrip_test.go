package digraph_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/build/digraph"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/build/edges"
	"github.com/jumpgraph/jumpgraph/build/graphml"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

type readFunc func(io.Reader) ([]build.Input[*digraph.Digraph], error)

// A dataFormat says which facts about a graph a format can hold.
type dataFormat struct {
	format                                    export.Format
	read                                      readFunc
	hasIsolated, hasCosts, hasKinds, hasMarks bool
}

var dataFormats = []dataFormat{
	{format: export.GraphML, read: graphml.Read, hasIsolated: true, hasCosts: true, hasKinds: true, hasMarks: true},
	{format: export.JSON, read: edges.Read, hasIsolated: true, hasCosts: true, hasKinds: true, hasMarks: true},
	{format: export.CSV, read: edges.Read, hasCosts: true, hasKinds: true},
	{format: export.Matrix, read: edges.Read, hasIsolated: true, hasCosts: true},
	{format: export.Adjacency, read: edges.Read, hasIsolated: true},
}

// facts lists what the format can hold of a graph, in sorted order.
func (f dataFormat) facts(g *graph.Graph) (facts []string) {
	add := func(isHeld bool, values ...any) {
		if isHeld {
			facts = append(facts, fmt.Sprintf("%#v", values))
		}
	}
	add(f.hasMarks, "graph", g.HasGoal(), g.FormatCost(g.StartCost()))
	add(f.hasMarks && g.HasStart(), "start", g.Name(graph.Start))
	for v := range g.Vertices() {
		add(f.hasIsolated, "node", g.Name(v))
		add(f.hasMarks, "marks", g.Name(v), g.IsGoal(v), g.Label(v), g.Alias(v))
	}
	for e := range g.Edges() {
		from, to := g.Name(e.From), g.Name(e.To)
		add(true, "edge", from, to)
		add(f.hasCosts, "cost", from, to, g.FormatCost(e.Cost))
		add(f.hasKinds, "kind", from, to, g.MoveName(e.Move))
		add(f.hasMarks, "label", from, to, g.EdgeLabel(e))
	}
	slices.Sort(facts)
	return facts
}

func whole(t *testing.T, read readFunc, text []byte) *graph.Graph {
	t.Helper()
	inputs, err := read(bytes.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%.600s", err, text)
	}
	g, err := inputs[0].Puzzle.Build(t.Context(), build.Options{All: true})
	if err != nil {
		t.Fatalf("%v in\n%.600s", err, text)
	}
	return g
}

func checkRoundTrips(t *testing.T, label string, g *graph.Graph) {
	t.Helper()
	for _, f := range dataFormats {
		if !f.hasIsolated && g.Size() == 0 {
			continue
		}
		var text bytes.Buffer
		if err := export.Write(&text, f.format, g, export.Options{}); err != nil {
			t.Fatal(label, err)
		}
		if got, want := f.facts(whole(t, f.read, text.Bytes())), f.facts(g); !slices.Equal(got, want) {
			t.Fatalf("%s as %s:\n%.600s\nreads back as %.900s\nwant %.900s", label, f.format, &text, fmt.Sprint(got), fmt.Sprint(want))
		}
	}
}

func TestExportsOfEveryKindOfPuzzleReadBack(t *testing.T) {
	for name, g := range testkit.Samples(t) {
		checkRoundTrips(t, name, g)
	}
	for _, p := range peerFiles(t) {
		g, err := p.read(t).Build(t.Context(), build.Options{All: true})
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrips(t, p.File, g)
	}
	const labelled = `digraph { start_cost=-0.5; a [start=true, label="A & <b>"]; b [name=bee]; c [goal=true]; alone
		a -> b [cost=-2.25, kind="=run", label="x, y"]; b -> c [cost=0]; c -> a [cost=9007199254740993] }`
	checkRoundTrips(t, "labels", whole(t, dot.Read, []byte(labelled)))
	checkRoundTrips(t, "one node", whole(t, dot.Read, []byte("digraph { has_goal=true; a }")))

	rules, err := custom.Compile("pairs.star", strings.NewReader("start = (0, (1, 'a b'))\ndef moves(n, p): move('on', (n + 1) % 3, p, cost=n - 0.1)"))
	if err != nil {
		t.Fatal(err)
	}
	_, puzzles, err := rules.Read(t.Context(), nil, custom.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	checkRoundTrips(t, "a rule file", testkit.Build(t, slices.Collect(puzzles)[0].Puzzle))
}

func TestStoredFilesReadBack(t *testing.T) {
	readers := map[string]readFunc{".dot": dot.Read, ".graphml": graphml.Read}
	paths, _ := filepath.Glob(testkit.Path("testdata", "stored", "*", "*"))
	if len(paths) == 0 {
		t.Fatal("there are no stored files")
	}
	for _, path := range paths {
		if filepath.Base(path) == "draft.json" {
			continue // It is not a graph, and the editor's tests open it.
		}
		read := readers[filepath.Ext(path)]
		if read == nil {
			read = edges.Read
		}
		checkRoundTrips(t, path, whole(t, read, testkit.Read(t, path)))
	}
}

func TestAwkwardNamesReadBack(t *testing.T) {
	names := slices.Concat(testkit.AwkwardTexts, []string{
		"source", "target", "from", "to", "0", "1", "2", "-1", "-x", "@a", "0:0", "a:", ":", "a;b", "a\tb", "two\nlines", " x", "x", "x ", "a->b", "b(3)", "# x", "// x", "New York",
		"//lib:a", "%1", "#1", "a # b", "{", "{}", "[", "[1]", "(", "'a'", "it's", "->", "inf", "1,250", "```",
	})
	for seed := range uint64(3000) {
		rng := rand.New(rand.NewPCG(seed, 1))
		chosen := rng.Perm(len(names))[:1+rng.IntN(4)]
		b := graph.Builder{Moves: []string{"walk"}, NoStart: true, Name: func(v graph.Vertex) string { return names[chosen[v]] }}
		for from := range chosen {
			b.AddVertex(false)
			for to := range chosen {
				if from != to && rng.IntN(2) == 0 {
					b.AddEdge(graph.Vertex(to), 0, rng.Int64N(5)-1)
				}
			}
		}
		g, err := b.Graph()
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrips(t, fmt.Sprint("seed ", seed), g)
	}
}
