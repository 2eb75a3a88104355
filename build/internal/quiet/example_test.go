package quiet_test

import (
	"fmt"
	"log"
	"os"

	"github.com/jumpgraph/jumpgraph/build/internal/quiet"
)

func ExampleEnd() {
	quiet.End()
	fmt.Println(log.Writer() == os.Stderr)
	// Output: true
}
