package dot

import (
	"github.com/jumpgraph/jumpgraph/build/internal/chunked"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
)

// parsed is a graph as the parser has read it so far. Its attributes are still text.
type parsed struct {
	name               string
	strict, undirected bool
	about              map[string]value // the attributes of the graph itself

	names    draft.Names
	nodes    chunked.List[node]
	edges    chunked.List[edge]
	nodeSets attributeSets
	edgeSets attributeSets
	// byKey holds the edges that a later statement can name again.
	byKey map[edgeKey]int32

	// mentions has an entry for each time that a node is written in a subgraph. A subgraph's
	// members are ranges of it, so nested subgraphs need no copies.
	mentions []int32

	// These are the first of each kind of text that DOT may not read as its author meant.
	numberPair, splitName, arrowName string
}

type node struct {
	offset int32 // of its first mention
	set    int32 // in nodeSets
}

type edge struct {
	from, to int32
	set      int32 // in edgeSets
}

type edgeKey struct {
	from, to int32
	key      string
}

func newParsed() *parsed {
	return &parsed{about: map[string]value{}, byKey: map[edgeKey]int32{}}
}

// addNode returns the number of a node. A new one gets the defaults.
func (p *parsed) addNode(name string, offset int, defaults *attributes) int32 {
	if v, known := p.names.Find(name); known {
		return int32(v)
	}
	p.nodes.Append(node{int32(offset), p.nodeSets.add(*defaults)})
	return int32(p.names.Add(name))
}

func (p *parsed) updateNode(number int32, written attributes) {
	n := p.nodes.At(number)
	n.set = p.nodeSets.updated(n.set, written)
}

// addEdge adds an edge, unless the graph is strict or the edge has a key, and it
// is there already. Then the attributes that are written with it update that one.
func (p *parsed) addEdge(e edge, key string, written *attributes) {
	if p.strict || key != "" {
		id := edgeKey{e.from, e.to, key}
		if p.strict {
			id.key = ""
		}
		if p.undirected && e.from > e.to {
			id.from, id.to = e.to, e.from
		}
		if i, exists := p.byKey[id]; exists {
			old := p.edges.At(i)
			old.set = p.edgeSets.updated(old.set, *written)
			return
		}
		p.byKey[id] = p.edges.Len()
	}
	p.edges.Append(e)
}

// A scope is the graph or a subgraph. One with a name can be opened again.
type scope struct {
	own, inForce defaults // without and with those that it inherits
	ranges       [][2]int // of the graph's mentions
	children     map[string]*scope
}

type defaults struct{ node, edge attributes }

// open returns the subgraph of this name, which is new if the name is "" or not yet used.
func (s *scope) open(name string) *scope {
	sub := s.children[name]
	if sub == nil {
		sub = &scope{}
	}
	if name != "" {
		if s.children == nil {
			s.children = map[string]*scope{}
		}
		s.children[name] = sub
	}
	sub.inForce = s.inForce
	sub.inForce.node.update(sub.own.node)
	sub.inForce.edge.update(sub.own.edge)
	return sub
}

// members returns each node of a subgraph once, in file order.
func (p *parsed) members(sub *scope) (nodes []int32) {
	seen := map[int32]bool{}
	for _, r := range sub.ranges {
		for _, node := range p.mentions[r[0]:r[1]] {
			if !seen[node] {
				seen[node] = true
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}
