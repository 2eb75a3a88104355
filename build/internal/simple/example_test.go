package simple_test

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/build/internal/simple"
	"github.com/jumpgraph/jumpgraph/graph"
)

func ExampleSimplifier() {
	b := graph.Builder{Moves: []string{"step"}}
	b.AddVertex(false)
	var s simple.Simplifier
	s.AddRow(&b, 0, []simple.Arc{{To: 0}, {To: 1, Cost: 5}, {To: 1, Cost: 2}}, 2)
	b.AddVertex(true)
	g, _ := b.Graph()
	fmt.Println(g.Size(), g.OutEdge(0, 0).Cost)
	// Output: 1 2
}
