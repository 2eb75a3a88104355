package digraph_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/edges"
)

func ExampleDigraph() {
	inputs, err := edges.Read(strings.NewReader("a b\nb c\nx b\n"))
	if err != nil {
		log.Fatal(err)
	}
	d := inputs[0].Puzzle
	fmt.Println(d.Nodes(), d.Sources())

	d.Start = "x"
	g, err := d.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("x reaches", g.Order()-1, "other nodes")
	// Output:
	// [a b c x] [a x]
	// x reaches 2 other nodes
}
