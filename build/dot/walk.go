package dot

import (
	"gonum.org/v1/gonum/graph/formats/dot/ast"
)

// maxEdges bounds what a few statements such as {a b c} -> {d e f} can multiply to.
const maxEdges = 20_000_000

// A walker gives a syntax tree the meaning that Graphviz gives it. gonum's own
// decoder is not used, because it ignores defaults and loses edges to subgraphs.
type walker struct {
	src      *source
	offset   int // of the graph in src
	options  Options
	costKeys []string // the attributes that may hold a cost; the first that an edge has counts
	strict   bool

	digraph *Digraph
	nodes   []*attributes
	edges   []edge
	byKey   map[edgeKey]int // edges that a later statement can name again
	// mentions has an entry for each time that a node is written. A subgraph's members
	// are ranges of it, so nested subgraphs need no copies.
	mentions []int32
	graph    map[string]string
	numPort  string // the first node written with a number for a port
}

type edge struct {
	from, to int32
	attrs    *attributes
}

type edgeKey struct {
	from, to int32
	key      string
}

// A scope is the graph or a subgraph. One with a name can be opened again.
type scope struct {
	nodeDefaults, edgeDefaults []*ast.Attr // its own, without the inherited
	ranges                     [][2]int
	children                   map[string]*scope
}

// defaults are those in force at some point of the walk.
type defaults struct{ node, edge *attributes }

func newWalker(src *source, offset int, options Options) *walker {
	w := &walker{
		src:     src,
		offset:  offset,
		options: options,
		digraph: &Digraph{index: map[string]int32{}},
		byKey:   map[edgeKey]int{},
		graph:   map[string]string{},
	}
	switch {
	case options.IgnoreCosts:
	case options.CostAttribute != "":
		w.costKeys = []string{options.CostAttribute}
	default:
		w.costKeys = []string{"cost", "weight"}
	}
	return w
}

func (w *walker) walk(tree *ast.Graph) error {
	w.strict = tree.Strict
	for _, statement := range tree.Stmts {
		switch statement := statement.(type) {
		case *ast.Attr:
			w.setGraphAttributes(statement)
		case *ast.AttrStmt:
			if statement.Kind == ast.GraphKind {
				w.setGraphAttributes(statement.Attrs...)
			}
		}
	}
	if err := w.statements(tree.Stmts, &scope{}, defaults{&attributes{}, &attributes{}}); err != nil {
		return err
	}
	return w.finish()
}

func (w *walker) setGraphAttributes(attrs ...*ast.Attr) {
	for _, a := range attrs {
		w.graph[unquote(a.Key)] = unquote(a.Val)
	}
}

func (w *walker) statements(statements []ast.Stmt, in *scope, d defaults) (err error) {
	for _, statement := range statements {
		switch statement := statement.(type) {
		case *ast.NodeStmt:
			node := w.node(statement.Node, d)
			w.nodes[node] = w.with(w.nodes[node], statement.Attrs)
		case *ast.EdgeStmt:
			err = w.edgeStatement(statement, in, d)
		case *ast.Subgraph:
			_, err = w.subgraph(statement, in, d)
		case *ast.AttrStmt:
			switch statement.Kind {
			case ast.NodeKind:
				in.nodeDefaults = append(in.nodeDefaults, statement.Attrs...)
				d.node = w.with(d.node, statement.Attrs)
			case ast.EdgeKind:
				in.edgeDefaults = append(in.edgeDefaults, statement.Attrs...)
				d.edge = w.with(d.edge, statement.Attrs)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) node(n *ast.Node, d defaults) int32 {
	name := unquote(n.ID)
	node, known := w.digraph.index[name]
	if !known {
		node = int32(len(w.nodes))
		w.digraph.index[name] = node
		w.digraph.names = append(w.digraph.names, name)
		w.nodes = append(w.nodes, d.node)
	}
	if n.Port != nil && w.numPort == "" && isNumber(n.ID) && isNumber(n.Port.ID) {
		w.numPort = n.String()
	}
	w.mentions = append(w.mentions, node)
	return node
}

func (w *walker) subgraph(tree *ast.Subgraph, parent *scope, d defaults) (*scope, error) {
	name := unquote(tree.ID)
	sub := parent.children[name]
	if sub == nil {
		sub = &scope{}
	}
	if name != "" {
		if parent.children == nil {
			parent.children = map[string]*scope{}
		}
		parent.children[name] = sub
	}
	first := len(w.mentions)
	err := w.statements(tree.Stmts, sub, defaults{w.with(d.node, sub.nodeDefaults), w.with(d.edge, sub.edgeDefaults)})
	sub.ranges = append(sub.ranges, [2]int{first, len(w.mentions)})
	return sub, err
}

// end walks one end of an edge, and returns it as a subgraph even if it is one node.
func (w *walker) end(vertex ast.Vertex, in *scope, d defaults) (*scope, error) {
	if tree, isSubgraph := vertex.(*ast.Subgraph); isSubgraph {
		return w.subgraph(tree, in, d)
	}
	w.node(vertex.(*ast.Node), d)
	return &scope{ranges: [][2]int{{len(w.mentions) - 1, len(w.mentions)}}}, nil
}

// members returns each node of a subgraph once, in file order.
func (w *walker) members(sub *scope) (nodes []int32) {
	seen := map[int32]bool{}
	for _, r := range sub.ranges {
		for _, node := range w.mentions[r[0]:r[1]] {
			if !seen[node] {
				seen[node] = true
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}

// edgeStatement walks all the ends before it makes an edge, as Graphviz does.
func (w *walker) edgeStatement(statement *ast.EdgeStmt, in *scope, d defaults) error {
	var ends []*scope
	for link := (&ast.Edge{Vertex: statement.From, To: statement.To}); link != nil; link = link.To {
		end, err := w.end(link.Vertex, in, d)
		if err != nil {
			return err
		}
		ends = append(ends, end)
	}

	attrs := w.with(d.edge, statement.Attrs)
	key := w.with(&attributes{}, statement.Attrs).key
	tails := w.members(ends[0])
	for _, end := range ends[1:] {
		heads := w.members(end)
		w.src.edges += int64(len(tails)) * int64(len(heads))
		if w.src.edges > maxEdges {
			return w.src.errorAt(w.offset, "the file has more than the limit of %d edges for DOT", maxEdges)
		}
		for _, from := range tails {
			for _, to := range heads {
				w.addEdge(edge{from, to, attrs}, key, statement.Attrs)
			}
		}
		tails = heads
	}
	return nil
}

// addEdge adds an edge, unless the graph is strict or the edge has a key, and it
// is there already. Then the attributes that are written with it update that one.
func (w *walker) addEdge(e edge, key string, written []*ast.Attr) {
	if w.strict || key != "" {
		id := edgeKey{e.from, e.to, key}
		if w.strict {
			id.key = ""
		}
		if i, exists := w.byKey[id]; exists {
			w.edges[i].attrs = w.with(w.edges[i].attrs, written)
			return
		}
		w.byKey[id] = len(w.edges)
	}
	w.edges = append(w.edges, e)
}
