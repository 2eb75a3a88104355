package judge_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
)

func ExampleSuite_Judge() {
	alwaysTrue := func(_ context.Context, input string) (judge.Run, error) {
		puzzles := strings.Count(input, "\n") / 2
		return judge.Run{Output: strings.Repeat("True\n", puzzles)}, nil
	}
	ctx := context.Background()
	suite, _ := judge.River().NewSuite(ctx, 1, 100)
	report, _ := suite.Judge(ctx, alwaysTrue, func(int) {})
	fmt.Println(report.Verdict)
	fmt.Print(report.Counterexample.Input)
	// Output:
	// wrong answer
	// 1
	// 2
	// 0 2
}
