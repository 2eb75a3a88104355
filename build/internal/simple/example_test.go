package simple_test

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/build/internal/simple"
)

func ExampleSimplifier() {
	var s simple.Simplifier
	fmt.Println(s.Simplify(0, []simple.Arc{{To: 0, Cost: -1}, {To: 1, Cost: 5}, {To: 1, Cost: 2}}, 2))
	// Output: [{1 0 2}] true
}
