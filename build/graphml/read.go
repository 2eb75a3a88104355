package graphml

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A reader has a method for each element of GraphML.
type reader struct {
	walker
	// keyNames has the attribute's name for the id of each key.
	keyNames map[string]string
	// defaults has a list each for "graph", "node" and "edge".
	defaults map[string]draft.Attributes
	// drafts has the graphs that were begun.
	drafts []*draft.Draft

	current
}

// current is about the graph that is being read.
type current struct {
	draft *draft.Draft
	// isDeclared is true for a node that has a <node> element. An edge may name it before that.
	isDeclared []bool
	// hasOtherArrows is set if yEd draws some edge otherwise than with one arrowhead at its target.
	hasOtherArrows bool
	// lacksDirection is set if the file does not say whether some edge is directed.
	lacksDirection bool
}

func newReader(file *draft.File) *reader {
	return &reader{walker: newWalker(file)}
}

func (r *reader) readFile() error {
	if !strings.Contains(r.file.Text, "graphml") {
		return r.file.ErrorAt(0, "this is not GraphML, because it has no <graphml> element")
	}
	outside, err := r.content(r.readDocument)
	if err != nil {
		return err
	}
	if r.drafts == nil {
		return r.file.ErrorAt(0, "the input contains no <graph> element")
	}
	r.noteTextOutside(outside)
	return nil
}

// noteTextOutside tells of a title, or any other text around the XML that is not a comment or a code fence.
func (r *reader) noteTextOutside(text string) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" && !scan.IsCodeFence(line) && !strings.HasPrefix(line, "//") {
			r.drafts[0].Note(build.Other, "skipped the text %s outside the <graphml> element", scan.Quote(line))
			return
		}
	}
}

func (r *reader) readDocument(root element) error {
	if root.name != "graphml" {
		return r.file.ErrorAt(root.offset, "this is not GraphML, because its outer element is %s and not graphml", scan.Quote(root.name))
	}
	r.keyNames = map[string]string{}
	r.defaults = map[string]draft.Attributes{}
	return r.children(func(child element) error {
		switch child.name {
		case "key":
			return r.readKey(child)
		case "graph":
			return r.readOuterGraph(child)
		}
		return r.skip(child)
	})
}

func (r *reader) readOuterGraph(e element) error {
	r.current = current{draft: r.file.NewDraft(e.offset)}
	r.drafts = append(r.drafts, r.draft)
	attributes, err := r.readGraph(e, "")
	if err != nil {
		return err
	}
	r.draft.DescribeGraph(attributes)
	r.takeNotes()
	return r.draft.Finish()
}

func (r *reader) takeNotes() {
	for v := range graph.Vertex(r.draft.Names.Len()) {
		if int(v) >= len(r.isDeclared) || !r.isDeclared[v] {
			r.draft.Note(build.Other, "some edges name a node that has no <node> element, such as %s; those nodes are added", scan.Quote(r.draft.Names.Of(v)))
			break
		}
	}
	if r.lacksDirection && !r.file.Options.Undirected {
		r.draft.Note(build.Other, "the graph has no edgedefault, so each edge goes only from its source to its target")
	}
	if r.hasOtherArrows && !r.file.Options.Undirected {
		r.draft.Note(build.Layout, "yEd's arrowheads only affect the drawing; a directed edge still leads from its source to its target, and not back")
	}
}

// readGraph returns the attributes of the graph itself. direction is the edgedefault of the graph around it, or "".
func (r *reader) readGraph(e element, direction string) (draft.Attributes, error) {
	if own, found := e.get("edgedefault"); found {
		direction = strings.ToLower(own)
		if direction != "directed" && direction != "undirected" {
			return nil, r.file.ErrorAt(e.offset, "edgedefault is %s, but must be directed or undirected", scan.Quote(own))
		}
	}
	attributes := r.defaultsOf(e)
	err := r.children(func(child element) error {
		switch child.name {
		case "data":
			return r.readData(child, &attributes)
		case "node":
			return r.readNode(child, direction)
		case "edge":
			return r.readEdge(child, direction)
		case "hyperedge":
			return r.file.ErrorAt(child.offset, "a hyperedge cannot be read; replace it by edges with one source and one target")
		}
		return r.skip(child)
	})
	return attributes, err
}

// readInside returns the attributes of a node or an edge, and reads any graph inside it.
func (r *reader) readInside(e element, direction string) (draft.Attributes, error) {
	attributes := r.defaultsOf(e)
	err := r.children(func(child element) error {
		switch child.name {
		case "data":
			return r.readData(child, &attributes)
		case "graph":
			_, err := r.readGraph(child, direction)
			return err
		}
		return r.skip(child)
	})
	return attributes, err
}

func (r *reader) readNode(e element, direction string) error {
	v, err := r.nodeNamedBy(e, "id")
	if err != nil {
		return err
	}
	for len(r.isDeclared) <= int(v) {
		r.isDeclared = append(r.isDeclared, false)
	}
	if r.isDeclared[v] {
		return r.file.ErrorAt(e.offset, "two nodes have the id %s", scan.Quote(e.value("id")))
	}
	r.isDeclared[v] = true
	attributes, err := r.readInside(e, direction)
	if err != nil {
		return err
	}
	return r.draft.DescribeNode(v, attributes)
}

func (r *reader) nodeNamedBy(e element, attribute string) (graph.Vertex, error) {
	name, found := e.get(attribute)
	if !found {
		return 0, r.file.ErrorAt(e.offset, "this %s has no %s", e.name, attribute)
	}
	return r.draft.Node(name, e.offset)
}

func (r *reader) readEdge(e element, direction string) (err error) {
	var edge draft.Edge
	edge.From, err = r.nodeNamedBy(e, "source")
	if err != nil {
		return err
	}
	edge.To, err = r.nodeNamedBy(e, "target")
	if err != nil {
		return err
	}
	switch directed := e.value("directed"); strings.ToLower(directed) {
	case "true", "1":
	case "false", "0":
		edge.BothWays = true
	case "":
		edge.BothWays = direction == "undirected"
		r.lacksDirection = r.lacksDirection || direction == ""
	default:
		return r.file.ErrorAt(e.offset, "directed is %s, but must be true or false", scan.Quote(directed))
	}
	attributes, err := r.readInside(e, direction)
	if err != nil {
		return err
	}
	return r.draft.AddDescribedEdge(edge, attributes, e.offset)
}
