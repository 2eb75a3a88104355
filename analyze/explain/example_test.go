package explain_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jumpgraph/jumpgraph/analyze/explain"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
)

func ExampleNoRoute() {
	stones := river.Stones{0, 2}
	g, err := stones.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(explain.NoRoute(stones, g).Reasons)
	// Output: [the first jump is 1; the next stone is 2 away]
}
