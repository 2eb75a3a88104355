package verify

import (
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Difference is what an answer's graph lacks, and what it has that it should not.
type Difference struct {
	MissingVertices []string    `json:"missing_vertices"`
	ExtraVertices   []string    `json:"extra_vertices"`
	MissingEdges    [][2]string `json:"missing_edges"`
	ExtraEdges      [][2]string `json:"extra_edges"`
	// WrongKinds are edges that are there, but are given as another kind of move. RightKinds has the kind of each.
	WrongKinds [][2]string `json:"wrong_kinds"`
	RightKinds []string    `json:"-"`
}

// None reports whether the two graphs are the same.
func (d Difference) None() bool {
	return len(d.MissingVertices)+len(d.ExtraVertices)+len(d.MissingEdges)+len(d.ExtraEdges)+len(d.WrongKinds) == 0
}

var withoutAdornment = strings.NewReplacer("(", "", ")", "", " ", "")

// Graph compares an answer with g, by the names of the vertices. "(1, 2)" passes for "1,2".
func Graph(g *graph.Graph, answer *dot.Digraph) Difference {
	d := Difference{[]string{}, []string{}, [][2]string{}, [][2]string{}, [][2]string{}, nil}
	vertexOf := map[string]graph.Vertex{}
	named := make([]bool, g.Order())
	for _, name := range answer.Nodes() {
		v, found := g.Find(name)
		if !found {
			v, found = g.Find(withoutAdornment.Replace(name))
		}
		if found {
			vertexOf[name] = v
			named[v] = true
		} else {
			d.ExtraVertices = append(d.ExtraVertices, name)
		}
	}
	// undrawn has every edge of g, and is true for those that the answer has not yet named.
	undrawn := map[[2]graph.Vertex]bool{}
	listed := map[[2]string]bool{}
	for e := range g.Edges() {
		undrawn[[2]graph.Vertex{e.From, e.To}] = true
	}
	for tail, head := range answer.Edges() {
		from, hasFrom := vertexOf[tail]
		to, hasTo := vertexOf[head]
		if _, exists := undrawn[[2]graph.Vertex{from, to}]; exists && hasFrom && hasTo {
			undrawn[[2]graph.Vertex{from, to}] = false
		} else if pair := [2]string{tail, head}; !listed[pair] {
			listed[pair] = true
			d.ExtraEdges = append(d.ExtraEdges, pair)
		}
	}

	for v := range g.Vertices() {
		if !named[v] {
			d.MissingVertices = append(d.MissingVertices, g.Name(v))
		}
	}
	for e := range g.Edges() {
		if undrawn[[2]graph.Vertex{e.From, e.To}] {
			d.MissingEdges = append(d.MissingEdges, [2]string{g.Name(e.From), g.Name(e.To)})
		}
	}
	d.compareKinds(g, answer, vertexOf)
	return d
}

func (d *Difference) compareKinds(g *graph.Graph, answer *dot.Digraph, vertexOf map[string]graph.Vertex) {
	claimed := map[[2]graph.Vertex][]string{}
	for ends, kind := range answer.Kinds() {
		from, hasFrom := vertexOf[ends[0]]
		to, hasTo := vertexOf[ends[1]]
		if pair := [2]graph.Vertex{from, to}; hasFrom && hasTo {
			claimed[pair] = append(claimed[pair], kind)
		}
	}
	for e := range g.Edges() {
		right := g.MoveName(e.Move)
		isRight := func(kind string) bool { return strings.EqualFold(strings.TrimSpace(kind), right) }
		// An answer may have parallel edges, of which the graph has kept one.
		if kinds := claimed[[2]graph.Vertex{e.From, e.To}]; kinds != nil && !slices.ContainsFunc(kinds, isRight) {
			d.WrongKinds = append(d.WrongKinds, [2]string{g.Name(e.From), g.Name(e.To)})
			d.RightKinds = append(d.RightKinds, right)
		}
	}
}
