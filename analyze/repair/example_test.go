package repair_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/repair"
	"github.com/jumpgraph/jumpgraph/build/mario"
)

func ExampleFind() {
	worlds, err := mario.Read(strings.NewReader("S.#G\n#.##"))
	if err != nil {
		log.Fatal(err)
	}
	plan, err := repair.Find(context.Background(), worlds[0].Puzzle, repair.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plan.Edits, plan.Rows)
	// Output: [{2,1 true} {3,2 false}] [S..G ####]
}
