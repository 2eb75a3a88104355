package edges_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/digraph"
	"github.com/jumpgraph/jumpgraph/build/edges"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

var goodFiles = []struct{ input, edges, note string }{
	// Lists
	{"a b\nb c\n", "a>b:1 b>c:1", ""},
	{"\ufeff  a \t b\u00a02.5 \r\n\r\nb c -1e-2", "a>b:2.5 b>c:-0.01", ""},
	{"\xff\xfea\x00 \x00b\x00", "a>b:1", ""},
	{"# one\n% two\n// three\n```text\na b 2 # four\n####\nb c 3 //five\n```\n", "a>b:2 b>c:3", ""},
	{"a, b, 2\n,,\nb ,c,3,,\n", "a>b:2 b>c:3", ""},
	{",a,b,2\n,b,c,3\n", "a>b:2 b>c:3", ""},
	{"a;b;2,5\nb;c;1,250\n", "a>b:2.5 b>c:1.25", ""},
	{"New York,Boston,3\nSan Jose,Boston,4\n", "New York>Boston:3 San Jose>Boston:4", ""},
	{"New York\tSt. Louis, MO\n", "New York>St. Louis, MO:1", ""},
	{`"New York" 'San Jose' 3` + "\n" + `"a\"b" "C:\My files" 4`, `New York>San Jose:3 a"b>C:\My files:4`, ""},
	{`"a,1","say ""b""","3"`, `a,1>say "b":3`, ""},
	{"1,2 2,2 5\n2,2 2,4 1\n", "1,2>2,2:5 2,2>2,4:1", ""},
	{"1,2 2,2\n", "1,2>2,2:1", ""},
	{"0:0 1:1\n", "0:0>1:1:1", ""},
	{"1 2\t3\n", "1>2:3", ""},
	{"example.com/m golang.org/x/text@v0.3.0\nexample.com/m go@1.26\n", "example.com/m>golang.org/x/text@v0.3.0:1 example.com/m>go@1.26:1", ""},
	{"a //lib:b\n//lib:b c\n", "a>//lib:b:1", "line 2 is skipped as a comment"},
	{"source target 5\n", "source>target:5", ""},
	{"a b {'weight': 3, 'note': 'x, }'}\nb c {'cost': np.float64(0.5), 'weight': 9}\n", "a>b:3 b>c:0.5", ""},
	{"(0, 0) (0, 1) {}\n", "(0, 0)>(0, 1):1", ""},
	{"a,b,{'weight': 3, 'x': 1}\n", "a>b:3", ""},
	{"a b {'length': 3}\n", "a>b:1", `its number is called "length"`},
	{"a b 2\nb c\n", "a>b:2 b>c:1", "each edge that has no cost costs 1"},
	{"a b inf\na a 1\n", "a b", "cost infinity"},
	{"a b 3\na b -9223372036854775807\n", "a>b:-9223372036854775807", "only the cheapest"},
	{"0 1 5\n1 2 6\n2 0 3\n", "0>1:5 1>2:6 2>0:3", ""},
	{"1,2 2,2\n2,2 3,2\n3,2 4,2\n4,2 5,2\n", "1,2>2,2:1 2,2>3,2:1 3,2>4,2:1 4,2>5,2:1", ""},
	{"A-B 4\nB-C 5\n", "A-B>4:1 B-C>5:1", "if the number is a cost"},
	// Titles
	{"u v\na b\nb c\n", "u>v:1 a>b:1 b>c:1", `if "u v" is a title`},
	{"Roads of our town\n\na b 2\n", "a>b:2", `skipped the title "Roads of our town" on line 1`},
	{"Edges:\na b\n", "a>b:1", "skipped the title"},
	{"Week 3,,\n,,\na,b,2\n", "a>b:2", "skipped the title"},
	{"u v w\n1 2 3\n", "1>2:3", "skipped the title"},
	{"My graph\na b\nb c\n", "My>graph:1 a>b:1 b>c:1", `if "My graph" is a title`},
	{"Week 3\n2\n1\n0 1\n", "0>1:1", "skipped the title"},
	{"My graph\nfrom to\na b\n", "a>b:1", "skipped the title"},
	// Tables
	{"Weight;TO;From\n2,5;b;a\n", "a>b:2.5", ""},
	{"Report 2024-01-05\n\nsource,target,cost,weight\na,b,2,9\nb,c,,3\n", "a>b:2 b>c:3", "skipped the title"},
	{",source,target\n0,a,b\n", "a>b:1", ""},
	{"source,target\n'=a,\"two\nlines\"\n# a comment\n", "=a>two\nlines:1", ""},
	{"source,target\n//app,//lib\n", "//app>//lib:1", "line 2 is read as an edge"},
	{"Source,Target,Type,Id,Label,Weight\na,b,Undirected,0,,2.0\nb,c,Directed,1,,1.0\n", "a>b:2 b>a:2 b>c:1", "some edges are undirected"},
	{"from,to\na,b\n# b,c\n", "a>b:1", "line 3 is skipped as a comment"},
	{"from,to\na,# 1\n# 1,c\n", "a># 1:1 # 1>c:1", ""},
	{"from,to,km\na,b,7\n", "a>b:1", `its number is called "km"`},
	{"from,to,style\na,b,invis\n", "a b", "style=invis"},
	// Counts
	{"4\n2\n0 1 0.25\n1 3 0.5\n", "0>1:0.25 1>3:0.5 2", ""},
	{"4 2\n1 2 5\n2 4 6\n", "1>2:5 2>4:6 3", ""},
	{"3 1\n1 2 5\n", "1>2:5 3", "taken to be 1 to 3"},
	{"3\n1\n1 2\n", "1>2:1 0", "taken to be 0 to 2"},
	{"2\n0\n", "0 1", "taken to be 0 to 1"},
	{"2 # vertices\n1 # edges\na b\n", "a>b:1", ""},
	{"3\n2\nroot 1\n1 2\n", "root>1:1 1>2:1", ""},
	{"2 1\nfrom,to\n1,2\n", "1>2:1", ""},
	{"1 2\n2 3\n3 4\n", "1>2:1 2>3:1 3>4:1", ""},
	{"3 1\n1 2\n2 3\n", "3>1:1 1>2:1 2>3:1", ""},
	// Adjacency lists
	{"1,2: 2,2 2,4\n2,2:\n2,4: 1,2\n9,9:\n", "1,2>2,2:1 1,2>2,4:1 2,4>1,2:1 9,9", ""},
	{"0:0: 1:1\n1:1:\n", "0:0>1:1:1", ""},
	{`"New York": "a\tb" # comment`, "New York>a\tb:1", ""},
	{"a : b, c\nb: [c, d]\nc: d,a\nd: []\n", "a>b:1 a>c:1 b>c:1 b>d:1 c>d:1 c>a:1", ""},
	{"Who knows whom\na: b\n", "a>b:1", "skipped the title"},
	// Matrices
	{",a,b,c\na,,0,-2\nb,,,\nc,1.5,,\n", "a>b:0 a>c:-2 c>a:1.5", ""},
	{";a;b\nb;0;0\na;0;1\n", "a>b:1", "0 is read as no edge"},
	{",a,b\na,0,0\nb,inf,0\n", "a>b:0", "an edge that costs nothing"},
	{"from/to\ta\tb\na\t\t3\nb\n", "a>b:3", ""},
	{",# 1,b\n# a comment\n# 1,,4\nb,,\n", "# 1>b:4", ""},
	{",source,target\nsource,,4\ntarget,,\n", "source>target:4", ""},
	// JSON
	{`{"links": [{"source": [0, 1], "target": 2, "weight": "1.5"}], "nodes": [{"id": [0, 1]}, {"id": 2}, {"id": "x"}], "directed": true}`, "0,1>2:1.5 x", ""},
	{`{"directed": false, "edges": [{"source": "a", "target": "\u00e9", "cost": -1}]}`, "a>é:-1 é>a:-1", "undirected"},
	{`{"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 0, "target": 1}]}`, "0>1:1", `no key "directed"`},
	{"My graph\n```json\n{\n\"directed\": true, // one way\n\"edges\": [{\"from\": 1, \"to\": 2}]}\n```\n", "1>2:1", "skipped the title"},
}

