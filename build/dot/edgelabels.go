package dot

import "github.com/jumpgraph/jumpgraph/graph"

// hasEdgeLabels is false for our own exports, whose labels only repeat the kinds and the costs.
func (f *finisher) hasEdgeLabels() bool {
	return !f.isOurExport() && f.anyEdge(func(set *attributes) bool { return set[labelAttribute] != absent })
}

// edgeLabel returns the label of the arc that a graph keeps for an edge.
func (d *Digraph) edgeLabel(e graph.Edge) string {
	if d.arcLabels == nil {
		return ""
	}
	e.Cost = 0 // The options may have changed it.
	at := d.arcLabels[d.keptArcs()[e]]
	if at == absent {
		return ""
	}
	label := decode(at.in(d.text))
	if d.text[at] == '<' {
		return htmlLabel(label)
	}
	return plainLabel(label, "", decode(d.graphName))
}

// indexArcs finds the first of the cheapest arcs for each tail, head and kind.
func (d *Digraph) indexArcs() map[graph.Edge]int32 {
	kept := map[graph.Edge]int32{}
	for v := range graph.Vertex(d.order()) {
		for i := d.first[v]; i < d.first[v+1]; i++ {
			arc := d.arcs[i]
			e := graph.Edge{From: v, To: arc.To, Move: arc.Move}
			if earlier, seen := kept[e]; !seen || arc.Cost < d.arcs[earlier].Cost {
				kept[e] = i
			}
		}
	}
	return kept
}
