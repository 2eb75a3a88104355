package largest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jumpgraph/jumpgraph/analyze/largest"
)

func ExampleRiver() {
	found, err := largest.River(context.Background(), largest.Options{Size: 14})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found.Puzzle, found.N, found.Proved)
	// Output: [0 1 3 5 6 7 8 9 10 11 12 13 14 15] 38 true
}
