package dot

import (
	"fmt"
	"slices"
)

// List returns a sorted line for each node and edge of every graph in a text, with the
// attributes that this package reads. An undirected edge has its ends in sorted order.
func List(text string) (graphs [][]string, err error) {
	c := &cursor{text: text}
	for c.advance(); c.next.kind != endOfFile; c.accept(';') {
		p := parser{cursor: c, draft: newDraft(), edgeKeys: edgeKeys, budget: newBudget()}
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
		for _, n := range p.nodes.all() {
			lines = append(lines, n.name+describe(p.nodeSets.at(n.set), nodeKeys))
		}
		for _, e := range p.edges.all() {
			ends := []string{p.nodes.at(e.from).name, p.nodes.at(e.to).name}
			if p.undirected {
				slices.Sort(ends)
			}
			lines = append(lines, ends[0]+" > "+ends[1]+describe(p.edgeSets.at(e.set), edgeKeys))
		}
		slices.Sort(lines)
		graphs = append(graphs, lines)
	}
	return graphs, c.err
}
