package verb_test

import (
	"context"
	"log"
	"os"

	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

func ExampleRoutes() {
	task := &verb.Task{Setting: &verb.Setting{Kind: new(kind.Slide)}, Puzzle: slide.Board{0, 5, 7}}
	result, err := (&verb.Routes{K: 2}).Answer(context.Background(), task)
	if err != nil {
		log.Fatal(err)
	}
	result.Write(os.Stdout)
	// Output:
	// {"puzzle":"slide","input":"","rank":1,"cost":7,"moves":["jump"],"route":["0","2"]}
	// {"puzzle":"slide","input":"","rank":2,"cost":12,"moves":["slide","slide"],"route":["0","1","2"]}
}
