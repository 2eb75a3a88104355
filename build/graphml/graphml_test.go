package graphml_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/graphml"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// file returns GraphML with some keys, the nodes a and b, and more content.
func file(keys, direction, content string) string {
	return fmt.Sprintf("<graphml>%s\n<graph edgedefault=%q><node id='a'/><node id='b'/>\n%s</graph></graphml>", keys, direction, content)
}

const plainEdge = `<edge source="a" target="b"/>`

func edgeWith(key, value string) string {
	return fmt.Sprintf(`<edge source="a" target="b"><data key=%q>%s</data></edge>`, key, value)
}

// likeYEd has the elements that yEd writes for a group, a node and an edge.
const likeYEd = `<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">
  <key for="node" id="d6" yfiles.type="nodegraphics"/>
  <key for="graphml" id="d7" yfiles.type="resources"/>
  <key for="edge" id="d10" yfiles.type="edgegraphics"/>
  <graph edgedefault="directed" id="G">
    <node id="n0" yfiles.foldertype="group">
      <data key="d6"><y:ProxyAutoBoundsNode><y:Realizers active="0">
        <y:GroupNode><y:Geometry height="100" width="100" x="0" y="0"/><y:NodeLabel>Town</y:NodeLabel></y:GroupNode>
        <y:GroupNode><y:Geometry height="50" width="50" x="0" y="60"/><y:NodeLabel>Folder 1</y:NodeLabel></y:GroupNode>
      </y:Realizers></y:ProxyAutoBoundsNode></data>
      <graph edgedefault="directed" id="n0:">
        <node id="n0::n0"><data key="d6"><y:ShapeNode>
          <y:Geometry height="30.0" width="40.0" x="10.0" y="20.0"/>
          <y:NodeLabel xml:space="preserve">Home
sweet home<y:LabelModel><y:SmartNodeLabelModel distance="4.0"/></y:LabelModel></y:NodeLabel>
        </y:ShapeNode></data></node>
      </graph>
    </node>
    <node id="n1"><data key="d6"><y:ShapeNode><y:NodeLabel hasText="false"/></y:ShapeNode></data></node>
    <edge id="e0" source="n0::n0" target="n1"><data key="d10"><y:PolyLineEdge>
      <y:Arrows source="none" target="standard"/><y:EdgeLabel>2.5<y:LabelModel/></y:EdgeLabel>
    </y:PolyLineEdge></data></edge>
  </graph>
  <data key="d7"><y:Resources/></data>
</graphml>`

var goodFiles = []struct{ input, edges, note string }{
	{file("", "directed", plainEdge), "a>b:1", ""},
	{file("", "undirected", plainEdge), "a>b:1 b>a:1", "this graph is undirected"},
	{file("", "undirected", `<edge source="a" target="b" directed="true"/>`), "a>b:1", ""},
	{file(`<key id="w" for="all" attr.name="Weight"><default> 4 </default></key>`, "directed", plainEdge), "a>b:4", ""},
	{file(`<key id="w" for="node" attr.name="weight"><default>4</default></key>`, "directed", plainEdge), "a>b:1", ""},
	{file(`<key id="w" for="edge" attr.name="weight"><default>4</default></key>`, "directed", edgeWith("w", "<![CDATA[-1.5E1]]>")), "a>b:-15", ""},
	{file("", "directed", edgeWith("weight", "2.0")), "a>b:2", ""},
	{file("", "directed", edgeWith("weight", "INF")), "a b", "cost infinity"},
	{file("", "directed", edgeWith("length", "3")), "a>b:1", `its number is called "length"`},
	{file(`<key id="edgelabel" for="edge" attr.name="Edge Label"/>`, "directed", edgeWith("edgelabel", "3")), "a>b:1", "a number as their label"},
	{file("", "directed", `<edge source="a" target="c"/><node id="c"><port name="p"/></node>`), "a>c:1 b", ""},
	{file("", "directed", `<edge source="a" target="c"/>`), "a>c:1 b", `no <node> element, such as "c"`},
	{file("", "directed", `<node id="g"><graph edgedefault="undirected">`+plainEdge+`</graph></node><edge source="g" target="a"/>`), "a>b:1 b>a:1 g>a:1", "some edges are undirected"},
	{`<graphml><graph><node id="a"/><node id="b"/>` + plainEdge + `</graph></graphml>`, "a>b:1", "no edgedefault"},
	{"\ufeff```xml\r\n<?xml version='1.0' encoding='UTF-16'?>\r\n" + file("", "directed", plainEdge) + "\r\n```", "a>b:1", ""},
	{"Week 3\n" + file("", "directed", plainEdge), "a>b:1", `skipped the text "Week 3"`},
	{likeYEd, "n0::n0>n1:1 n0", "a number as their label"},
	{strings.Replace(likeYEd, `target="standard"`, `target="none"`, 1), "n0::n0>n1:1 n0", "arrowheads only affect the drawing"},
}

