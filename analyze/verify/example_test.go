package verify_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
)

func ExampleGrader() {
	ctx := context.Background()
	board := slide.Board{0, 5, 75, 7, 43, 11}
	g, err := board.Build(ctx, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	grader, err := verify.NewGrader(ctx, board, g, analyze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	grader.Ask = verify.AskCost
	for _, typed := range []string{"23", "23: slide, jump, jump", "0 -> 2 -> 4 -> 5", "no path"} {
		grade, _ := grader.Grade(verify.Answer{Typed: typed})
		fmt.Println(grade.Reason)
	}
	// Output:
	// Right: the cheapest route costs 23
	// Legal and optimal: it costs 23
	// Legal, but not optimal: it costs 129, which is 106 more than the cheapest, 23
	// Wrong: there is a path, and the cheapest costs 23
}

func ExampleRoute() {
	stones := river.Stones{0, 1, 2, 5}
	g, err := stones.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	walk, _ := verify.Route(stones, g, []string{"0", "1", "2", "5"})
	fmt.Println(walk.Step, walk.Rule)
	// Output: 3 stone 2 is reached by a jump of 1; the next stone is 3 away, and the next jump must be 1 to 2
}
