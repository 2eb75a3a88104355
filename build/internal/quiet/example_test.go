package quiet_test

import (
	"fmt"
	"log"
	"os"

	"github.com/jumpgraph/jumpgraph/build/internal/quiet"
)

func ExampleEnd() {
	quiet.End()
	_, isFile := log.Writer().(*os.File)
	fmt.Println(isFile)
	// Output: true
}
