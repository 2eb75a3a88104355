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
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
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
	{`digraph { subgraph s { edge [weight=4] } a -> b; subgraph s { b -> c } }`, "a>b:1 b>c:4", "weight is used"},
	{`digraph { a -> b [weight=1.5, cost="2.0"]; b -> c [weight=7][color=red] }`, "a>b:2 b>c:7", "weight is used"},
	{`digraph { a:out:e -> b:w; b:n -> "x\"y" }`, `a>b:1 b>x"y:1`, ""},
	{"digraph { a -> \"b\\\nc\" -> \"d\\\\\" -> -1.5 -> Größe }", `a>bc:1 bc>d\\:1 d\\>-1.5:1 -1.5>Größe:1`, ""},
	{`digraph { a -> b [cost=5]; a -> c; a -> b [cost=2] }`, "a>c:1 a>b:2", "only the cheapest is kept"},
	{`digraph { a -> a -> b }`, "a>b:1", "loops"},
	{`strict digraph { a -> b [cost=2]; edge [cost=9]; a -> b; a -> c; a -> c [cost=11] }`, "a>b:2 a>c:11", ""},
	{`digraph { a -> b [key=k, cost=2]; a -> b [key=k, cost=6] }`, "a>b:6", ""},
	{`digraph { a -> b [label=4] }`, "a>b:1", "a number as their label"},
	{`graph { b -- a -- c [cost=2] }`, "a>b:2 a>c:2 b>a:2 c>a:2", "counts twice in m"},
	{`strict graph { a -- b; b -- a [cost=3] }`, "a>b:3 b>a:3", "undirected"},
	{`digraph { a -> {b, c}; b,c -> d };`, "a>b:1 a>c:1 b>d:1 c>d:1", ""},
	{`digraph { a -> {1,2} }`, "a>1:1 a>2:1", ""},
	{`digraph { a -> "b" + "c"; {a} [color=red] }`, "a>bc:1", ""},
	{"digraph { charset=latin1; a -> caf\xe9 -> \"\xa0\" }", "a>café:1 café>\u00a0:1", ""},
	{"digraph { charset=latin1; a -> café }", "a>café:1", ""},
	{"// caf\xe9\ndigraph { a -> b }", "a>b:1", ""},
	{`digraph { a -> b [cost=1e-05]; a -> c [cost=2.5E+1, x=1e5=y] }`, "a>b:0.00001 a>c:25", ""},
	{`digraph { a -> b [cost=-2.5]; a -> b [cost=-3]; b -> c [cost="-1e-2"] }`, "a>b:-3 b>c:-0.01", "only the cheapest"},
	{`digraph { a -> b [cost=-9223372036854775807] }`, "a>b:-9223372036854775807", ""},
	{`digraph { a -> b [weight=1] }`, "a>b:1", ""},
	{`digraph { a -> b [style="bold,invis"] }`, "", "are left out"},
	{`digraph { jumpgraph_format=1; a -> b [kind=jump, style=invis] }`, "a>b:1", ""},
	{`digraph { jumpgraph_format=1; a -> b [style=invis] }`, "", "are left out"},
	{`digraph { a -> 1,2 }`, "a>1:1 a>2:1", `put quotes around a name such as "1,2"`},
	{`digraph { a → b }`, "", "→ is not an edge"},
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
			edges = append(edges, fmt.Sprintf("%s>%s:%s", g.Name(e.From), g.Name(e.To), g.FormatCost(e.Cost)))
		}
		got, notes := strings.Join(edges, " "), strings.Join(words.Map(digraphs[0].Notes, build.Note.String), "\n")
		if got != c.edges || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%q: %s with notes %q; want %s with %q", c.input, got, notes, c.edges, c.note)
		}
	}
}

