package draft

import (
	"slices"
	"sync"

	"github.com/jumpgraph/jumpgraph/build/internal/simple"
	"github.com/jumpgraph/jumpgraph/graph"
)

// The edges are sorted into rows by their tails. An undirected edge goes into two rows.

type packedArc struct {
	to   graph.Vertex
	code code
}

func (d *Draft) goesBack(e *packedEdge) bool {
	return (d.file.Options.Undirected || d.codes.goesBothWays(e.code)) && e.from != e.to
}

// fillRows is a counting sort. It returns the number of edges that the file itself makes go both ways.
func (d *Draft) fillRows() (undirected int) {
	const large = 100_000
	rows := make([]packedArc, d.edgeCount())
	var clearing sync.WaitGroup
	if len(rows) > large { // Another core has the system provide the memory meanwhile, which saves a third of the time here.
		clearing.Go(func() { clear(rows) })
	}
	// The rows' lengths are stored two places up. The running sums then put the
	// beginning of row v in first[v+1], which moves on to the row's end as that fills.
	first := make([]int32, d.Names.Len()+2)
	for _, e := range d.edges.All() {
		first[e.from+2]++
		if d.goesBack(e) {
			first[e.to+2]++
		}
		if d.codes.goesBothWays(e.code) {
			undirected++
		}
	}
	for i := 2; i < len(first); i++ {
		first[i] += first[i-1]
	}
	clearing.Wait()
	if arcs := int(first[len(first)-1]); arcs > len(rows) {
		rows = make([]packedArc, arcs)
	}
	for _, e := range d.edges.All() {
		rows[first[e.from+1]] = packedArc{e.to, e.code}
		first[e.from+1]++
		if d.goesBack(e) {
			rows[first[e.to+1]] = packedArc{e.from, e.code}
			first[e.to+1]++
		}
	}
	d.first, d.rows = first, rows
	return undirected
}

// Arcs returns their number in all rows, loops and parallel ones included.
func (t *Table) Arcs() int { return len(t.rows) }

func (t *Table) row(v graph.Vertex) []packedArc { return t.rows[t.first[v]:t.first[v+1]] }

// Out returns the arcs that leave a node, loops and parallel ones included. It uses the memory of buffer.
func (t *Table) Out(v graph.Vertex, buffer []simple.Arc) []simple.Arc {
	row := t.row(v)
	arcs := slices.Grow(buffer[:0], len(row))
	arePlain := t.Decimals == 0 && !t.hasNoCosts
	for _, a := range row {
		if a.code >= 0 && arePlain {
			arcs = append(arcs, simple.Arc{To: a.to, Cost: int64(a.code)})
		} else {
			arcs = append(arcs, t.unpack(a))
		}
	}
	return arcs
}

func (t *Table) unpack(a packedArc) simple.Arc {
	traits := t.codes.decode(a.code)
	arc := simple.Arc{To: a.to, Move: traits.Move, Cost: 1}
	if !t.hasNoCosts {
		arc.Cost, _ = traits.Cost.Units(t.Decimals)
	}
	return arc
}

// HasLabels reports whether any edge has one.
func (t *Table) HasLabels() bool {
	for _, traits := range t.codes.All() {
		if traits.Label != 0 {
			return true
		}
	}
	return false
}

// Label returns the [Traits.Label] of arc i of [Table.Out].
func (t *Table) Label(v graph.Vertex, i int) int32 { return t.codes.decode(t.row(v)[i].code).Label }

// countDropped counts the arcs that a graph cannot hold. A loop of negative cost is not
// counted, because the graph remembers it.
func (t *Table) countDropped() (loops, parallel int) {
	t.IsSimple = true
	latestTail := slices.Repeat([]graph.Vertex{graph.NoVertex}, t.Names.Len()) // of the arcs into each node
	for from := range graph.Vertex(t.Names.Len()) {
		for _, a := range t.row(from) {
			switch {
			case a.to == from:
				t.IsSimple = false
				if t.unpack(a).Cost >= 0 {
					loops++
				}
			case latestTail[a.to] == from:
				t.IsSimple = false
				parallel++
			}
			latestTail[a.to] = from
		}
	}
	return loops, parallel
}
