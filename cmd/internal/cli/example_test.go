package cli_test

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/cli"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
)

func ExampleRun() {
	process := cli.Process{Console: console.Console{Stdin: strings.NewReader("0 1 2 5"), Stdout: os.Stdout, Stderr: os.Stdout}}
	code := cli.Run(context.Background(), []string{"river", "solve", "--brief", "--check"}, process)
	fmt.Println(code == cli.ExitNo)
	// Output:
	// False
	// true
}
