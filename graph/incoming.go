package graph

import "iter"

// In returns the edges that enter v, lowest tail first.
// The first call indexes the whole graph, in O(n+m) time and space.
func (g *Graph) In(v Vertex) iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for _, a := range g.incoming().at(v) {
			if !yield(g.edge(a.from, a.edge)) {
				return
			}
		}
	}
}

// incoming holds the edges in compressed rows again, this time by head.
type incoming struct {
	first    []int32
	arrivals []arrival
}

// An arrival is an edge as its head sees it: its tail, and its index in the graph's rows.
type arrival struct {
	from Vertex
	edge int32
}

func (in *incoming) at(v Vertex) []arrival { return in.arrivals[in.first[v]:in.first[v+1]] }

// indexIncoming sorts the edges by head, with a counting sort.
func (g *Graph) indexIncoming() *incoming {
	// The counts are stored two places up. Their running sums then put the
	// beginning of row v in first[v+1].
	first := make([]int32, g.Order()+2)
	for _, head := range g.heads {
		first[int(head)+2]++
	}
	for i := 2; i < len(first); i++ {
		first[i] += first[i-1]
	}
	// first[v+1] moves along row v as that fills, and ends where row v+1 begins.
	arrivals := make([]arrival, g.Size())
	for v := range g.Vertices() {
		for i := g.first[v]; i < g.first[v+1]; i++ {
			free := &first[g.heads[i]+1]
			arrivals[*free] = arrival{v, i}
			*free++
		}
	}
	return &incoming{first, arrivals}
}
