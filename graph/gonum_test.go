package graph_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/encoding/dot"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/testgraph"

	"github.com/jumpgraph/jumpgraph/graph"
)

// fromSuite fits a case of gonum's suite to our type: it renumbers the nodes,
// adds a start that reaches them all, and drops loops and parallel edges.
func fromSuite(nodes []gonum.Node, lines []testgraph.WeightedLine, _, _ float64) (gonum.Graph, []gonum.Node, []testgraph.Edge, float64, float64, bool) {
	b := graph.Builder{Moves: []string{"step"}}
	var edges []testgraph.Edge
	added := map[[2]graph.Vertex]bool{}
	add := func(from, to graph.Vertex, cost int64) {
		if pair := [2]graph.Vertex{from, to}; from != to && !added[pair] {
			added[pair] = true
			b.AddEdge(to, 0, cost)
			edges = append(edges, simple.WeightedEdge{F: from, T: to, W: float64(cost)})
		}
	}

	vertices := []gonum.Node{graph.Start}
	renumbered := map[int64]graph.Vertex{}
	b.AddVertex(false)
	for i, node := range nodes {
		v := graph.Vertex(i + 1)
		renumbered[node.ID()] = v
		vertices = append(vertices, v)
		add(graph.Start, v, 1)
	}
	for _, node := range nodes {
		b.AddVertex(false)
		for _, line := range lines {
			if line.From().ID() == node.ID() {
				add(renumbered[node.ID()], renumbered[line.To().ID()], int64(math.Abs(line.Weight()*10)))
			}
		}
	}
	g, err := b.Graph()
	if err != nil {
		panic(err)
	}
	return g.Gonum(), vertices, edges, 0, math.Inf(1), true
}

func TestGonumSuite(t *testing.T) {
	t.Run("EdgeExistence", func(t *testing.T) { testgraph.EdgeExistence(t, fromSuite, true) })
	t.Run("NodeExistence", func(t *testing.T) { testgraph.NodeExistence(t, fromSuite) })
	t.Run("ReturnAdjacentNodes", func(t *testing.T) { testgraph.ReturnAdjacentNodes(t, fromSuite, true, true) })
	t.Run("ReturnAllNodes", func(t *testing.T) { testgraph.ReturnAllNodes(t, fromSuite, true) })
	t.Run("Weight", func(t *testing.T) { testgraph.Weight(t, fromSuite) })
}

// This replaces the suite's ReturnNodeSlice, which also compares the nodes' types.
func TestNodeSliceHasTheNodesThatRemain(t *testing.T) {
	g, _, _, _, _, _ := fromSuite([]gonum.Node{simple.Node(7), simple.Node(8)}, nil, 0, 0)
	nodes := g.Nodes()
	nodes.Next()
	if rest := gonum.NodesOf(nodes); fmt.Sprint(rest) != "[1 2]" || rest[1].ID() != 2 || nodes.Len() != 0 {
		t.Errorf("got %v, and %d remain", rest, nodes.Len())
	}
}

func TestGonumWritesTheNames(t *testing.T) {
	names := []string{"home", "1,2"}
	b := graph.Builder{Moves: []string{"walk"}, Name: func(v graph.Vertex) string { return names[v] }}
	b.AddVertex(false)
	b.AddEdge(1, 0, 1)
	b.AddVertex(true)
	g, err := b.Graph()
	if err != nil {
		t.Fatal(err)
	}
	text, err := dot.Marshal(g.Gonum(), "town", "", "")
	if err != nil || !strings.Contains(string(text), "home;\n\"1,2\";") || !strings.Contains(string(text), `home -> "1,2";`) {
		t.Errorf("%s, %v", text, err)
	}
}