func TestGoodFiles(t *testing.T) {
	for _, c := range goodFiles {
		inputs, err := edges.Read(strings.NewReader(c.input))
		if err != nil {
			t.Errorf("%q: %v", c.input, err)
			continue
		}
		if got, notes := testkit.DescribeDigraph(t, inputs); got != c.edges || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%q: %s with notes %q; want %s with %q", c.input, got, notes, c.edges, c.note)
		}
	}
}

var badFiles = []struct{ input, want string }{
	{"", "1:1: the input contains no edges"},
	{"//a //b\n", "are comments"},
	{"a b\nc\n", "2:1: an edge needs two names"},
	{"a,b\nb,c\nc d\n", "3:1: an edge needs two names, but this line has only one; in this file they are separated by commas"},
	{"a b 1\nb c 2 3\n", "2:7: an edge is A B or A B COST, but this line has 4 values"},
	{"a b x\nb c 1\n", `1:5: the cost "x" is not a number`},
	{"a,b,1\nb,,3\n", "2:3: the name of a node is missing"},
	{"a,b,1\n,c,3\n", "2:1: the name of a node is missing"},
	{"A->B 4\nB->C 5\n", `1:1: replace the arrow in "A->B 4"`},
	{"My roads\nA->B: 4\n", "2:1: replace the arrow"},
	{"A→B\nB→C\n", "1:1: replace the arrow"},
	{"(1, 2)\n(2, 3)\n", "no brackets"},
	{"a|b\n", "a comma or a semicolon between them"},
	{"a b 5km\n", "without a unit"},
	{"a: b 3, c 4\nb: c 1\n", `1:6: "3" looks like a cost`},
	{"a: b(3) c(4)\n", `"b(3)" looks like a cost`},
	{"a: [(b, 3), (c, 4)]\n", "looks like a cost"},
	{"0 1 0\n0 0 1\n1 0 0\n", "adjacency matrix"},
	{"0,1,0,2\n0,0,1,0\n1,0,0,0\n0,0,0,0\n", "adjacency matrix"},
	{"New York Boston 90\nBoston Chicago 150\n", "1:17: an edge is A B or A B COST, but this line has 4 values"},
	{"a b b c\nc d\n", "this line has 4 values"},
	{"4 3\n1 2 5\n2 3 6\n3 4 1\n1 4\n", "has 3 edges, but the list has 4"},
	{"1 -> 2\n", `1:3: remove this "->"`},
	{"a b nan\n", `1:5: the cost "nan" is not a number`},
	{"a b -inf\n", `the cost "-inf" is not a number`},
	{"a b -9223372036854775808\n", "less than the limit"},
	{"a;b;1,250\n", "a decimal comma or a comma between thousands"},
	{"a;b;2,5\nb;c;1.250\n", "2:5: the cost \"1.250\" does not have the same decimal sign"},
	{"a b 1,5\n", "could be separated by commas or by spaces"},
	{"a b\n\"c d\n", "2:1: this quote is never closed"},
	{"a b\n\"c\"d e\n", "2:4: there is more text after the closing quote"},
	{"a b {weight}\n", "1:6: expected a key and its value"},
	{"a caf\xe9\n", "1:6: the text is not UTF-8"},
	{"Week 3\n0 1\n1 3\n", "1:1: this line could be a title or an edge"},
	{"My graph\na b 1\nb c 2\n", "1:1: this line could be a title or an edge"},
	{"%%MatrixMarket matrix coordinate\n2 2 1\n1 2 3\n", "Matrix Market"},
	{"digraph {\n  a -> b\n}\n", "DOT"},
	{"<?xml version=\"1.0\"?>\n<graphml>\n", "GraphML"},
	{"target,kind,cost\npark,walk,2\n", "1:1: this header names only one end"},
	{",a,Old School,c,d\n", "this line has 4 values"},
	{"source,target\n", "1:1: there are no edges below this header"},
	{"source,target\na\n", `2:2: this row has no value in the column "target"`},
	{"source,target,cost\na,b,1,5\n", "2:7: this row has more values than the header"},
	{"source,target,cost,Cost\na,b,1,2\n", `1:20: two columns are called "Cost"`},
	{"from,to\na,b\nfrom,to\n", "3:1: the header is repeated"},
	{"from,to,weight\na,b,high\n", `2:5: the weight "high" is not a number`},
	{"3 2\n1 2\n2 3\n", "1:1: this line could be an edge, or the counts of 3 vertices and 2 edges"},
	{"3\n3\n0 1\n", "1:1: the counts say that the graph has 3 edges, but the list has 1"},
	{"3 2\n1 2 5\n", "has 2 edges, but the list has 1"},
	{"3\n1\n0 7\n", "an edge has the vertex 7"},
	{"3\n1\n0 3\n", "both 0 and 3"},
	{"3\n1\na b\n", "3 vertices, but the edges name 2"},
	{"3\n0 1\n", "the next line must count the edges"},
	{"20000001\n0\n", "limit of 20000000 nodes"},
	{"a: b\nb: c\nc d\n", "3:1: in an adjacency list"},
	{",a,b\na,,1\n", `1:4: the matrix has a column for "b", but no row`},
	{",a,b\na,,1\nc,,\n", `3:1: the matrix has a row for "c", but no column`},
	{",A,B,C\na,,1\n", `2:1: the matrix has a row for "a", but no column`},
	{",a,a\na,,1\n", "two columns"},
	{",a\na,\na,\n", "two rows"},
	{",a,b\na,,1,2\nb,,\n", "2:6: this row has more values"},
	{",a,b\na,,x\nb,,\n", `2:4: the cost "x" is not a number`},
	{"[[0, 1], [1, 2]]", "1:1: expected a graph in node-link form"},
	{`{"edges": [`, "1:12: the JSON ends too soon"},
	{"{\"edges\": [],\n 'nodes': []}", "2:2: this is not valid JSON"},
	{`{"edges": [{"source": 1, "target": 2, "weight": NaN}]}`, "1:49: JSON has no NaN"},
	{`{"edges": []}`, "this graph has no nodes"},
	{`{"edges": [{"source": 1}]}`, "1:12: an edge needs a source and a target"},
	{`{"nodes": [1], "edges": [{"source": 1, "target": 2}]}`, `1:50: no node has the id "2"`},
	{`{"nodes": [{"id": 1}, {"id": "1"}], "edges": []}`, "two nodes have the id"},
	{`{"nodes": [{"id": {}}], "edges": []}`, "an id must be"},
	{`{"directed": "no", "edges": []}`, "must be true or false"},
	{`{"nodes": [{"id": 1, "start": true}, {"id": 2, "start": true}], "edges": []}`, "have start=true"},
}

