package dot_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func Example() {
	digraphs, err := dot.Read(strings.NewReader(`digraph { edge [cost=2]; a -> {b c}; b -> c [cost=5] }`))
	if err != nil {
		log.Fatal(err)
	}
	digraph := digraphs[0].Puzzle
	digraph.Start = "a"
	g, err := digraph.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for e := range g.Edges() {
		fmt.Println(g.Name(e.From), g.Name(e.To), e.Cost)
	}
	// Output:
	// a b 2
	// a c 2
	// b c 5
}

// Each of these starts at a.
var goodDOT = []struct{ input, edges, note string }{
	{`digraph { a -> b -> c }`, "a>b:1 b>c:1", ""},
	{"\ufeffDiGRAPH G {\r\n\ta\u00a0-> b\r\n} // the end", "a>b:1", ""},
	{"# 1 \"file\"\ndigraph /* { */ { \"a\" -> b; a -> <c> }", "a>b:1 a>c:1", ""},
	{`digraph { b; a -> {b c} }`, "a>b:1 a>c:1", ""},
	{`digraph { a -> {b -> c} -> d }`, "a>b:1 a>c:1 b>c:1 b>d:1 c>d:1", ""},
	{`digraph { subgraph s {b}; a -> subgraph s {c} }`, "a>b:1 a>c:1", ""},
	{`digraph { edge [cost=3]; a -> b; subgraph { edge [cost=0]; b -> c; {c -> d} } d -> a }`, "a>b:3 b>c:0 c>d:0 d>a:3", ""},
	{`digraph { subgraph s { edge [weight=4] } a -> b; subgraph s { b -> c } }`, "a>b:1 b>c:4", ""},
	{`digraph { a -> b [weight=1.5, cost="2.0"]; b -> c [weight=7][color=red] }`, "a>b:2 b>c:7", ""},
	{`digraph { a:out:e -> b:w; b:n -> "x\"y" }`, `a>b:1 b>x"y:1`, ""},
	{"digraph { a -> \"b\\\nc\" -> \"d\\\\\" -> -1.5 -> Größe }", `a>bc:1 bc>d\\:1 d\\>-1.5:1 -1.5>Größe:1`, ""},
	{`digraph { a -> b [cost=5]; a -> c; a -> b [cost=2] }`, "a>c:1 a>b:2", "parallel"},
	{`digraph { a -> a -> b }`, "a>b:1", "loops"},
	{`strict digraph { a -> b [cost=2]; edge [cost=9]; a -> b; a -> c; a -> c [cost=11] }`, "a>b:2 a>c:11", ""},
	{`digraph { a -> b [key=k, cost=2]; a -> b [key=k, cost=6] }`, "a>b:6", ""},
	{`digraph { a -> b [label=4] }`, "a>b:1", "a number for a label"},
	{`digraph { a -> 2b }`, "a>2:1", `"2b" is read as two names`},
	{`digraph { a -> b-1 }`, "a>b:1", `"b-1" is read as two names`},
	{`digraph { a -> b [dir=both] }`, "a>b:1", "dir only moves"},
	{`digraph { a -> 1:1 }`, "a>1:1", "put it in quotes"},
	{`digraph { a [label=<<b>x</b> &amp; y>]; a -> b [cost=9223372036854775807] }`, "a>b:9223372036854775807", ""},
}

func TestGoodDOT(t *testing.T) {
	for _, c := range goodDOT {
		digraphs, err := dot.Read(strings.NewReader(c.input))
		if err != nil {
			t.Errorf("%q: %v", c.input, err)
			continue
		}
		digraphs[0].Puzzle.Start = "a"
		g := testkit.Build(t, digraphs[0].Puzzle)
		var edges []string
		for e := range g.Edges() {
			edges = append(edges, fmt.Sprintf("%s>%s:%d", g.Name(e.From), g.Name(e.To), e.Cost))
		}
		got, notes := strings.Join(edges, " "), strings.Join(digraphs[0].Notes, "\n")
		if got != c.edges || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%q: %s with notes %q; want %s with %q", c.input, got, notes, c.edges, c.note)
		}
	}
}

