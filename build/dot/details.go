package dot

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/chunked"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/graph"
)

// details implements [draft.Details]. It reads labels and positions from the file's text when they are asked for.
type details struct {
	text      string
	graphName string
	names     *draft.Names
	nodes     chunked.List[node]
	sets      attributeSets
}

func (d *details) value(v graph.Vertex, a attribute) value {
	return d.sets.At(d.nodes.At(int32(v)).set)[a]
}

func (d *details) attribute(v graph.Vertex, a attribute) string {
	return decode(d.value(v, a).in(d.text))
}

func (d *details) Nodes() int { return d.names.Len() }

func (d *details) WrittenLabel(v graph.Vertex) string { return d.attribute(v, labelAttribute) }

func (d *details) Alias(v graph.Vertex) string { return d.attribute(v, nameAttribute) }

func (d *details) Position(v graph.Vertex) (graph.Point, bool) {
	return draft.ParsePosition(d.attribute(v, posAttribute))
}

// Label returns the text that Graphviz would show, on one line.
func (d *details) Label(v graph.Vertex) string {
	label := d.WrittenLabel(v)
	switch {
	case label == "" || label == `\N`:
		return ""
	case d.isHTML(v):
		return htmlLabel(label)
	case d.isRecord(v):
		label = strings.Join(recordFields(label), " | ")
	}
	return plainLabel(label, d.names.Of(v), d.graphName)
}

func (d *details) isHTML(v graph.Vertex) bool {
	at := d.value(v, labelAttribute)
	return at != absent && d.text[at] == '<'
}

func (d *details) isRecord(v graph.Vertex) bool {
	return strings.HasSuffix(strings.ToLower(d.attribute(v, shapeAttribute)), "record")
}

// ShortNames returns the first line of the label, which is how LLVM names a block, with and without
// the colon after it. It also returns each line of the ID, because Bazel merges targets in that way.
func (d *details) ShortNames(v graph.Vertex) []string {
	first := d.firstLine(v)
	return append(splitLines(d.names.Of(v)), first, strings.TrimSuffix(first, ":"))
}

// firstLine returns the first line of the label that has any text.
func (d *details) firstLine(v graph.Vertex) string {
	label := d.WrittenLabel(v)
	if d.isHTML(v) {
		return firstHTMLLine(label)
	}
	if d.isRecord(v) {
		label = strings.Join(recordFields(label), "\n")
	}
	for _, line := range splitLines(label) {
		if shown := plainLabel(line, d.names.Of(v), d.graphName); shown != "" {
			return shown
		}
	}
	return ""
}

func (d *details) EdgeLabel(at int32) string {
	label := decode(value(at).in(d.text))
	if d.text[at] == '<' {
		return htmlLabel(label)
	}
	return plainLabel(label, "", d.graphName)
}
