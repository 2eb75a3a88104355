package textbook_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jumpgraph/jumpgraph/analyze/textbook"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
)

func Example() {
	board := slide.Board{0, 5, 75, 7, 43, 11}
	recursive, err := textbook.SlideRecursive(context.Background(), board, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	table, err := textbook.SlideDP(context.Background(), board, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(recursive.Cost, recursive.Moves, recursive.Operations)
	fmt.Println(table.Cost, table.Moves, table.Operations)
	// Output:
	// 23 [slide jump jump] 9
	// 23 [slide jump jump] 3
}