var badDOT = []struct{ input, want string }{
	{"// nothing", "1:1: the input holds no graph"},
	{"digraph {}", "1:1: this graph has no nodes"},
	{"graph { a -- b }", "1:1: this graph is undirected"},
	{"digraph { a -- b }", "1:13: -- is for undirected graphs"},
	{"digraph { a,b -> c }", "1:12: a comma cannot part nodes; write {a b} -> c"},
	{"digraph { a -> {b,c} }", "1:18: a comma"},
	{"digraph { 1,2 -> 2,2 }", `put quotes round a name such as "1,2"`},
	{`digraph { "a"+"b" }`, `1:14: strings cannot be joined with +; write "ab"`},
	{"digraph {\n\ta -> b [cost=1.5] }", "2:15: the cost \"1.5\" is a fraction"},
	{"digraph {\nedge [weight=-2]\na -> b }", "2:14: the weight \"-2\" is negative"},
	{"digraph { a -> b [cost=dear] }", "1:24: the cost \"dear\" is not a whole number"},
	{"digraph { a -> b [cost=9223372036854775808] }", "2^63-1"},
	{"digraph { a -> b\n", "1:17: the file ends too soon"},
	{"digraph {\n\t\"é\t\" -> ; }", "2:10: unexpected \";\""},
	{"digraph { a -> \"b }", "1:16: this string is never closed"},
	{"digraph { a } /* b", "1:15: this comment is never closed"},
	{"My graph\ndigraph { a }", "1:1: \"My\" stands outside the graph"},
	{"digraph { a → b }", "1:13: → is not an edge"},
	{"digraph { a [color=#ff0000] }", "1:20: # begins a comment"},
	{"a -> b", "1:1: \"a\" stands outside the graph"},
	{"digraph { node [start=true]; a -> b }", "have start=true"},
	{"digraph " + strings.Repeat("{", 1_000_000), "1:1009: the subgraphs are nested deeper than the limit of 1000"},
}

func TestBadDOT(t *testing.T) {
	var wide strings.Builder
	for i := range 5000 {
		fmt.Fprint(&wide, " n", i)
	}
	for _, c := range append(badDOT, []struct{ input, want string }{
		{"digraph { {" + wide.String() + "} -> {" + wide.String() + "} }", "limit of 20000000 edges"},
		{"digraph { a" + strings.Repeat("->a:p:n", 1_000_001) + "}", "chain is longer"},
		{strings.Repeat(" ", 64<<20+1), "limit of 64 MiB"},
	}...) {
		if _, err := dot.Read(strings.NewReader(c.input)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: %v, want %q", c.input, err, c.want)
		}
	}
}

func TestNotesHaveTopicsAndCostsCanBeIgnored(t *testing.T) {
	topics := func(text string, options dot.Options) (topics []dot.Topic) {
		digraphs, err := dot.ReadWith(strings.NewReader(text), options)
		if err != nil {
			t.Fatal(err)
		}
		for _, note := range digraphs[0].Puzzle.Notes() {
			topics = append(topics, note.Topic)
		}
		return topics
	}
	got := topics(`digraph { a -> a -> 1:1 [label=4] }`, dot.Options{})
	if !slices.Equal(got, []dot.Topic{dot.Other, dot.NumericLabels, dot.SplitName}) {
		t.Errorf("the topics are %v", got)
	}
	got = topics(`digraph { start_cost=-1; a -> b [cost=dear, label=4] }`, dot.Options{IgnoreCosts: true})
	if got != nil {
		t.Errorf("with costs ignored the topics are %v", got)
	}
}

func TestMarksAndSeveralGraphs(t *testing.T) {
	digraphs, err := dot.ReadCosts(strings.NewReader("digraph { a -> b }\n\ndigraph { start_cost=3; x -> s -> g [label=4]; s [start=yes]; g [goal=true] }"), "label")
	if err != nil || len(digraphs) != 2 || digraphs[1].Line != 3 {
		t.Fatal(digraphs, err)
	}
	if _, err := digraphs[0].Puzzle.Build(t.Context(), build.Options{}); !errors.Is(err, dot.ErrNoStart) {
		t.Errorf("without a start: %v", err)
	}
	g := testkit.Build(t, digraphs[1].Puzzle)
	if g.Order() != 2 || g.StartCost() != 3 || !g.IsGoal(1) || g.OutEdge(0, 0).Cost != 4 {
		t.Errorf("%v at a start cost of %d", testkit.Rows(g), g.StartCost())
	}
	if found, err := g.Locate("x"); len(found) != 0 || err != nil {
		t.Errorf("a node out of reach: %v, %v", found, err)
	}
}

