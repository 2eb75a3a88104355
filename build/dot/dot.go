// Package dot builds a graph from Graphviz's DOT language.
//
// It reads what Graphviz reads, to the same nodes and edges. In an undirected graph each
// edge goes both ways. An edge costs its attribute cost, else weight, else 1, and
// its kind of move is its attribute kind. Costs may be negative, and may have decimals: see [graph.Graph.Decimals].
// The attributes start=true and goal=true mark nodes, and label and pos serve pictures.
// An edge that costs inf is no edge, and nor is one with style=invis.
// Package export writes the same, so what it wrote reads back whole.
package dot

import "github.com/jumpgraph/jumpgraph/build/digraph"

// A Digraph is one graph of a DOT file, as it is written there.
type Digraph = digraph.Digraph
