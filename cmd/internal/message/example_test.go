package message_test

import (
	"errors"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
)

func ExampleInFile() {
	_, err := river.Read(strings.NewReader("0 1 x"))
	m := message.InFile("river.txt", err)
	fmt.Println(m.Line, m.Column)
	fmt.Println(message.InOption("max_nodes", errors.New("too few")).Advise("give more"))
	// Output:
	// 1 5
	// --max-nodes: too few; give more
}
