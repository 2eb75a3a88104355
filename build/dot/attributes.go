package dot

import (
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/chunked"
)

// A value is an attribute's value, as the offset at which it stands in the file. That takes
// a quarter of the memory of a string, and lets an error point at it.
type value int32

// absent is no value. No value can stand at the very beginning of a file.
const absent value = 0

// in reads the value again. It returns "" for one that is absent.
func (v value) in(text string) string {
	if v == absent {
		return ""
	}
	c := cursor{text: text, next: lex(text, int(v))}
	// Most values are one token with a sign right after it, and so need no look ahead.
	if after := text[c.next.end]; after == ',' || after == ']' {
		return unquote(c.textOf(c.next))
	}
	return c.listedValue()
}

// An attribute is one of those that this package reads from a node or an edge.
type attribute uint8

// Nodes and edges share only the label. Their other attributes take the same places,
// since a large file has a set of attributes for each edge.
const labelAttribute attribute = 0

const (
	costAttribute attribute = 1 + iota
	weightAttribute
	kindAttribute
	keyAttribute
	dirAttribute
	styleAttribute
	lostAttribute
	attributeCount
)

const (
	nameAttribute attribute = 1 + iota
	shapeAttribute
	posAttribute
	startAttribute
	goalAttribute
)

// These give the key of each attribute. [Options] may replace that of the cost.
var (
	nodeKeys = []string{
		labelAttribute: "label", nameAttribute: "name", shapeAttribute: "shape",
		posAttribute: "pos", startAttribute: "start", goalAttribute: "goal",
	}
	edgeKeys = []string{
		labelAttribute: "label", costAttribute: "cost", weightAttribute: "weight",
		kindAttribute: "kind", keyAttribute: "key", dirAttribute: "dir", styleAttribute: "style", lostAttribute: "lost",
	}
)

// attributes are the values of a node, an edge or a list of defaults.
type attributes [attributeCount]value

// update takes over the values that written has.
func (a *attributes) update(written attributes) {
	for i, v := range written {
		if v != absent {
			a[i] = v
		}
	}
}

// attributeSets holds the attributes of all nodes or of all edges, which refer to them by
// their index. Those that have only the defaults mostly share one set.
type attributeSets struct{ chunked.List[attributes] }

func (s *attributeSets) add(set attributes) (index int32) {
	if s.Len() == 0 || *s.At(s.Len() - 1) != set {
		s.Append(set)
	}
	return s.Len() - 1
}

// updated returns the index of a set that is another with these values written over it.
func (s *attributeSets) updated(index int32, written attributes) int32 {
	set := *s.At(index)
	set.update(written)
	if set == *s.At(index) {
		return index
	}
	return s.add(set)
}

// isTrue reads a boolean as Graphviz does.
func isTrue(text string) bool {
	if text == "" {
		return false
	}
	number, _ := strconv.Atoi(text)
	return number != 0 || strings.EqualFold(text, "true") || strings.EqualFold(text, "yes")
}
