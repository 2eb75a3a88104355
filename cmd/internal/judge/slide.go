package judge

import (
	"iter"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Slide is the exercise Slide or Jump.
func Slide() *Problem {
	const statement = `A puzzle is a line with N, from 2 to 1000, and a line with N costs. The first is 0, and the
others are from 0 to 2^31 - 1. The program prints the least cost for each. Moves such as
SJJ may follow on the same line, and are then checked.

--java takes a class with SlideOrJump(int[] board), long recSolution(), long dpSolution()
and String getMoves(). What the class itself prints is ignored.`
	return &Problem{Statement: statement, MaxSize: 1000, no: "No path", addTests: addSlideTests}
}

// A board is the [puzzle] of [Slide]. It has at least two cells, and the first costs 0.
type board []int64

func (b board) text() string          { return textOfNumbers(b) }
func (b board) name() string          { return nameOfNumbers(b, "a board of %d cells") }
func (b board) size() int             { return len(b) }
func (b board) classic() build.Places { return slide.Board(b) }

func (b board) describeRoute(g *graph.Graph, route *graph.Route) string {
	costs := []string{g.FormatCost(g.StartCost())}
	for i := range route.Moves {
		edge, _ := g.Edge(route.Vertices[i], route.Vertices[i+1])
		costs = append(costs, g.FormatCost(edge.Cost))
	}
	return "the moves " + words.Shorten(initials(g, route), 40) + " cost " + words.Join(costs, words.AsIs, " + ", longestList)
}

// initials writes moves as in SJJ.
func initials(g *graph.Graph, route *graph.Route) string {
	initial := func(m graph.Move) string { return strings.ToUpper(string([]rune(g.MoveName(m))[:1])) }
	return strings.Join(words.Map(route.Moves, initial), "")
}

func (b board) smaller() iter.Seq[puzzle] {
	return func(yield func(puzzle) bool) {
		for first, end := range cuts(1, len(b)) {
			if len(b)-(end-first) >= 2 && !yield(slices.Concat(b[:first], b[end:])) {
				return
			}
		}
		for i := range b {
			for _, cost := range lower(b[i], 0) {
				if !yield(slices.Concat(b[:i], board{cost}, b[i+1:])) {
					return
				}
			}
		}
	}
}
