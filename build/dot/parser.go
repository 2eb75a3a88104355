package dot

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// A parser reads one graph by recursive descent, with a method for each rule of DOT's
// grammar. It makes no syntax tree, but adds each node and edge to the graph at once.
type parser struct {
	*cursor
	*parsed
	edgeKeys []string
	budget   *budget
	// These are the most bytes of a value: in all defaults so far, and in the last list of attributes.
	longestDefault, longestValue int
	depth                        int // of the subgraphs that are open

	// ends and listed are stacks. A subgraph at the end of an edge has statements of
	// its own, which use them above the edge's part.
	ends   []end
	listed []int32
}

// An end is one end of an edge: a subgraph, or else the nodes listed[first:last].
type end struct {
	subgraph    *scope
	first, last int
}

// graph reads: [strict] (graph | digraph) [ID] '{' statements '}'
func (p *parser) graph() {
	p.strict = p.keyword() == "strict"
	if p.strict {
		p.advance()
	}
	switch keyword := p.keyword(); {
	case keyword == "graph" || keyword == "digraph":
		p.undirected = keyword == "graph"
	case p.next.kind == endOfFile || p.next.kind == unclosedComment:
		p.unexpected("digraph")
	default:
		p.fail(p.next.start, "%s is outside the graph; write digraph { a -> b }, and // before a comment",
			scan.Quote(p.textOf(p.next)))
	}
	p.advance()
	if p.atID() {
		p.name = p.id("the graph's name")
	}
	p.body(&scope{})
}

func (p *parser) body(in *scope) {
	p.expect('{')
	for p.err == nil && !p.accept('}') {
		p.statement(in)
		p.accept(';')
	}
}

// statement reads a list of defaults, ID '=' ID, or nodes with or without edges.
func (p *parser) statement(in *scope) {
	switch keyword := p.keyword(); {
	case keyword == "node" || keyword == "edge" || keyword == "graph":
		p.defaults(in, keyword)
	case keyword == "subgraph" || p.next.kind == '{':
		p.edgeStatement(in, end{subgraph: p.subgraph(in)})
	default:
		first := p.next
		name := p.id("a node, a subgraph or }")
		if p.next.kind == '=' {
			p.setGraphAttribute(name, p.assignedValue())
			p.id("a value")
			return
		}
		p.edgeStatement(in, p.nodeList(in, first, name))
	}
}

// defaults reads: (node | edge | graph) attributes
func (p *parser) defaults(in *scope, keyword string) {
	p.advance()
	if p.next.kind != '[' {
		p.unexpected(`[ after the keyword ` + keyword + `; as a name, write "` + keyword + `"`)
	}
	switch keyword {
	case "node":
		written := p.attributes(nodeKeys)
		in.own.node.update(written)
		in.inForce.node.update(written)
	case "edge":
		written := p.attributes(p.edgeKeys)
		written[keyAttribute] = absent // A key names one edge, and so is never a default.
		in.own.edge.update(written)
		in.inForce.edge.update(written)
	default:
		p.assignments(p.setGraphAttribute)
		return
	}
	p.longestDefault = max(p.longestDefault, p.longestValue)
}

func (p *parser) setGraphAttribute(key string, v value) {
	if p.depth == 0 {
		p.about[key] = v
	}
}

// attributes reads those of a node or an edge, and keeps the ones that have a meaning here.
func (p *parser) attributes(keys []string) (written attributes) {
	p.longestValue = 0
	p.assignments(func(key string, v value) {
		for a := range keys {
			if keys[a] == key {
				written[a] = v
				p.longestValue = max(p.longestValue, p.next.start-int(v))
			}
		}
	})
	return written
}

// assignments reads: { '[' { ID '=' ID [';' | ','] } ']' }
func (p *parser) assignments(set func(key string, v value)) {
	for p.accept('[') {
		for p.err == nil && !p.accept(']') {
			key := p.id("an attribute or ]")
			v := p.assignedValue()
			p.listedValue()
			set(key, v)
			if !p.accept(',') {
				p.accept(';')
			}
		}
	}
}

// assignedValue takes the =, and returns where the value stands.
func (p *parser) assignedValue() value {
	after := p.text[p.next.end:]
	if p.next.kind == '=' && len(after) > 1 && after[0] == '#' && (isLetter[after[1]] || isDigit(after[1])) {
		p.fail(p.next.end, `# begins a comment; put quotes around a colour such as "#ff0000"`)
	}
	p.expect('=')
	return value(p.next.start)
}

// subgraph reads: [subgraph [ID]] '{' statements '}'
func (p *parser) subgraph(parent *scope) *scope {
	name := ""
	if p.keyword() == "subgraph" {
		p.advance()
		if p.atID() {
			name = p.id("the subgraph's name")
		}
	}
	if p.depth+1 >= scan.MaxNesting {
		p.fail(p.next.start, "the subgraphs are nested deeper than the limit of %d levels", scan.MaxNesting)
	}
	sub := parent.open(name)
	first := len(p.mentions)
	p.depth++
	p.body(sub)
	p.depth--
	sub.ranges = append(sub.ranges, [2]int{first, len(p.mentions)})
	return sub
}

