package answer_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

// A front end fills in a request, and gets a typed result for each puzzle of its input.
func Example() {
	request := answer.NewRequest("river", "solve")
	request.Cost = answer.Prices{"longer": 5}
	question, err := answer.Prepare(request, answer.FrontEnd{})
	if err != nil {
		log.Fatal(err)
	}
	for outcome := range question.Answer(context.Background(), "rivers.txt", strings.NewReader("0 1 3\n0 3 1\n")) {
		if outcome.Err != nil {
			fmt.Println(question.Failure(outcome.Origin, outcome.Err).Summary)
			continue
		}
		solution := outcome.Result.(*answer.Solution)
		fmt.Println(solution.Verdict.Full)
		solution.Write(os.Stdout)
	}
	// Output:
	// True: the last stone is reached in 2 jumps, at a cost of 10
	// {"puzzle":"river","input":"rivers.txt:1","reachable":true,"cost":10,"moves":["longer","longer"],"route":["0:0","1:1","3:2"],"n":3,"m":2}
	// rivers.txt:2:5: stone number 3 is at 1, after one at 3; sort the stones in increasing order
}
