package program_test

import (
	"fmt"
	"time"

	"github.com/jumpgraph/jumpgraph/cmd/internal/program"
)

func ExampleNewCommand() {
	_, err := program.NewCommand([]string{"no-such-interpreter", "{}"}, true, time.Second)
	fmt.Println(err)
	// Output: the command no-such-interpreter was not found
}
