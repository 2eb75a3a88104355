package child_test

import (
	"context"
	"fmt"
	"os"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/child"
)

// TestMain makes the test's own program the child. It stops at once, as one does that has passed a limit.
func TestMain(m *testing.M) {
	if guard := child.StartGuard(); guard != nil {
		guard.Stop("there is no room for " + os.Args[1])
	}
	os.Exit(m.Run())
}

func ExampleRun() {
	_, err := child.Run(context.Background(), []string{"that list"}, 2048, nil, os.Stdout, os.Stderr)
	fmt.Println(err)
	// Output: there is no room for that list
}
