package kind_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
)

func Example() {
	river := new(kind.River)
	inputs, err := river.Read(context.Background(), strings.NewReader("0 1 3\n0 1 2 4"))
	if err != nil {
		log.Fatal(err)
	}
	for in := range inputs.Each {
		fmt.Println(river.Bounds(in.Puzzle, false))
	}
	fmt.Println(kind.Is[kind.Bounder](river), kind.Is[kind.Leveled](river))
	// Output:
	// 4 12 true
	// 7 21 true
	// true false
}
