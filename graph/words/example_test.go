package words_test

import (
	"fmt"
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

func ExampleJoin() {
	fmt.Println(words.Join([]int{1, 2, 3, 4, 5, 6, 7, 8}, strconv.Itoa, ", ", 4))
	// Output: 1, 2 … 5 more … 8
}
