package class_test

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
)

func ExampleReadRoster() {
	ids, _, err := class.ReadRoster("Group A\nSeat;ID\n1;007\n2;012\n", "")
	fmt.Println(ids, err)
	// Output: [007 012] <nil>
}
