package study_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
)

func Example() {
	plan := study.Plan{Families: []string{"shelves"}, Sizes: []int{10, 100}}
	shelves, err := study.Mario.Run(context.Background(), plan, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range shelves.Points {
		fmt.Println(p.Size, p.N, *p.BoundN, *p.ExponentN)
	}
	// Output:
	// 10 42 42 2.05
	// 100 4763 4763 2.05
}