func TestBadFiles(t *testing.T) {
	for _, c := range badFiles {
		_, err := edges.Read(strings.NewReader(c.input))
		if _, hasPlace := errors.AsType[*build.SyntaxError](err); !hasPlace || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: %v, want %q", c.input, err, c.want)
		}
	}
}

func TestOptions(t *testing.T) {
	for _, c := range []struct {
		options     edges.Options
		input, want string
	}{
		{edges.Options{Header: edges.Counts}, "3 2\n1 2\n2 3\n", "1>2:1 2>3:1"},
		{edges.Options{Header: edges.NoHeader}, "3 2\n1 2\n2 3\n", "3>2:1 2>3:1 1>2:1"},
		{edges.Options{Header: edges.NoHeader}, "from to\nto 1\n", "from>to:1 to>1:1"},
		{edges.Options{Header: edges.NoHeader}, "root 1\n1 2\n", "root>1:1 1>2:1"},
		{edges.Options{Header: edges.Counts}, "a b\n", "1:1: expected the numbers of vertices and edges here"},
		{edges.Options{Header: "names"}, "a b\n", `the header is "names", but must be "counts", "none" or empty`},
		{edges.Options{Options: digraph.Options{Undirected: true}}, "a b 2\nb a 1\n", "a>b:1 b>a:1"},
		{edges.Options{Options: digraph.Options{CostAttribute: "km"}}, "from,to,cost,KM\na,b,1,7\n", "a>b:7"},
		{edges.Options{Options: digraph.Options{KeepInvisible: true}}, "from,to,style\na,b,invis\n", "a>b:1"},
		{edges.Options{Options: digraph.Options{IgnoreCosts: true}}, "from,to,cost\na,b,high\nb,c,5\n", "a>b:1 b>c:1"},
		{edges.Options{Options: digraph.Options{AllowBadCosts: true}}, "a b nan\nb c 5\n", "a>b:1 b>c:1"},
	} {
		inputs, err := c.options.Read(strings.NewReader(c.input))
		got := fmt.Sprint(err)
		if err == nil {
			got, _ = testkit.DescribeDigraph(t, inputs)
		}
		if got != c.want {
			t.Errorf("%q with %+v: %s, want %s", c.input, c.options, got, c.want)
		}
	}
}

