package dot

// A draft is a graph as the parser has read it so far. Its attributes are still text.
type draft struct {
	name               string
	strict, undirected bool
	about              map[string]value // the attributes of the graph itself

	nodes    nodeList
	edges    chunked[edge]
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

type edge struct {
	from, to int32
	set      int32 // in edgeSets
}

type edgeKey struct {
	from, to int32
	key      string
}

func newDraft() *draft {
	return &draft{about: map[string]value{}, byKey: map[edgeKey]int32{}}
}

// addNode returns the number of a node. A new one gets the defaults.
func (d *draft) addNode(name string, offset int, defaults *attributes) int32 {
	if number, known := d.nodes.find(name); known {
		return number
	}
	return d.nodes.add(node{name, int32(offset), d.nodeSets.add(*defaults)})
}

func (d *draft) updateNode(number int32, written attributes) {
	n := d.nodes.at(number)
	n.set = d.nodeSets.updated(n.set, written)
}

// addEdge adds an edge, unless the graph is strict or the edge has a key, and it
// is there already. Then the attributes that are written with it update that one.
func (d *draft) addEdge(e edge, key string, written *attributes) {
	if d.strict || key != "" {
		id := edgeKey{e.from, e.to, key}
		if d.strict {
			id.key = ""
		}
		if d.undirected && e.from > e.to {
			id.from, id.to = e.to, e.from
		}
		if i, exists := d.byKey[id]; exists {
			old := d.edges.at(i)
			old.set = d.edgeSets.updated(old.set, *written)
			return
		}
		d.byKey[id] = d.edges.length
	}
	d.edges.append(e)
}

// A scope is the graph or a subgraph. One with a name can be opened again.
type scope struct {
	own, inForce defaults // without and with those that it inherits
	ranges       [][2]int // of the draft's mentions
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
func (d *draft) members(sub *scope) (nodes []int32) {
	seen := map[int32]bool{}
	for _, r := range sub.ranges {
		for _, node := range d.mentions[r[0]:r[1]] {
			if !seen[node] {
				seen[node] = true
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}
