package intern_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build/internal/intern"
)

func ExampleTable() {
	var t intern.Table
	fmt.Println(t.Number("a"), t.Number("b"), t.Number("a"), t.Text(1))
	// Output: 0 1 0 b
}

func TestTableEqualsAMap(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var table intern.Table
	numbers := map[string]int32{}
	for range 20_000 {
		text := strings.Repeat(fmt.Sprint(rng.IntN(2000)), rng.IntN(12))
		want, isKnown := numbers[text]
		if got, found := table.Find(text); found != isKnown || found && got != want {
			t.Fatalf("Find(%q) = %d, %v; want %d, %v", text, got, found, want, isKnown)
		}
		if !isKnown {
			want = int32(len(numbers))
			numbers[text] = want
		}
		if got := table.Number(text); got != want || table.Text(got) != text {
			t.Fatalf("Number(%q) = %d; want %d", text, got, want)
		}
	}
}
