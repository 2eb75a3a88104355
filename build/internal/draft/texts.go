package draft

import (
	"math"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
)

// texts are the [Details] of a file whose attributes are plain text.
type texts struct {
	// nodes ends with the last node that has any.
	nodes      []nodeTexts
	edgeLabels []string
}

type nodeTexts struct {
	label, alias string
	position     graph.Point
	hasPosition  bool
}

func (t *texts) setNode(v graph.Vertex, list Attributes) {
	n := nodeTexts{label: list.Get("label").Text, alias: list.Get("name").Text}
	n.position, n.hasPosition = ParsePosition(list.Get("pos").Text)
	if !n.hasPosition {
		n.position, n.hasPosition = parsePoint(list.Get("x").Text, list.Get("y").Text)
	}
	if n == (nodeTexts{}) {
		return
	}
	for len(t.nodes) <= int(v) {
		t.nodes = append(t.nodes, nodeTexts{})
	}
	t.nodes[v] = n
}

func (t *texts) node(v graph.Vertex) nodeTexts {
	if int(v) >= len(t.nodes) {
		return nodeTexts{}
	}
	return t.nodes[v]
}

// addEdgeLabel returns a value for [Traits.Label].
func (t *texts) addEdgeLabel(label string) int32 {
	if label == "" {
		return 0
	}
	t.edgeLabels = append(t.edgeLabels, label)
	return int32(len(t.edgeLabels))
}

func (t *texts) Nodes() int                         { return len(t.nodes) }
func (t *texts) Label(v graph.Vertex) string        { return oneLine(t.node(v).label) }
func (t *texts) WrittenLabel(v graph.Vertex) string { return t.node(v).label }
func (t *texts) Alias(v graph.Vertex) string        { return t.node(v).alias }
func (t *texts) EdgeLabel(label int32) string       { return oneLine(t.edgeLabels[label-1]) }

func (t *texts) ShortNames(v graph.Vertex) []string {
	firstLine, _, _ := strings.Cut(t.node(v).label, "\n")
	return []string{oneLine(firstLine)}
}

func (t *texts) Position(v graph.Vertex) (graph.Point, bool) {
	n := t.node(v)
	return n.position, n.hasPosition
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// ParsePosition reads "x,y", which may be in brackets, end in ! or have a third number.
func ParsePosition(text string) (graph.Point, bool) {
	x, rest, _ := strings.Cut(strings.Trim(text, "[]()! "), ",")
	y, _, _ := strings.Cut(rest, ",")
	return parsePoint(x, y)
}

func parsePoint(xText, yText string) (graph.Point, bool) {
	if xText == "" {
		return graph.Point{}, false
	}
	x, errX := strconv.ParseFloat(strings.TrimSpace(xText), 64)
	y, errY := strconv.ParseFloat(strings.TrimSpace(yText), 64)
	isFinite := math.Abs(x)+math.Abs(y) < math.MaxFloat32
	return graph.Point{X: x, Y: y}, errX == nil && errY == nil && isFinite
}
