package console_test

import (
	"os"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
)

func ExampleConsole_Notef() {
	c := console.Console{Stderr: os.Stdout}
	c.Notef("world.txt", "skipped the title %s", "\x1b[31mred")
	// Output: world.txt: note: skipped the title �[31mred
}
