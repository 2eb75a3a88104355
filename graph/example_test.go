package graph_test

import (
	"fmt"
	"log"

	"gonum.org/v1/gonum/graph/path"

	"github.com/jumpgraph/jumpgraph/graph"
)

func Example() {
	const walk, ride = 0, 1
	places := []string{"home", "park", "school"}
	b := graph.Builder{
		Moves: []string{"walk", "ride"},
		Name:  func(v graph.Vertex) string { return places[v] },
	}
	b.AddVertex(false) // home
	b.AddEdge(1, walk, 5)
	b.AddEdge(2, ride, 12)
	b.AddVertex(false) // park
	b.AddEdge(2, walk, 4)
	b.AddVertex(true) // school
	g, err := b.Graph()
	if err != nil {
		log.Fatal(err)
	}

	for e := range g.Out(graph.Start) {
		fmt.Println(g.MoveName(e.Move), "to", g.Name(e.To), "for", e.Cost)
	}

	// Any of gonum's algorithms runs on the view.
	school, _ := g.Find("school")
	fmt.Println(path.DijkstraFrom(graph.Start, g.Gonum()).To(school.ID()))
	// Output:
	// walk to park for 5
	// ride to school for 12
	// [0 1 2] 9
}
