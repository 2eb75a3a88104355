package export

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
)

// graphMLKeys is a format for Printf. Its argument is the type of the costs.
const graphMLKeys = xml.Header + `<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="format" for="graph" attr.name="jumpgraph_format" attr.type="int"/>
  <key id="title" for="graph" attr.name="title" attr.type="string"/>
  <key id="start_cost" for="graph" attr.name="start_cost" attr.type="%[1]s"/>
  <key id="has_goal" for="graph" attr.name="has_goal" attr.type="boolean"/>
  <key id="start" for="node" attr.name="start" attr.type="boolean"/>
  <key id="goal" for="node" attr.name="goal" attr.type="boolean"/>
  <key id="x" for="node" attr.name="x" attr.type="double"/>
  <key id="y" for="node" attr.name="y" attr.type="double"/>
  <key id="kind" for="edge" attr.name="kind" attr.type="string"/>
  <key id="cost" for="edge" attr.name="cost" attr.type="%[1]s"/>
  <key id="weight" for="edge" attr.name="weight" attr.type="%[1]s"/>
`

const graphMLSolutionKeys = `  <key id="dead_end" for="node" attr.name="dead_end" attr.type="boolean"/>
  <key id="visited" for="node" attr.name="route" attr.type="boolean"/>
  <key id="taken" for="edge" attr.name="route" attr.type="boolean"/>
`

func writeGraphML(out *bufio.Writer, view *layout.View) error {
	g := view.Graph
	costType := "long"
	if g.Decimals() > 0 {
		costType = "double"
	}
	fmt.Fprintf(out, graphMLKeys, costType)
	if view.Solved() {
		out.WriteString(graphMLSolutionKeys)
	}
	nodes := newNodeData(view)
	writeTextKey(out, "label", "node", "label", nodes.hasLabels)
	writeTextKey(out, "name", "node", "name", nodes.hasAliases)
	writeTextKey(out, "pos", "node", "pos", nodes.hasPositions)
	writeTextKey(out, "edge_label", "edge", "label", hasEdgeLabels(view))
	fmt.Fprintf(out, `  <graph edgedefault="directed">
    <data key="format">%s</data>
    <data key="title">%s</data>
    <data key="start_cost">%s</data>
    <data key="has_goal">%t</data>
`, formatVersion, xmlText(view.Heading()), g.FormatCost(g.StartCost()), g.HasGoal())

	for v := range view.Vertices() {
		x, y := nodes.coordinates(v)
		fmt.Fprintf(out, `    <node id="%s"><data key="start">%t</data><data key="goal">%t</data><data key="x">%s</data><data key="y">%s</data>`,
			xmlText(g.Name(v)), view.IsStart(v), g.IsGoal(v), x, y)
		writeText(out, "label", nodes.label(v))
		writeText(out, "name", g.Alias(v))
		writeText(out, "pos", strings.Join(nodes.position(v), ","))
		if view.Solved() {
			fmt.Fprintf(out, `<data key="visited">%t</data><data key="dead_end">%t</data>`, view.OnRoute(v), view.DeadEnd(v))
		}
		if _, err := out.WriteString("</node>\n"); err != nil {
			return err
		}
	}
	for e := range view.Edges() {
		fmt.Fprintf(out, `    <edge source="%s" target="%s"><data key="kind">%s</data><data key="cost">%s</data><data key="weight">%[4]s</data>`,
			xmlText(g.Name(e.From)), xmlText(g.Name(e.To)), xmlText(g.MoveName(e.Move)), g.FormatCost(e.Cost))
		writeText(out, "edge_label", g.EdgeLabel(e))
		if view.Solved() {
			fmt.Fprintf(out, `<data key="taken">%t</data>`, view.Taken(e))
		}
		if _, err := out.WriteString("</edge>\n"); err != nil {
			return err
		}
	}
	_, err := out.WriteString("  </graph>\n</graphml>\n")
	return err
}

func hasEdgeLabels(view *layout.View) bool {
	for e := range view.Edges() {
		if view.Graph.EdgeLabel(e) != "" {
			return true
		}
	}
	return false
}

// writeTextKey declares an attribute of nodes or edges, if any of them uses it.
func writeTextKey(out *bufio.Writer, id, owner, name string, isUsed bool) {
	if isUsed {
		fmt.Fprintf(out, `  <key id="%s" for="%s" attr.name="%s" attr.type="string"/>`+"\n", id, owner, name)
	}
}

// writeText leaves out a text that is empty.
func writeText(out *bufio.Writer, key, text string) {
	if text != "" {
		fmt.Fprintf(out, `<data key="%s">%s</data>`, key, xmlText(text))
	}
}

func xmlText(text string) string {
	var escaped strings.Builder
	xml.EscapeText(&escaped, []byte(text))
	return escaped.String()
}
