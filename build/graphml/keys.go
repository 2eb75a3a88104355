package graphml

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/draft"
)

// A key declares an attribute: <key id="d0" for="edge" attr.name="weight"><default>1</default></key>.

// longestDefault is a limit because a default is read again for each node or edge.
const longestDefault = 1000

func (r *reader) readKey(key element) error {
	id := key.value("id")
	name := cmp.Or(key.value("attr.name"), id)
	if name == "Edge Label" { // Gephi's name for it
		name = "label"
	}
	r.keyNames[id] = name
	return r.children(func(child element) error {
		if child.name != "default" || !r.file.Uses(name) {
			return r.skip(child)
		}
		offset := r.offset()
		text, err := r.content(r.skip)
		if len(text) > longestDefault {
			return r.file.ErrorAt(offset, "this default is longer than the limit of %d bytes", longestDefault)
		}
		r.setDefault(cmp.Or(key.value("for"), "all"), draft.Attribute{Key: name, Text: text, Offset: offset})
		return err
	})
}

func (r *reader) setDefault(owner string, value draft.Attribute) {
	hasSameKey := func(a draft.Attribute) bool { return strings.EqualFold(a.Key, value.Key) }
	for _, name := range []string{"graph", "node", "edge"} {
		if owner == name || owner == "all" {
			others := slices.DeleteFunc(r.defaults[name], hasSameKey)
			r.defaults[name] = append(others, value)
		}
	}
}

// defaultsOf returns the attributes with which a graph, a node or an edge begins.
func (r *reader) defaultsOf(e element) draft.Attributes { return slices.Clone(r.defaults[e.name]) }

// readData adds the value of a <data> element to a list. Some programs declare no keys, and use the names as ids.
func (r *reader) readData(data element, list *draft.Attributes) error {
	id := data.value("key")
	offset := r.offset()
	var drawn drawing
	text, err := r.content(func(child element) error { return r.readDrawing(child, &drawn) })
	*list = append(*list, drawn.attributes...)
	*list = append(*list, draft.Attribute{Key: cmp.Or(r.keyNames[id], id), Text: text, Offset: offset})
	return err
}
