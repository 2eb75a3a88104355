package digraph

import (
	"cmp"

	"github.com/jumpgraph/jumpgraph/graph"
)

// label returns the text to show for a node. One without a label has its attribute name, as igraph writes it, or else its ID.
func (d *Digraph) label(v graph.Vertex) string {
	return cmp.Or(d.table.Details.Label(v), d.table.Details.Alias(v), d.name(v))
}

// edgeLabel returns the label of the arc that a graph keeps for an edge between two nodes. Its cost must be 0.
func (d *Digraph) edgeLabel(e graph.Edge) string {
	label := d.edgeLabels()[e]
	if label == 0 {
		return ""
	}
	return d.table.Details.EdgeLabel(label)
}

// indexEdgeLabels finds the label of the first of the cheapest arcs for each tail, head and kind.
func (d *Digraph) indexEdgeLabels() map[graph.Edge]int32 {
	if !d.table.HasLabels() {
		return nil
	}
	labels := map[graph.Edge]int32{}
	least := map[graph.Edge]int64{}
	for v := range graph.Vertex(d.Order()) {
		for i, arc := range d.table.Out(v, nil) {
			e := graph.Edge{From: v, To: arc.To, Move: arc.Move}
			if earlier, seen := least[e]; !seen || arc.Cost < earlier {
				least[e] = arc.Cost
				labels[e] = d.table.Label(v, i)
			}
		}
	}
	return labels
}
