package judge

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// River is the exercise Cross the River.
func River() *Problem {
	const statement = `A puzzle is a line with N, from 2 to 1000, and a line with N stones. The first is 0, and
the others increase, up to 10^9. The program prints True or False for each.`
	return &Problem{Statement: statement, MaxSize: 1000, yes: "True", no: "False", addTests: addRiverTests}
}

// stones is the [puzzle] of [River]. It has at least two.
type stones []int64

const farthestStone = 1_000_000_000

func (s stones) text() string          { return textOfNumbers(s) }
func (s stones) name() string          { return nameOfNumbers(s, "a river of %d stones") }
func (s stones) size() int             { return len(s) }
func (s stones) classic() build.Places { return river.Stones(s) }
func (s stones) last() int64           { return s[len(s)-1] }

func (s stones) describeRoute(g *graph.Graph, route *graph.Route) string {
	stoneOf := func(v graph.Vertex) string {
		stone, _, _ := strings.Cut(g.Name(v), ":")
		return stone
	}
	return words.Join(route.Vertices, stoneOf, " → ", longestList)
}

// shifted moves the stones from an index on.
func (s stones) shifted(first int, by int64) stones {
	moved := slices.Clone(s)
	for i := first; i < len(moved); i++ {
		moved[i] += by
	}
	return moved
}

func (s stones) smaller() iter.Seq[puzzle] {
	return func(yield func(puzzle) bool) {
		for first, end := range cuts(1, len(s)) {
			if len(s)-(end-first) < 2 {
				continue
			}
			without := slices.Concat(s[:first], s[end:])
			withGapClosed := without.shifted(first, s[first-1]-s[end-1])
			if !yield(without) || !yield(withGapClosed) {
				return
			}
		}
		for i := len(s) - 1; i > 0; i-- {
			for _, gap := range lower(s[i]-s[i-1], 1) {
				if !yield(s.shifted(i, s[i-1]+gap-s[i])) {
					return
				}
			}
		}
	}
}

// longestList is the most numbers that a sentence lists.
const longestList = 16

func textOfNumbers(numbers []int64) string {
	return fmt.Sprintf("%d\n%s\n", len(numbers), strings.Trim(fmt.Sprint(numbers), "[]"))
}

// nameOfNumbers lists them, or if they are many puts their count into a format.
func nameOfNumbers(numbers []int64, format string) string {
	if len(numbers) > longestList {
		return fmt.Sprintf(format, len(numbers))
	}
	return strings.Trim(fmt.Sprint(numbers), "[]")
}
