package edges

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A nodeLinkReader reads one graph in the node-link form.
type nodeLinkReader struct {
	file  *draft.File
	draft *draft.Draft
	// hasNodes is set if the nodes are listed. An edge must then have two of them.
	hasNodes   bool
	isDirected bool
	// attributes is used again for each node and edge.
	attributes draft.Attributes
}

func (r *nodeLinkReader) read(whole jsonValue) error {
	fields := whole.fields()
	edges := cmp.Or(fields["edges"], fields["links"])
	nodes, directed := fields["nodes"], fields["directed"]
	switch {
	case !edges.isList():
		const cause = `expected a graph in node-link form, such as {"nodes": [{"id": 1}, {"id": 2}], "edges": [{"source": 1, "target": 2}]}`
		return r.file.ErrorAt(cmp.Or(edges, whole).offset, cause)
	case fields["edges"].isList() && fields["links"].isList():
		return r.file.ErrorAt(fields["links"].offset, `the graph has both "edges" and "links"; keep one`)
	case !nodes.isMissing() && !nodes.isList():
		return r.file.ErrorAt(nodes.offset, `"nodes" must be a list, such as [{"id": 1}, {"id": 2}]`)
	case !directed.isMissing() && directed.text != "true" && directed.text != "false":
		return r.file.ErrorAt(directed.offset, `"directed" must be true or false`)
	case directed.isMissing() && !r.file.Options.Undirected:
		r.draft.Note(build.Other, `the graph has no key "directed", so each edge goes only from its source to its target`)
	}
	r.isDirected = directed.text != "false"
	for _, node := range nodes.members() {
		if err := r.addNode(node); err != nil {
			return err
		}
	}
	r.hasNodes = r.draft.Names.Len() > 0
	for _, edge := range edges.members() {
		if err := r.addEdge(edge); err != nil {
			return err
		}
	}
	r.describeGraph(fields["graph"])
	return r.draft.Finish()
}

// readObject returns the values of some keys. It puts the other members into r.attributes.
func (r *nodeLinkReader) readObject(object jsonValue, keys ...string) []jsonValue {
	values := make([]jsonValue, len(keys))
	r.attributes = r.attributes[:0]
	for key, value := range object.members() {
		if i := slices.Index(keys, strings.ToLower(key)); i >= 0 {
			values[i] = value
		} else {
			r.attributes = append(r.attributes, draft.Attribute{Key: key, Text: value.plain(), Offset: value.offset})
		}
	}
	return values
}

// longestListID limits the work for lists inside lists.
const longestListID = 1000

func (v jsonValue) isID() bool { return !v.isObject() && (!v.isList() || len(v.text) <= longestListID) }

func (r *nodeLinkReader) nameOf(id jsonValue) (string, error) {
	if !id.isID() {
		return "", r.file.ErrorAt(id.offset, "an id must be a number, a string, or a list of at most %d bytes", longestListID)
	}
	return id.name(), nil
}

// addNode takes an object, or only an id. A node without an id is known by its place in the list, as in D3.
func (r *nodeLinkReader) addNode(node jsonValue) error {
	id := node
	r.attributes = r.attributes[:0]
	if node.isObject() {
		id = r.readObject(node, "id")[0]
	}
	if id.isMissing() {
		id = jsonValue{strconv.Itoa(r.draft.Names.Len()), node.offset}
	}
	name, err := r.nameOf(id)
	if err != nil {
		return err
	}
	if _, known := r.draft.Names.Find(name); known {
		return r.file.ErrorAt(id.offset, "two nodes have the id %s", scan.Quote(name))
	}
	v, err := r.draft.Node(name, id.offset)
	if err != nil {
		return err
	}
	return r.draft.DescribeNode(v, r.attributes)
}

func (r *nodeLinkReader) addEdge(edge jsonValue) (err error) {
	ends := r.readObject(edge, "source", "target", "from", "to")
	from, to := cmp.Or(ends[0], ends[2]), cmp.Or(ends[1], ends[3])
	if from.isMissing() || to.isMissing() {
		return r.file.ErrorAt(edge.offset, `an edge needs a source and a target, as in {"source": 1, "target": 2}`)
	}
	var e draft.Edge
	e.BothWays = !r.isDirected
	e.From, err = r.end(from)
	if err != nil {
		return err
	}
	e.To, err = r.end(to)
	if err != nil {
		return err
	}
	return r.draft.AddDescribedEdge(e, r.attributes, edge.offset)
}

func (r *nodeLinkReader) end(id jsonValue) (graph.Vertex, error) {
	name, err := r.nameOf(id)
	if err != nil {
		return 0, err
	}
	if _, known := r.draft.Names.Find(name); !known && r.hasNodes {
		return 0, r.file.ErrorAt(id.offset, `no node has the id %s; add it to "nodes"`, scan.Quote(name))
	}
	return r.draft.Node(name, id.offset)
}

// describeGraph uses the graph's own start and goals only where no node is marked.
func (r *nodeLinkReader) describeGraph(about jsonValue) {
	marks := r.readObject(about, "start", "goals")
	r.draft.DescribeGraph(r.attributes)
	if v, found := r.find(marks[0]); found && r.draft.Start == graph.NoVertex {
		r.draft.Start = v
	}
	if r.draft.Goals != nil {
		return
	}
	for _, goal := range marks[1].members() {
		if v, found := r.find(goal); found {
			r.draft.Goals = append(r.draft.Goals, v)
		}
	}
}

func (r *nodeLinkReader) find(id jsonValue) (graph.Vertex, bool) {
	if id.isMissing() || !id.isID() {
		return 0, false
	}
	return r.draft.Names.Find(id.name())
}