// randomStatements writes chains, nested and reopened subgraphs, ports, quotes and defaults.
func randomStatements(rng *rand.Rand, depth int) string {
	end := func() string {
		if depth < 3 && rng.IntN(4) == 0 {
			return []string{"", "subgraph ", "subgraph s ", "subgraph t "}[rng.IntN(4)] + "{" + randomStatements(rng, depth+1) + "}"
		}
		return fmt.Sprintf([]string{"n%d", `"n%d"`, "n%d:p"}[rng.IntN(3)], rng.IntN(12))
	}
	var text strings.Builder
	for range 1 + rng.IntN(4-depth) {
		if rng.IntN(4) == 0 {
			fmt.Fprintf(&text, "edge [cost=%d]; ", rng.IntN(9))
		}
		text.WriteString(end())
		for range rng.IntN(3) {
			text.WriteString(" -> " + end())
			if rng.IntN(4) == 0 {
				fmt.Fprintf(&text, " [cost=%d]", rng.IntN(9))
				break
			}
		}
		text.WriteString("; ")
	}
	return text.String()
}

func TestRandomDOTIsReadAsGraphvizReadsIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	var texts []string
	for range 400 {
		texts = append(texts, []string{"", "strict "}[rng.IntN(2)]+"digraph { root -> {"+randomStatements(rng, 0)+"} }\n")
	}
	all := strings.Join(texts, "")
	digraphs, err := dot.Read(strings.NewReader(all))
	if err != nil {
		t.Fatal(err)
	}
	counts := strings.Split(string(testkit.Pipe(t, []byte(all), "gc", "-n", "-e")), "\n")
	const listEdges = `E { printf("%s>%s:%s ", tail.name, head.name, hasAttr($, "cost") ? aget($, "cost") : ""); } END_G { printf("\n"); }`
	listings := strings.Split(string(testkit.Pipe(t, []byte(all), "gvpr", listEdges)), "\n")

	for i, in := range digraphs {
		var n, m, edges int
		fmt.Sscan(counts[i], &n, &m)
		for range in.Puzzle.Edges() {
			edges++
		}
		in.Puzzle.Start = "root"
		g := testkit.Build(t, in.Puzzle)
		if g.Order() != n || edges != m {
			t.Fatalf("%s has n=%d and m=%d, but gc counts %d and %d", texts[i], g.Order(), edges, n, m)
		}

		cheapest := map[string]int64{}
		for edge := range strings.FieldsSeq(listings[i]) {
			pair, text, _ := strings.Cut(edge, ":")
			cost := int64(1)
			fmt.Sscan(text, &cost)
			if known, seen := cheapest[pair]; (!seen || cost < known) && len(slices.Compact(strings.Split(pair, ">"))) == 2 {
				cheapest[pair] = cost
			}
		}
		for e := range g.Edges() {
			if cost, found := cheapest[g.Name(e.From)+">"+g.Name(e.To)]; !found || cost != e.Cost || len(cheapest) != g.Size() {
				t.Fatalf("%s: %s>%s costs %d, but Graphviz has %s", texts[i], g.Name(e.From), g.Name(e.To), e.Cost, listings[i])
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range goodDOT {
		f.Add(c.input)
	}
	for _, c := range badDOT[:len(badDOT)-1] {
		f.Add(c.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		digraphs, err := dot.Read(strings.NewReader(input))
		if e, ok := errors.AsType[*build.SyntaxError](err); err != nil && (!ok || e.Excerpt() == "") {
			t.Fatalf("an error without a place: %v", err)
		}
		for _, in := range digraphs {
			in.Puzzle.Start = in.Puzzle.Nodes()[0]
			testkit.Build(t, in.Puzzle)
		}
	})
}
