package build_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A fourth puzzle: measure 4 litres with jugs of 3 and 5.
func ExampleExplore() {
	type jugs struct{ small, large int }
	const fill, empty, pour = 0, 1, 2
	rules := build.Rules[jugs]{
		Moves:  []string{"fill", "empty", "pour"},
		IsGoal: func(j jugs) bool { return j.large == 4 },
		Next: func(j jugs, add func(jugs, graph.Move, int64)) {
			add(jugs{3, j.large}, fill, 1)
			add(jugs{j.small, 5}, fill, 1)
			add(jugs{0, j.large}, empty, 1)
			add(jugs{j.small, 0}, empty, 1)
			up, down := min(j.small, 5-j.large), min(j.large, 3-j.small)
			add(jugs{j.small - up, j.large + up}, pour, 1)
			add(jugs{j.small + down, j.large - down}, pour, 1)
		},
	}

	ctx := context.Background()
	g, err := build.Explore(ctx, rules, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	route, err := analyze.Cheapest(ctx, g, analyze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for i, move := range route.Moves {
		fmt.Println(g.MoveName(move), g.Name(route.Vertices[i+1]))
	}
	// Output:
	// fill {0 5}
	// pour {3 2}
	// empty {0 2}
	// pour {2 0}
	// fill {2 5}
	// pour {3 4}
}
