package cli

import (
	"reflect"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestAPlaceThatFitsTwoNodesIsAnError(t *testing.T) {
	const igraph = `digraph{0[name=2];1[name=0];2[name=1];0->1[weight=2];1->2[weight=8];2->0[weight=1]}`
	const both = `"2" is the ID of one node.*with the ID "0"; write id:2 for the first, or name:2 .*exit 2`
	inScratch(t, map[string]string{"pairs.txt": "name:2 id:2\n2 id:0\n", "answer.dot": igraph})
	expectSamples(t, []sample{
		{"dot solve --start 2 --goal id:0", igraph, both},
		{"dot solve --start id:0 --goal 2", igraph, both},
		{"dot solve --start id:0 --goal id:2 --via 2", igraph, both},
		{"dot reach --from 2 --to id:0", igraph, both},
		{"dot reach --from id:0 --to 2", igraph, both},
		{"dot reach --queries pairs.txt", igraph, "Yes.*" + both},
		{"dot verify --start id:0 --goal id:2 --route id:0,id:1,2", igraph, both},
		{"dot solve --start 2 --goal id:0", strings.ReplaceAll(igraph, "name", "label"), both},
		{"dot solve --start name:2 --goal name:0 --json", igraph, `"cost":2,`},
		{"dot solve --start id:2 --goal id:0 --json", igraph, `"cost":1,`},
		{"dot verify --start id:0 --graph answer.dot", igraph, "The graph is right"},
		{"dot verify --start id:0 --goal id:2 --route id:0,id:1,id:2", igraph, "Legal and optimal"},
		// The file's own marks and its only source are nodes, and so never in doubt.
		{"dot solve --json", `digraph{0[name=1,start=true]; 1[name=0,goal=true]; 0->1}`, `"route":\["0","1"\]`},
		{"dot solve --goal id:1 --json", `digraph{0[name=1]; 1[name=0]; 0->1}`, `"route":\["0","1"\]`},
		{"dot solve --start a --goal id:b --json", `digraph{a[label=a]; a->b->"id:b"}`, `"cost":2,`},
	})
}

func TestInvisibleAndInfiniteEdgesAreNoEdges(t *testing.T) {
	for _, attributes := range []string{"style=invis", `style="dashed, invis"`, "cost=inf", "weight=Infinity", `weight="+Inf"`} {
		text := "digraph{s[start=true]; t[goal=true]; s->a; s->t[" + attributes + "]}"
		expectSamples(t, []sample{
			{"dot solve", text, "No path.*left out.*exit 0"},
			{"dot reach --brief", text, "False"},
			{"dot stats --all --brief", text, "3 1\n"},
			{"dot export --all --format csv", text, "cost\ns,a,edge,1\nstdin: note"},
			{"dot explain --json", text, `"reachable":false`},
		})
	}
	expectSamples(t, []sample{
		{"dot solve --start s --goal t", "digraph{edge[style=invis]; s->t}", "No path.*--keep-invisible"},
		{"dot solve --start s --goal t --keep-invisible --brief", "digraph{s->t[style=invis]}", "^Path found\nexit 0"},
		{"dot solve --start s --goal t --json", "graph{s--t[cost=inf]; s--t[cost=7]}", `"cost":7,`},
		{"dot reach --from s --to t --cost-attr len --brief", "digraph{s->t[len=inf]}", "False"},
		{"dot solve --start s --goal t --json", "digraph{s->t[cost=2,weight=inf]}", `"cost":2,`},
	})
}

func TestARouteThroughAPlaceMayComeBack(t *testing.T) {
	const street, flags = "graph{s--a--t; a--shop; t--beyond}", " --start s --goal t --via "
	expectSamples(t, []sample{
		{"dot solve --json" + flags + "shop", street, `"cost":4,.*"route":\["s","a","shop","a","t"\]`},
		{"dot solve --json" + flags + "beyond", street, `"reachable":false`},
		{"dot solve --json --start a --goal t --via s", street, `"route":\["a","s","a","t"\]`},
		{"dot reach --from s --to t --via shop --brief", street, "True"},
	})
	type edge struct {
		Source, Target string
		Route          bool
	}
	var taken []string
	for _, e := range testkit.JSONLines[struct{ Edges []edge }](t, []byte(ok(t, street, "dot export --format json"+flags+"shop")))[0].Edges {
		if e.Route {
			taken = append(taken, e.Source+">"+e.Target)
		}
	}
	if got := strings.Join(taken, " "); got != "s>a a>t a>shop shop>a" {
		t.Errorf("the edges of the route are %s", got)
	}
}

func TestDataExportsKeepLabelsNamesAndPositions(t *testing.T) {
	const text = `digraph{a[label="A & B", name=first, pos="1.5,-2!"]; b[pos="30,40"]; a->b}`
	type node struct {
		ID, Label, Name string
		X, Y            float64
		Pos             []float64
	}
	got := testkit.JSONLines[struct{ Nodes []node }](t, []byte(ok(t, text, "dot export --format json")))[0].Nodes
	if want := []node{{"a", "A & B", "first", 1.5, -2, []float64{1.5, -2}}, {"b", "b", "", 30, 40, []float64{30, 40}}}; !reflect.DeepEqual(got, want) {
		t.Errorf("the nodes are %+v", got)
	}
	expectSamples(t, []sample{
		{"dot export --format graphml", text, `attr.name="label".*attr.name="name".*"x">1.5<.*"y">-2<.*"label">A &amp; B<.*"name">first<.*"pos">1.5,-2<`},
		{"dot export --format json", `digraph{a[pos="7.5,8"]; a->b}`, `"pos":\[7.5,8\]`},
		{"dot export --format json --start a", `digraph{b->c; a->b[label=slow,cost=2]; a->b[label="go on"]}`, `"weight":1,"label":"go on"},.*"weight":1}`},
		{"dot export --format graphml", `graph{a--b[label=<x<b>y</b>>]}`, `for="edge" attr.name="label".*"edge_label">xy<.*"edge_label">xy<`},
		{"dot export", text, `label="A &amp; B", name="first"`},
	})
}
