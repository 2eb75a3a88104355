package parallel_test

import (
	"context"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/cmd/internal/parallel"
)

func ExampleInOrder() {
	square := func(n int) int { return n * n }
	fmt.Println(slices.Collect(parallel.InOrder(context.Background(), []int{3, 1, 2}, square)))
	// Output: [9 1 4]
}
