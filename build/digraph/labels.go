package digraph

import (
	"cmp"

	"github.com/jumpgraph/jumpgraph/graph"
)

// label returns the text to show for a node. One without a label has its attribute name, as igraph writes it, or else its ID.
func (d *Digraph) label(v graph.Vertex) string {
	return cmp.Or(d.table.Details.Label(v), d.table.Details.Alias(v), d.name(v))
}

// edgeLabel returns the label of the arc that a graph keeps for an edge.
func (d *Digraph) edgeLabel(e graph.Edge) string {
	if d.table.Labels == nil {
		return ""
	}
	e.Cost = 0 // The options may have changed it.
	label := d.table.Labels[d.keptArcs()[e]]
	if label == 0 {
		return ""
	}
	return d.table.Details.EdgeLabel(label)
}

// indexArcs finds the first of the cheapest arcs for each tail, head and kind.
func (d *Digraph) indexArcs() map[graph.Edge]int32 {
	t := &d.table
	kept := map[graph.Edge]int32{}
	for v := range graph.Vertex(d.order()) {
		for i := t.First[v]; i < t.First[v+1]; i++ {
			arc := t.Arcs[i]
			e := graph.Edge{From: v, To: arc.To, Move: arc.Move}
			if earlier, seen := kept[e]; !seen || arc.Cost < t.Arcs[earlier].Cost {
				kept[e] = i
			}
		}
	}
	return kept
}