func TestJSONCanHaveSeveralGraphsAndMarkTheirEnds(t *testing.T) {
	const one = `{"graph": {"start": 2, "goals": [[1]]}, "edges": [{"source": 2, "target": [1]}]}` + "\n"
	inputs, err := edges.Read(strings.NewReader(one + one))
	if err != nil || len(inputs) != 2 {
		t.Fatal(inputs, err)
	}
	if d := inputs[1].Puzzle; inputs[1].Line != 2 || d.Start != "2" || !slices.Equal(d.Goals, []string{"1"}) {
		t.Errorf("line %d has the start %q and the goals %q", inputs[1].Line, d.Start, d.Goals)
	}
}

func TestLimits(t *testing.T) {
	testkit.Slow(t)
	for input, want := range map[string]string{
		"a b\n" + strings.Repeat("a ", 100_001): "limit of 100000 cells",
		"a:" + strings.Repeat(" a", 20_000_001): "limit of 20000000 edges",
		strings.Repeat("1 2\n", 20_000_002):     "20000001:1: the file has more than the limit of 20000000 edges",
		strings.Repeat(" ", 512<<20+1):          "limit of 512 MiB",
		`{"edges":` + strings.Repeat("[", 1e6):  "max depth",
	} {
		if _, err := edges.Read(strings.NewReader(input)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v, want %q", input, err, want)
		}
	}
}

