package edges_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/digraph"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/edges"
)

func Example() {
	inputs, err := edges.Read(strings.NewReader("home park 0.1\npark school 0.2\nhome school 0.5\n"))
	if err != nil {
		log.Fatal(err)
	}
	town := inputs[0].Puzzle
	town.Start = "home"
	town.Goals = []string{"school"}
	ctx := context.Background()
	g, err := town.Build(ctx, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	route, err := analyze.Cheapest(ctx, g, analyze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(route.Moves), "moves cost", g.FormatCost(route.Cost))
	// Output: 2 moves cost 0.3
}

// The input of a programming contest has the numbers of vertices and edges on its first line.
func ExampleOptions_Read() {
	options := edges.Options{Header: edges.Counts, Options: digraph.Options{Undirected: true}}
	inputs, err := options.Read(strings.NewReader("3 1\n1 3\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(inputs[0].Puzzle.Nodes())
	for from, to := range inputs[0].Puzzle.Edges() {
		fmt.Println(from, "to", to)
	}
	// Output:
	// [1 3 2]
	// 1 to 3
	// 3 to 1
}