// nodeList reads: node { ',' node }, where the first name has been taken already.
func (p *parser) nodeList(in *scope, first token, name string) end {
	list := end{first: len(p.listed)}
	p.node(in, first, name)
	for p.next.kind == ',' {
		p.suspectPair(first, p.depth == 0)
		p.advance()
		t := p.next
		p.node(in, t, p.id("a node"))
	}
	list.last = len(p.listed)
	return list
}

// node reads what follows a node's name: [':' ID [':' ID]]. Ports do not matter to a graph.
func (p *parser) node(in *scope, t token, name string) {
	p.suspectSplit(t)
	if p.next.kind == ':' {
		p.suspectPair(t, true)
		p.advance()
		p.id("a port")
		if p.accept(':') {
			p.id("a compass point")
		}
	}
	node := p.addNode(name, t.start, &in.inForce.node)
	p.share(p.longestDefault)
	p.listed = append(p.listed, node)
	if p.depth > 0 {
		p.mentions = append(p.mentions, node)
	}
}

// edgeStatement reads: end { ('->' | '--') end } attributes, where the first end has been
// taken already. Like Graphviz, it reads all the ends before it makes an edge.
func (p *parser) edgeStatement(in *scope, first end) {
	at := p.next.start
	base := len(p.ends)
	listedBefore := len(p.listed) - (first.last - first.first)
	p.ends = append(p.ends, first)
	for p.acceptEdgeSign() {
		if len(p.ends)-base > maxChain {
			p.fail(p.next.start, "this chain is longer than the limit of %d edges; split it into several statements", maxChain)
		}
		next := p.end(in)
		p.ends = append(p.ends, next)
	}

	if ends := p.ends[base:]; len(ends) > 1 {
		p.join(ends, in, p.attributes(p.edgeKeys), at)
	} else {
		// Attributes after a subgraph are allowed, and change nothing.
		written := p.attributes(nodeKeys)
		for _, node := range p.listed[first.first:first.last] {
			p.updateNode(node, written)
			p.share(p.longestValue)
		}
	}
	p.ends = p.ends[:base]
	p.listed = p.listed[:listedBefore]
}

func (p *parser) acceptEdgeSign() bool {
	switch {
	case p.next.kind == dashes && !p.undirected:
		p.fail(p.next.start, "-- is for undirected graphs; write ->, or begin with graph instead of digraph")
	case p.next.kind == arrow && p.undirected:
		p.fail(p.next.start, "-> is for directed graphs; write --, or begin with digraph instead of graph")
	}
	return p.accept(arrow) || p.accept(dashes)
}

func (p *parser) end(in *scope) end {
	if p.next.kind == '{' || p.keyword() == "subgraph" {
		return end{subgraph: p.subgraph(in)}
	}
	first := p.next
	return p.nodeList(in, first, p.id("a node or a subgraph"))
}

// join makes an edge from each node of every end to each node of the next.
func (p *parser) join(ends []end, in *scope, written attributes, at int) {
	if p.err != nil { // A value may be missing.
		return
	}
	all := in.inForce.edge
	all.update(written)
	set := p.edgeSets.add(all)
	key := written[keyAttribute].in(p.text)

	tails := p.nodesOf(ends[0], at)
	for _, e := range ends[1:] {
		heads := p.nodesOf(e, at)
		p.budget.edges -= len(tails) * len(heads)
		if p.budget.edges < 0 {
			p.fail(at, "the file has more than the limit of %d edges for DOT", maxEdges)
		}
		if p.err != nil {
			return
		}
		for _, from := range tails {
			for _, to := range heads {
				p.addEdge(edge{from, to, set}, key, &written)
			}
		}
		tails = heads
	}
}

func (p *parser) nodesOf(e end, at int) []int32 {
	if e.subgraph == nil {
		return p.listed[e.first:e.last]
	}
	for _, r := range e.subgraph.ranges {
		p.budget.mentions -= 1 + r[1] - r[0]
	}
	if p.budget.mentions < 0 {
		p.fail(at, "the subgraphs at the ends of edges name more than the limit of %d nodes in all", maxMentions)
	}
	return p.members(e.subgraph)
}

// suspectPair remembers the first 1,2 or 1:1. Those are one name in a puzzle, but not in DOT.
func (p *parser) suspectPair(first token, matters bool) {
	second := lex(p.text, p.next.end)
	if matters && first.kind == numeral && second.kind == numeral && p.numberPair == "" && first.end == p.next.start {
		p.numberPair = p.text[first.start:second.end]
	}
}

// suspectSplit remembers the first name such as 2b or b-1, which DOT reads as two, and the
// first arrow that is one character, which it reads as a name.
func (p *parser) suspectSplit(t token) {
	if t.kind == quoted {
		return
	}
	if p.next.start == t.end && (p.next.kind == word || p.next.kind == numeral) && p.splitName == "" {
		p.splitName = p.text[t.start:p.next.end]
	}
	if t.kind == word && p.arrowName == "" && strings.Contains(p.textOf(t), "→") {
		p.arrowName = p.textOf(t)
	}
}
