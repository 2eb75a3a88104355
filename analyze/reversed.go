package analyze

import (
	"context"
	"slices"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"

	"github.com/jumpgraph/jumpgraph/graph"
)

// reversed shows gonum a block of consecutive vertices, numbered from 0, with
// their edges turned round. One more node, the source, leads to each goal for
// free, and to each vertex with an edge out of the block for what that way costs.
// Edges that leave a goal are left out, since no route takes them.
type reversed struct {
	ctx   context.Context
	nodes []gonum.Node // made once, since putting a number in an interface allocates
	size  int          // of the block; node number size is the source
	first []int32
	arcs  []arc

	stepCost  int64 // the cost of all edges inside the block, or else 0
	onlyGoals bool  // the source leads to nothing else

	// gonum's searches finish with one node's neighbours before they ask for the
	// next, so one iterator serves them all.
	neighbours neighbours
}

type arc struct {
	to     int32
	weight float64
}

func newReversed(ctx context.Context, capacity int) *reversed {
	r := &reversed{ctx: ctx, nodes: make([]gonum.Node, capacity+1)}
	for i := range r.nodes {
		r.nodes[i] = graph.Vertex(i)
	}
	return r
}

// load makes the view show the vertices from first up to end. No edge may lead
// from them to a lower vertex, and dist must be final for all higher ones.
func (r *reversed) load(g *graph.Graph, first, end graph.Vertex, dist []distance) {
	r.size = int(end - first)
	// A counting sort, in which first[i+1] is the next free place of row i.
	r.first = append(r.first[:0], make([]int32, r.size+3)...)
	inside := 0
	for v := first; v < end; v++ {
		for e := range g.Out(v) {
			if e.To >= end || g.IsGoal(v) {
				continue
			}
			r.first[e.To-first+2]++
			inside++
			if inside == 1 {
				r.stepCost = e.Cost
			} else if e.Cost != r.stepCost {
				r.stepCost = 0
			}
		}
	}
	for i := 2; i < len(r.first); i++ {
		r.first[i] += r.first[i-1]
	}

	r.arcs = slices.Grow(r.arcs[:0], inside)[:inside]
	r.onlyGoals = true
	for v := first; v < end; v++ {
		tail := int32(v - first)
		if g.IsGoal(v) {
			r.arcs = append(r.arcs, arc{tail, 0})
			continue
		}
		wayOut := unreachable
		for e := range g.Out(v) {
			if e.To >= end {
				wayOut = min(wayOut, dist[e.To].plus(e.Cost))
				continue
			}
			free := &r.first[e.To-first+1]
			r.arcs[*free] = arc{tail, float64(e.Cost)}
			*free++
		}
		if wayOut != unreachable {
			r.arcs = append(r.arcs, arc{tail, float64(wayOut)})
			r.onlyGoals = false
		}
	}
	r.first[r.size+1] = int32(len(r.arcs))
}

func (r *reversed) source() gonum.Node { return r.nodes[r.size] }

// Node, Nodes and HasEdgeBetween make the view a whole gonum graph, for which
// Dijkstra sizes its map once and need not grow it.
func (r *reversed) Node(id int64) gonum.Node { return r.nodes[id] }
func (r *reversed) Nodes() gonum.Nodes       { return iterator.NewOrderedNodes(r.nodes[:r.size+1]) }

func (r *reversed) HasEdgeBetween(x, y int64) bool {
	leads := func(from, to int64) bool {
		return slices.ContainsFunc(r.arcs[r.first[from]:r.first[from+1]], func(a arc) bool { return int64(a.to) == to })
	}
	return leads(x, y) || leads(y, x)
}

// From ends a cancelled search, by showing it no more edges.
func (r *reversed) From(id int64) gonum.Nodes {
	if r.ctx.Err() != nil {
		return gonum.Empty
	}
	r.neighbours = neighbours{r.nodes, r.arcs[r.first[id]:r.first[id+1]], 0}
	return &r.neighbours
}

// Weight and Edge are only ever asked about the neighbour at hand.
func (r *reversed) Weight(_, _ int64) (float64, bool) { return r.neighbours.current().weight, true }
func (r *reversed) Edge(from, to int64) gonum.Edge {
	return simple.Edge{F: r.nodes[from], T: r.nodes[to]}
}

// neighbours is gonum's iterator over one row of arcs.
type neighbours struct {
	nodes []gonum.Node
	row   []arc
	taken int
}

func (n *neighbours) current() arc     { return n.row[n.taken-1] }
func (n *neighbours) Node() gonum.Node { return n.nodes[n.current().to] }
func (n *neighbours) Len() int         { return len(n.row) - n.taken }
func (n *neighbours) Reset()           { n.taken = 0 }

func (n *neighbours) Next() bool {
	if n.taken == len(n.row) {
		return false
	}
	n.taken++
	return true
}
