package draft

import (
	"iter"

	"github.com/jumpgraph/jumpgraph/build/internal/simple"
	"github.com/jumpgraph/jumpgraph/graph"
)

// The edges are sorted by their tails, with a counting sort. An undirected edge goes into two rows.

// edgeCounts are what the first pass over the edges finds.
type edgeCounts struct {
	edges int
	// undirected counts the edges that the file itself makes go both ways.
	undirected int
	// places is the most decimal places of any cost.
	places    int
	hasLabels bool
}

func (d *Draft) goesBack(e Edge) bool {
	return (e.BothWays || d.file.Options.Undirected) && e.From != e.To
}

// count also finds where the rows begin. Their lengths are stored two places up. The running sums
// then put the beginning of row v in First[v+1], which moves on to the row's end as that fills.
func (d *Draft) count(edges iter.Seq[Edge]) (counts edgeCounts) {
	d.First = make([]int32, d.Names.Len()+2)
	for e := range edges {
		d.First[e.From+2]++
		if d.goesBack(e) {
			d.First[e.To+2]++
		}
		counts.edges++
		if e.BothWays {
			counts.undirected++
		}
		counts.places = max(counts.places, e.Cost.Places())
		counts.hasLabels = counts.hasLabels || e.Label != 0
	}
	for i := 2; i < len(d.First); i++ {
		d.First[i] += d.First[i-1]
	}
	return counts
}

func (d *Draft) fillRows(edges iter.Seq[Edge], hasLabels bool) {
	d.Arcs = make([]simple.Arc, d.First[len(d.First)-1])
	if hasLabels {
		d.Labels = make([]int32, len(d.Arcs))
	}
	add := func(from graph.Vertex, arc simple.Arc, label int32) {
		i := d.First[from+1]
		d.First[from+1]++
		d.Arcs[i] = arc
		if hasLabels {
			d.Labels[i] = label
		}
	}
	for e := range edges {
		cost, _ := e.Cost.Units(d.Decimals)
		add(e.From, simple.Arc{To: e.To, Move: e.Move, Cost: cost}, e.Label)
		if d.goesBack(e) {
			add(e.To, simple.Arc{To: e.From, Move: e.Move, Cost: cost}, e.Label)
		}
	}
}
