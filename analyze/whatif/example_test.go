package whatif_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
)

var ctx = context.Background()

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func ExampleChange_Apply() {
	board := slide.Board{0, 5, 75, 7, 43, 11}
	changed := must(whatif.Change{Avoid: []string{"3"}}.Apply(board))
	g := must(changed.Build(ctx, build.Options{}))
	fmt.Println(analyze.LeastCost(ctx, g, analyze.Options{}))
	// Output: 129 <nil>
}

func ExampleCompare() {
	stones := river.Stones{0, 1, 3, 5, 6, 8, 12, 17}
	change := whatif.Change{Without: []string{"same"}}
	before := must(stones.Build(ctx, build.Options{}))
	after := must(must(change.Apply(stones)).Build(ctx, build.Options{}))

	c := must(whatif.Compare(before, after, change))
	for v := range c.Graph.Vertices() {
		if c.LostVertex(v) {
			fmt.Print(c.Graph.Name(v), " ")
		}
	}
	// Output: 5:2 6:1 8:3 12:4 17:5
}
