package analyze

import (
	"cmp"
	"context"
	"math"
	"slices"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"

	"github.com/jumpgraph/jumpgraph/graph"
)

// reversed is a gonum graph of a block of consecutive vertices, numbered from 0,
// with their edges turned round. A search of it finds the distances to the goals.
//
// gonum searches from one node, so there is an extra one, the source. It has a free
// arc to each goal, and an arc to each vertex with an exit: an edge out of the block.
// That arc costs as much as reaching a goal by the cheapest exit.
type reversed struct {
	ctx   context.Context
	nodes []gonum.Node // made once, since putting a number in an interface allocates
	size  int          // of the block; node number size is the source

	// The arcs of node i are arcs[first[i]:first[i+1]], sorted by their heads.
	first []int32
	arcs  []arc

	uniformCost int64 // the cost of every edge inside the block, or 0 if they differ or there is none
	hasExits    bool

	// iterators are those that From has yet to hand out. Allocating them one at a
	// time took 6% of the search on a board of a million cells.
	iterators []successors
}

// An arc is an edge after it has been turned round.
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

// load makes the block hold the vertices from first up to end. No edge may lead
// from them to a lower vertex, and dist must be final for all higher ones.
// Edges that leave a goal are left out, since no route takes them.
func (r *reversed) load(g *graph.Graph, first, end graph.Vertex, dist []Total) {
	r.size = int(end - first)
	r.hasExits = false
	r.uniformCost = 0
	r.makeRows(g, first, end)

	// The source's row is the last, so its arcs are simply appended.
	for v := first; v < end; v++ {
		node := int32(v - first)
		if g.IsGoal(v) {
			r.arcs = append(r.arcs, arc{node, 0})
			continue
		}
		byExit := unreachable
		for e := range g.Out(v) {
			if e.To >= end {
				byExit = min(byExit, dist[e.To].Plus(e.Cost))
				continue
			}
			free := &r.first[e.To-first+1]
			r.arcs[*free] = arc{node, float64(e.Cost)}
			*free++
		}
		if byExit != unreachable {
			r.arcs = append(r.arcs, arc{node, float64(byExit)})
			r.hasExits = true
		}
	}
	r.first[r.size+1] = int32(len(r.arcs))
}

// makeRows is the first half of a counting sort of the block's edges by head. It leaves
// in r.first[i+1] the first free index of row i, which load moves on to the row's end.
// The counts are stored two places up, so that their running sums land there.
func (r *reversed) makeRows(g *graph.Graph, first, end graph.Vertex) {
	r.first = append(r.first[:0], make([]int32, r.size+3)...)
	edges := 0
	for v := first; v < end; v++ {
		for e := range g.Out(v) {
			if e.To >= end || g.IsGoal(v) {
				continue
			}
			r.first[e.To-first+2]++
			edges++
			if edges == 1 {
				r.uniformCost = e.Cost
			} else if e.Cost != r.uniformCost {
				r.uniformCost = 0
			}
		}
	}
	for i := 2; i < len(r.first); i++ {
		r.first[i] += r.first[i-1]
	}
	r.arcs = slices.Grow(r.arcs[:0], edges)[:edges]
}

func (r *reversed) source() gonum.Node { return r.nodes[r.size] }

func (r *reversed) has(id int64) bool { return 0 <= id && id <= int64(r.size) }

// arcBetween is a binary search of one row.
func (r *reversed) arcBetween(from, to int64) (arc, bool) {
	if !r.has(from) {
		return arc{}, false
	}
	row := r.arcs[r.first[from]:r.first[from+1]]
	i, found := slices.BinarySearchFunc(row, to, func(a arc, head int64) int { return cmp.Compare(int64(a.to), head) })
	if !found {
		return arc{}, false
	}
	return row[i], true
}

// The methods below implement gonum's Graph and path.Weighted.

func (r *reversed) Node(id int64) gonum.Node {
	if !r.has(id) {
		return nil
	}
	return r.nodes[id]
}

func (r *reversed) Nodes() gonum.Nodes { return iterator.NewOrderedNodes(r.nodes[:r.size+1]) }

// From shows no more arcs once the context is done. gonum's searches take no
// context, and this is how they are made to end.
func (r *reversed) From(id int64) gonum.Nodes {
	if !r.has(id) || r.first[id] == r.first[id+1] || r.ctx.Err() != nil {
		return gonum.Empty
	}
	if len(r.iterators) == 0 {
		r.iterators = make([]successors, min(r.size+1, blockSize))
	}
	fresh := &r.iterators[0]
	r.iterators = r.iterators[1:]
	*fresh = successors{r: r, id: int32(id)}
	return fresh
}

func (r *reversed) HasEdgeBetween(x, y int64) bool {
	return r.Edge(x, y) != nil || r.Edge(y, x) != nil
}

func (r *reversed) Edge(from, to int64) gonum.Edge {
	if _, found := r.arcBetween(from, to); !found {
		return nil
	}
	return simple.Edge{F: r.nodes[from], T: r.nodes[to]}
}

func (r *reversed) Weight(from, to int64) (float64, bool) {
	if from == to {
		return 0, true
	}
	if a, found := r.arcBetween(from, to); found {
		return a.weight, true
	}
	return math.Inf(1), false
}

// successors is gonum's iterator over the heads of one node's arcs.
type successors struct {
	r         *reversed
	id, taken int32
}

func (s *successors) Len() int { return int(s.r.first[s.id+1] - s.r.first[s.id] - s.taken) }
func (s *successors) Reset()   { s.taken = 0 }

func (s *successors) Next() bool {
	if s.Len() == 0 {
		return false
	}
	s.taken++
	return true
}

func (s *successors) Node() gonum.Node {
	if s.taken == 0 {
		return nil
	}
	current := s.r.arcs[s.r.first[s.id]+s.taken-1]
	return s.r.nodes[current.to]
}