var badDOT = []struct{ input, want string }{
	{"// nothing", "1:1: the input contains no graph"},
	{"digraph {}", "1:1: this graph has no nodes"},
	{"graph { a -> b }", "1:11: -> is for directed graphs"},
	{"digraph { a -- b }", "1:13: -- is for undirected graphs"},
	{"digraph { (1,2) -> (2,2) }", `1:11: unexpected "("; put quotes around`},
	{`digraph { "a" + b }`, `1:17: unexpected "b"; expected a string in quotes`},
	{"digraph { a -> node }", `1:16: unexpected keyword "node"`},
	{"digraph { edge -> a }", `as a name, write "edge"`},
	{"digraph { a -> b [key", "the file ends too soon"},
	{"digraph { a [bold] }", `1:18: unexpected "]"; expected =`},
	{"digraph {\n\ta -> b [cost=1e19] }", "2:15: the cost \"1e19\" is larger than the limit"},
	{"digraph { a -> b [cost=nan] }", "is not a number"},
	{"digraph { a -> b [cost=\"1,5\"] }", "is not a number"},
	{"digraph {\nedge [weight=\"-inf\"]\na -> b }", "2:14: the weight \"-inf\" is not a number"},
	{"digraph { a -> b [cost=-9223372036854775808] }", "less than the limit of -(2^63-1)"},
	{"digraph { a -> b [cost=dear] }", "1:24: the cost \"dear\" is not a number"},
	{"digraph { a -> b [cost=9223372036854775808] }", "2^63-1"},
	{"digraph { a -> b\n", "1:17: the file ends too soon"},
	{"digraph {\n\t\"é\t\" -> ; }", "2:10: unexpected \";\""},
	{"digraph { a -> \"b }", "1:16: this string is never closed"},
	{"digraph { a } /* b", "1:15: this comment is never closed"},
	{"My graph\ndigraph { a }", "1:1: \"My\" is outside the graph"},
	{"digraph { a -> caf\xe9 }", "1:19: the text is not UTF-8"},
	{"digraph { a [color=#ff0000] }", "1:20: # begins a comment"},
	{"a -> b", "1:1: \"a\" is outside the graph"},
	{"digraph { node [start=true]; a -> b }", "have start=true"},
	{"digraph " + strings.Repeat("{", 1_000_000), "1:1009: the subgraphs are nested deeper than the limit of 1000"},
}

func TestBadDOT(t *testing.T) { expectErrors(t, badDOT) }

func TestLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("reads inputs of many megabytes")
	}
	var wide strings.Builder
	for i := range 5000 {
		fmt.Fprint(&wide, " n", i)
	}
	expectErrors(t, []struct{ input, want string }{
		{"digraph { {" + wide.String() + "} -> {" + wide.String() + "} }", "limit of 20000000 edges"},
		{"digraph { a" + strings.Repeat("->a:p:n", 1_000_001) + "}", "chain is longer"},
		{"digraph { edge [style=" + strings.Repeat("x", 1<<20) + "]" + strings.Repeat(" a -> b [cost=1]", 200) + "}", "limit of 256 MiB"},
		{strings.Repeat(" ", 64<<20+1), "limit of 64 MiB"},
	})
}

func expectErrors(t *testing.T, cases []struct{ input, want string }) {
	for _, c := range cases {
		if _, err := dot.Read(strings.NewReader(c.input)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: %v, want %q", c.input, err, c.want)
		}
	}
}

