package dot

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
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
	return cmp.Or(t.writtenLabel(v), t.attribute(v, nameAttribute), t.name(v))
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

// find returns the node with this name, or else the only one with this label or attribute name.
func (t *nodeTable) find(place string) (graph.Vertex, error) {
	if number, known := t.nodes.find(place); known {
		return graph.Vertex(number), nil
	}
	var found []graph.Vertex
	if t.byAlias != nil {
		found = t.byAlias()[place]
	}
	switch len(found) {
	case 0:
		return 0, fmt.Errorf("no node is named %s", scan.Quote(place))
	case 1:
		return found[0], nil
	default:
		return 0, fmt.Errorf("%d nodes have the label %s, such as %s and %s; give the name of one",
			len(found), scan.Quote(place), scan.Quote(t.name(found[0])), scan.Quote(t.name(found[1])))
	}
}

// indexAliases takes a label both as it is written and as it is shown.
func (t *nodeTable) indexAliases() map[string][]graph.Vertex {
	byAlias := map[string][]graph.Vertex{}
	for v := range graph.Vertex(t.order()) {
		aliases := []string{t.attribute(v, labelAttribute), t.writtenLabel(v), t.attribute(v, nameAttribute)}
		for i, alias := range aliases {
			if alias != "" && !slices.Contains(aliases[:i], alias) {
				byAlias[alias] = append(byAlias[alias], v)
			}
		}
	}
	return byAlias
}

func (t *nodeTable) locate(place string) ([]graph.Vertex, error) {
	v, err := t.find(place)
	if err != nil {
		return nil, err
	}
	return []graph.Vertex{v}, nil
}
