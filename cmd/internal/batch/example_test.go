package batch_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

func Example() {
	question, err := answer.Prepare(answer.NewRequest(new(kind.River), new(verb.Solve)), verb.FrontEnd{})
	if err != nil {
		log.Fatal(err)
	}
	b := batch.Batch{Console: &console.Console{Stdout: os.Stdout, Stderr: os.Stdout}, Question: question}
	b.Sources = []batch.Source{{Name: "a", Stream: strings.NewReader("0 1 3")}, {Name: "b", Stream: strings.NewReader("0 2")}}
	b.Show = func(item *batch.Item) error {
		_, err := fmt.Fprintln(item.Out, item.File, item.Result.(*verb.Solution).Verdict.Brief)
		return err
	}
	total, err := b.Run(context.Background(), "")
	fmt.Println(total.Yes, total.No, err)
	// Output:
	// a True
	// b False
	// 1 1 <nil>
}
