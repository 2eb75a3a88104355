package dot

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A nodeTable holds the nodes of a digraph, numbered in file order. Labels and positions are
// read from the file's text when they are asked for, since most questions need neither.
type nodeTable struct {
	text      string
	graphName string
	nodes     nodeList
	sets      attributeSets

	byAlias func() map[string][]graph.Vertex // nil without nodes
}

func (t *nodeTable) order() int { return int(t.nodes.length) }

func (t *nodeTable) name(v graph.Vertex) string { return t.nodes.at(int32(v)).name }

func (t *nodeTable) value(v graph.Vertex, a attribute) value {
	return t.sets.at(t.nodes.at(int32(v)).set)[a]
}

func (t *nodeTable) attribute(v graph.Vertex, a attribute) string {
	return decode(t.value(v, a).in(t.text))
}

// label returns the text that Graphviz would show, on one line. A node without any has
// its attribute name, as igraph writes it, or else its own name.
func (t *nodeTable) label(v graph.Vertex) string {
	return cmp.Or(t.writtenLabel(v), t.alias(v), t.name(v))
}

func (t *nodeTable) writtenLabel(v graph.Vertex) string {
	at := t.value(v, labelAttribute)
	label := t.attribute(v, labelAttribute)
	switch {
	case label == "" || label == `\N`:
		return ""
	case t.text[at] == '<':
		return htmlLabel(label)
	case strings.HasSuffix(strings.ToLower(t.attribute(v, shapeAttribute)), "record"):
		label = recordLabel(label)
	}
	return plainLabel(label, t.name(v), decode(t.graphName))
}

// position reads pos="x,y", which may end in ! or have a third number.
func (t *nodeTable) position(v graph.Vertex) (graph.Point, bool) {
	first, rest, _ := strings.Cut(strings.TrimRight(t.attribute(v, posAttribute), "! "), ",")
	second, _, _ := strings.Cut(rest, ",")
	x, errX := strconv.ParseFloat(strings.TrimSpace(first), 64)
	y, errY := strconv.ParseFloat(strings.TrimSpace(second), 64)
	isFinite := math.Abs(x)+math.Abs(y) < math.MaxFloat32
	return graph.Point{X: x, Y: y}, errX == nil && errY == nil && isFinite
}

func (t *nodeTable) alias(v graph.Vertex) string { return t.attribute(v, nameAttribute) }
