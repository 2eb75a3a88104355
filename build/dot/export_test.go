package dot

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// List returns a sorted line for each node and edge of every graph in a text, with the
// attributes that this package reads. An undirected edge has its ends in sorted order.
func List(text string) (graphs [][]string, err error) {
	c := &cursor{text: text}
	for c.advance(); c.next.kind != endOfFile; c.accept(';') {
		p := parser{cursor: c, parsed: newParsed(), edgeKeys: edgeKeys, budget: newBudget()}
		p.graph()
		describe := func(set *attributes, keys []string) (line string) {
			for a, key := range keys {
				if key != "key" { // To Graphviz that is the edge's name, and no attribute.
					line += fmt.Sprintf(" %s=%s", key, set[a].in(text))
				}
			}
			return line
		}
		var lines []string
		for v, n := range p.nodes.All() {
			lines = append(lines, p.names.Of(graph.Vertex(v))+describe(p.nodeSets.At(n.set), nodeKeys))
		}
		for _, e := range p.edges.All() {
			ends := []string{p.names.Of(graph.Vertex(e.from)), p.names.Of(graph.Vertex(e.to))}
			if p.undirected {
				slices.Sort(ends)
			}
			lines = append(lines, ends[0]+" > "+ends[1]+describe(p.edgeSets.At(e.set), edgeKeys))
		}
		slices.Sort(lines)
		graphs = append(graphs, lines)
	}
	return graphs, c.err
}
