package input_test

import (
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

func ExampleEachSeries() {
	file, _ := scan.Numbers(strings.NewReader("0 1\n\n0 2 3"))
	for in := range input.EachSeries(file, func(s scan.Series) ([]int64, error) { return s.Values, nil }) {
		fmt.Println(in.Line, in.Puzzle)
	}
	// Output:
	// 1 [0 1]
	// 3 [0 2 3]
}
