package answer_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// A front end fills in a request, and gets a typed result for each puzzle of its input.
func Example() {
	river := new(kind.River)
	request := answer.NewRequest(river, new(verb.Solve))
	river.Cost = option.Prices{"longer": 5}
	question, err := answer.Prepare(request, verb.FrontEnd{})
	if err != nil {
		log.Fatal(err)
	}
	for outcome := range question.Answer(context.Background(), "rivers.txt", strings.NewReader("0 1 3\n0 3 1\n")) {
		if outcome.Err != nil {
			fmt.Println(question.Failure(outcome.Origin, outcome.Err).Message.InOneLine())
			continue
		}
		solution := outcome.Result.(*verb.Solution)
		fmt.Println(solution.Verdict.Full)
		solution.Write(os.Stdout)
	}
	// Output:
	// True: the last stone is reached in 2 jumps, at a cost of 10
	// {"puzzle":"river","input":"rivers.txt:1","reachable":true,"cost":10,"moves":["longer","longer"],"route":["0:0","1:1","3:2"],"n":3,"m":2}
	// rivers.txt:2:5: stone number 3 is at 1, after one at 3; sort the stones in increasing order
}

func ExampleInParallel() {
	square := func(n int) int { return n * n }
	fmt.Println(slices.Collect(answer.InParallel(context.Background(), slices.Values([]int{3, 1, 2}), square)))
	// Output: [9 1 4]
}