func TestGoodFiles(t *testing.T) {
	for _, c := range goodFiles {
		inputs, err := graphml.Read(strings.NewReader(c.input))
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
	{"a b\n", "1:1: this is not GraphML"},
	{"<gexf>graphml</gexf>", `its outer element is "gexf"`},
	{"<graphml/>", "no <graph> element"},
	{"<graphml><graph/></graphml>", "1:10: this graph has no nodes"},
	{"<graphml><graph>\n", "1:17: the file ends too soon"},
	{file("", "both", ""), "2:1: edgedefault is \"both\""},
	{file("", "directed", "<node/>"), "3:1: this node has no id"},
	{file("", "directed", "<node id='a'/>"), `3:1: two nodes have the id "a"`},
	{file("", "directed", "<node id='c'>"), "3:21: this is not valid XML: element <node> closed by </graph>"},
	{file("", "directed", "<node id='&big;'/>"), "not valid XML"},
	{file("", "directed", "<edge source='a'/>"), "this edge has no target"},
	{file("", "directed", "<edge source='a' target='b' directed='maybe'/>"), "must be true or false"},
	{file("", "directed", "<hyperedge/>"), "a hyperedge cannot be read"},
	{file("", "directed", edgeWith("weight", "NaN")), `3:48: the weight "NaN" is not a number`},
	{file("", "directed", "<data key='start_cost'>-inf</data>"), `the start_cost "-inf" is not a number`},
	{file("<key id='start' for='node'><default>true</default></key>", "directed", ""), "have start=true"},
	{file("<key id='label'><default>"+strings.Repeat("x", 1001)+"</default></key>", "directed", ""), "limit of 1000 bytes"},
	{"<graphml>" + strings.Repeat("<a>", 1001), "limit of 1000 levels"},
}

func TestBadFiles(t *testing.T) {
	for _, c := range badFiles {
		_, err := graphml.Read(strings.NewReader(c.input))
		if _, hasPlace := errors.AsType[*build.SyntaxError](err); !hasPlace || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.200q: %v, want %q", c.input, err, c.want)
		}
	}
}

func TestLabelsAndPositionsOfYEd(t *testing.T) {
	inputs, err := graphml.Options{CostAttribute: "label"}.Read(strings.NewReader(likeYEd))
	if err != nil {
		t.Fatal(err)
	}
	inputs[0].Puzzle.Start = "Home"
	g, err := inputs[0].Puzzle.Build(t.Context(), build.Options{All: true})
	if err != nil {
		t.Fatal(err)
	}
	labels := words.Map(slices.Collect(g.Vertices()), g.Label)
	position, _ := g.Position(graph.Start)
	cost := g.FormatCost(g.OutEdge(graph.Start, 0).Cost)
	if !slices.Equal(labels, []string{"Home sweet home", "n1", "Town"}) || position != (graph.Point{X: 30, Y: -35}) || cost != "2.5" {
		t.Errorf("the labels are %q, the start is at %v, and its edge costs %s", labels, position, cost)
	}
}

func TestSeveralGraphs(t *testing.T) {
	one := file("", "directed", plainEdge) + "\n"
	inputs, err := graphml.Read(strings.NewReader(one + one))
	if err != nil || len(inputs) != 2 || inputs[1].Line != 5 {
		t.Errorf("%v, %v", inputs, err)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range goodFiles {
		f.Add(c.input)
	}
	for _, c := range badFiles {
		f.Add(c.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		inputs, err := graphml.Read(strings.NewReader(input))
		testkit.CheckAnyDigraphs(t, inputs, err)
	})
}