// randomList has integer names, and a whole cost on each edge.
func randomList(vertices, edges int) string {
	rng := rand.New(rand.NewPCG(1, 1))
	var text []byte
	for range edges {
		text = fmt.Appendf(text, "%d %d %d\n", rng.IntN(vertices), rng.IntN(vertices), 1+rng.IntN(100))
	}
	return string(text)
}

func TestAListAllocatesNothingForALine(t *testing.T) {
	const lines = 100_000
	text := randomList(1000, lines)
	allocations := testing.AllocsPerRun(1, func() {
		if _, err := edges.Read(strings.NewReader(text)); err != nil {
			t.Fatal(err)
		}
	})
	if allocations > lines/10 {
		t.Errorf("%v allocations for %d lines", allocations, lines)
	}
}

// A space at its end keeps a line from the short cut for plain lines.
func TestPlainLinesReadLikeAnyOthers(t *testing.T) {
	odd := []string{"07 7 1", "7 007 2", "1 2 03", "3 4", "5 6 2.5", "# note", "", "x 1 4", "999999999 1234567890 5", "8 9 4294967296", "2  3 1"}
	for seed := range uint64(24) {
		rng := rand.New(rand.NewPCG(seed, 1))
		count := []int{50, 2000, 70_000}[seed%8/6+seed%8/7]
		lines := strings.Split(randomList(1+rng.IntN(count), count), "\n")
		for range rng.IntN(5) {
			lines[1+rng.IntN(count-1)] = odd[rng.IntN(len(odd))]
		}
		text := strings.Join(lines, "\n")
		if seed%3 == 0 {
			text = regexp.MustCompile(`(?m)^(\d+ \d+) \d+$`).ReplaceAllString(text, "$1")
		}
		text = strings.ReplaceAll(text, " ", []string{" ", ",", "\t"}[rng.IntN(3)])
		options := edges.Options{Header: edges.NoHeader}
		options.Undirected, options.IgnoreCosts = rng.IntN(3) == 0, rng.IntN(5) == 0
		read := func(text string) string {
			inputs, err := options.Read(strings.NewReader(text))
			if err != nil {
				return err.Error()
			}
			g, err := inputs[0].Puzzle.Build(t.Context(), build.Options{All: true})
			return fmt.Sprint(err, inputs[0].Notes, inputs[0].Puzzle.Nodes(), slices.Collect(g.Edges()))
		}
		if got, want := read(text), read(strings.ReplaceAll(text, "\n", " \n")); got != want {
			t.Errorf("seed %d: got %.200s, want %.200s", seed, got, want)
		}
	}
}

// BenchmarkList reads and builds 2 million edges.
func BenchmarkList(b *testing.B) {
	text := randomList(500_000, 2_000_000)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		inputs, err := edges.Read(strings.NewReader(text))
		if err != nil {
			b.Fatal(err)
		}
		inputs[0].Puzzle.Start = "0"
		testkit.Build(b, inputs[0].Puzzle)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range goodFiles {
		f.Add(c.input, uint8(0))
	}
	for i, c := range badFiles {
		f.Add(c.input, uint8(i))
	}
	longNumber := regexp.MustCompile(`\d{6}`)
	headers := []edges.Header{edges.DetectHeader, edges.Counts, edges.NoHeader}
	f.Fuzz(func(t *testing.T, input string, header uint8) {
		if longNumber.MatchString(input) {
			t.Skip("as a count, this could ask for millions of nodes")
		}
		inputs, err := edges.Options{Header: headers[int(header)%len(headers)]}.Read(strings.NewReader(input))
		testkit.CheckAnyDigraphs(t, inputs, err)
	})
}