func TestNotesHaveTopicsAndCostsCanBeIgnored(t *testing.T) {
	topics := func(text string, options dot.Options) (topics []build.Topic) {
		digraphs, err := options.Read(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		for _, note := range digraphs[0].Notes {
			topics = append(topics, note.Topic)
		}
		return topics
	}
	got := topics(`digraph { a -> a -> 1:1 [label=4] }`, dot.Options{})
	if !slices.Equal(got, []build.Topic{build.Other, build.NumericLabels, build.SplitName}) {
		t.Errorf("the topics are %v", got)
	}
	got = topics(`digraph { start_cost=-1; a -> b [cost=dear, label=4] }`, dot.Options{IgnoreCosts: true})
	if got != nil {
		t.Errorf("with costs ignored the topics are %v", got)
	}
}

func TestOneBadCostDropsAllCostsOfTheFile(t *testing.T) {
	const text = "digraph { a [start=true]; a -> b [weight=2.5] }\ndigraph { a [start=true]; a -> b [cost=high] }\ndigraph { a [start=true]; a -> b [cost=7] }"
	_, want := dot.Read(strings.NewReader(text))
	digraphs, err := dot.Options{AllowBadCosts: true}.Read(strings.NewReader(text))
	if err != nil || want == nil || len(digraphs) != 3 {
		t.Fatal(digraphs, err, want)
	}
	for _, in := range digraphs {
		g := testkit.Build(t, in.Puzzle)
		cost := g.FormatCost(slices.Collect(g.Out(graph.Start))[0].Cost)
		if cost != "1" || len(in.Notes) > 0 || fmt.Sprint(in.Puzzle.CostError()) != want.Error() {
			t.Errorf("line %d: cost %s, notes %v, error %v", in.Line, cost, in.Notes, in.Puzzle.CostError())
		}
	}
}

func TestMarksAndSeveralGraphs(t *testing.T) {
	digraphs, err := dot.Options{CostAttribute: "label"}.Read(strings.NewReader("digraph { a -> b }\n\ndigraph { start_cost=3; x -> s -> g [label=4]; s [start=yes]; g [goal=true] }"))
	if err != nil || len(digraphs) != 2 || digraphs[1].Line != 3 {
		t.Fatal(digraphs, err)
	}
	if _, err := digraphs[0].Puzzle.Build(t.Context(), build.Options{}); !errors.Is(err, graph.ErrNoStart) {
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

func TestDecimalCostsAreExact(t *testing.T) {
	for _, c := range []struct{ costs, want, note string }{
		{`0.1 0.2 .3 3. +4`, "0.1 0.2 0.3 3 4", ""},
		{`1e3 2.5E-3 1e+2 1200e-2 -0.0 0e99999999999`, "1000 0.0025 100 12 0 0", ""},
		{`0.30000000000000004 1`, "0.30000000000000004 1", ""},
		{`1e-30 3e-31`, "0." + strings.Repeat("0", 29) + "1 0." + strings.Repeat("0", 30) + "3", ""},
		{`0.30000000000000004 60 60`, "0.3 60 60", "rounded to 16 decimal places"},
		{`0.12345678901234567895`, "0.1234567890123456789", "rounded to 19"},
		{`9223372036854775807 0.5 0.49`, "9223372036854775807 1 0", "rounded to 0"},
		{`-9223372036854775807 -0.5 -0.49`, "-9223372036854775807 -1 0", "rounded to 0"},
		{`0.30000000000000004 -60 60`, "0.3 -60 60", "rounded to 16 decimal places"},
		{`1e-99999999999`, "0", "rounded to 300"},
	} {
		text := "digraph { 0 [start=true]; "
		for i, cost := range strings.Fields(c.costs) {
			text += fmt.Sprintf("%d -> %d [cost=%q] ", i, i+1, cost)
		}
		g, notes := buildDOT(t, text+"}", build.Options{})
		var got []string
		for e := range g.Edges() {
			got = append(got, g.FormatCost(e.Cost))
		}
		if strings.Join(got, " ") != c.want || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s: %s with notes %q; want %s with %q", c.costs, got, notes, c.want, c.note)
		}
	}
	g, _ := buildDOT(t, `digraph { a -> b [cost=0.25]; b -> c [kind=run] }`, build.Options{All: true, Costs: map[string]int64{"run": 3}})
	if weight, _ := g.Gonum().Weight(1, 2); g.FormatCost(g.OutEdge(1, 0).Cost) != "3" || weight != 3 {
		t.Errorf("a price of 3 became %s, and weighs %v", g.FormatCost(g.OutEdge(1, 0).Cost), weight)
	}
}

func buildDOT(t *testing.T, text string, options build.Options) (g *graph.Graph, notes string) {
	t.Helper()
	digraphs, err := dot.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	g, err = digraphs[0].Puzzle.Build(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return g, strings.Join(words.Map(digraphs[0].Notes, build.Note.String), "\n")
}

func TestLabelsAreShownAndFound(t *testing.T) {
	for attributes, want := range map[string]string{
		`label="app"`:                                       "app",
		`name="igraph"`:                                     "igraph",
		`label="", name=x`:                                  "x",
		`label="\N"`:                                        "n",
		`label="\N of \G\lnext\n"`:                          "n of G next",
		`label="a\\N &amp; b&copy"`:                         `a\N & b&copy`,
		`label=<<b>H</b>i<br/>a &lt; b>`:                    "Hi a < b",
		`label="<f0> a|{<f1>|b \| \{c}", shape=Mrecord`:     "a | b | {c",
		"label=\"caf\xe9\"]; graph [charset=\"ISO-8859-1\"": "café",
	} {
		g, _ := buildDOT(t, "digraph G { other; n ["+attributes+"] }", build.Options{All: true})
		if found, err := g.Locate(want); g.Label(1) != want || g.Name(1) != "n" || !slices.Equal(found, []graph.Vertex{1}) {
			t.Errorf("%s is shown as %q, want %q, which finds %v, %v", attributes, g.Label(1), want, found, err)
		}
	}
	g, _ := buildDOT(t, `digraph { a [label=b, pos="1,2.5!"]; b [pos="nan,1"]; c [label=x]; d [name=x] }`, build.Options{All: true})
	if _, err := g.Locate("b"); err == nil || !strings.Contains(err.Error(), "write id:b for the first, or name:b") {
		t.Errorf("an ID that is another node's label: %v", err)
	}
	if v, found := g.Find("b"); !found || v != 1 {
		t.Errorf("the vertex named b is %d, %v", v, found)
	}
	if _, err := g.Locate("x"); err == nil || !strings.Contains(err.Error(), `2 nodes have the label "x"`) {
		t.Errorf("a label that two nodes have: %v", err)
	}
	at, placed := g.Position(0)
	if _, alsoPlaced := g.Position(1); !placed || alsoPlaced || at != (graph.Point{X: 1, Y: 2.5}) {
		t.Errorf("a is at %v, %v, and b has a position: %v", at, placed, alsoPlaced)
	}
}

func TestALineOfALabelOrOfAnIDIsAPlace(t *testing.T) {
	g, _ := buildDOT(t, `digraph {
		Node0x1 [shape=record, label="{entry:\l  br i1 %c\l|{<s0>T|<s1>F}}"]
		Node0x2 [shape=record, label="{for.cond:      \l  ret void\l}"]
		Node0x3 [shape=record, label="{if.then|{<s0>T|<s1>F}}"]
		html [label=<<table><tr><td><b>to</b>p</td></tr><tr><td>below</td></tr></table>>]
		"//lib:a\n//lib:b\n//lib:c"; "//lib:c"; "C:\\new"
		one [label="twin\n1"]; two [label="twin\n2"]
	}`, build.Options{All: true})
	for place, want := range map[string]string{
		"entry": "Node0x1", "entry:": "Node0x1", "for.cond": "Node0x2", "if.then": "Node0x3", "top": "html",
		"//lib:b": `//lib:a\n//lib:b\n//lib:c`, "//lib:c": "//lib:c",
		"twin":     `2 nodes have the line "twin", such as "one" and "two"; give the ID of one`,
		"ret void": `no node is named "ret void"`, "below": `no node is named "below"`, "ew": `no node is named "ew"`,
	} {
		found, err := g.Locate(place)
		got := fmt.Sprint(err)
		if err == nil {
			got = g.Name(found[0])
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", place, got, want)
		}
	}
}

func TestANegativeLoopAndStartCostAreKept(t *testing.T) {
	g, notes := buildDOT(t, `digraph { start_cost=-1.5; a [start=true]; a -> b; b -> b [cost=-1] }`, build.Options{})
	if g.FormatCost(g.StartCost()) != "-1.5" || g.HasNegativeLoop(0) || !g.HasNegativeLoop(1) || notes != "" {
		t.Errorf("the start costs %s, and the notes are %q", g.FormatCost(g.StartCost()), notes)
	}
}

func TestTheZeroDigraphIsEmpty(t *testing.T) {
	var d dot.Digraph
	_, err := d.Build(t.Context(), build.Options{All: true})
	if !errors.Is(err, graph.ErrNoStart) || len(d.Nodes())+len(d.Sources()) > 0 || d.CheckPlace("a") == nil {
		t.Error(err)
	}
}

func TestANoteOnLayoutComesOnceInAFile(t *testing.T) {
	digraphs, err := dot.Read(strings.NewReader(strings.Repeat(`digraph { a -> b -> c [weight=2, dir=both] }`, 2)))
	if err != nil || len(digraphs[0].Notes) != 2 || len(digraphs[1].Notes) != 0 {
		t.Errorf("%v, %v", digraphs, err)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range goodDOT {
		f.Add(c.input)
	}
	for _, c := range badDOT[:len(badDOT)-1] {
		f.Add(c.input)
	}
	for seed := range uint64(20) {
		f.Add(randomDOT(rand.New(rand.NewPCG(seed, 1))))
	}
	f.Fuzz(func(t *testing.T, input string) {
		digraphs, err := dot.Read(strings.NewReader(input))
		if e, ok := errors.AsType[*build.SyntaxError](err); err != nil && (!ok || e.Excerpt() == "") {
			t.Fatalf("an error without a place: %v", err)
		}
		for _, in := range digraphs {
			in.Puzzle.Start = in.Puzzle.Nodes()[0]
			if in.Puzzle.CheckPlace(in.Puzzle.Start) != nil { // It is also the label of another node.
				in.Puzzle.Start = "id:" + in.Puzzle.Start
			}
			testkit.Build(t, in.Puzzle)
			g, err := in.Puzzle.Build(t.Context(), build.Options{All: true})
			if err != nil || g.Order() != len(in.Puzzle.Nodes()) {
				t.Fatalf("the whole graph: %v", err)
			}
			for v := range g.Vertices() {
				g.Position(v)
				if !utf8.ValidString(g.Name(v) + g.Label(v)) {
					t.Fatalf("%q with the label %q is not text", g.Name(v), g.Label(v))
				}
			}
		}
	})
}
