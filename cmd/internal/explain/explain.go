// Package explain says why a puzzle has no route: how far one gets, and which
// rule stops each move there. The rules' wording is the puzzles' own.
package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/graph"
)

// mostReasons keeps the explanation of a large puzzle readable, and quick.
const mostReasons = 8

// An Impasse is where a puzzle without a route stops.
type Impasse struct {
	// Summary says how far one gets.
	Summary string
	// Farthest holds the vertices there. Reasons has a sentence for each of the first few, or for each goal.
	Farthest []graph.Vertex
	Reasons  []string
}

// Why explains a graph that has a goal and no route.
func Why(puzzle build.Puzzle, g *graph.Graph) Impasse {
	switch puzzle := puzzle.(type) {
	case river.Stones:
		return whyRiver(puzzle, g)
	case *mario.World:
		return whyWorld(puzzle, g)
	}
	sinks := slices.DeleteFunc(slices.Collect(g.Vertices()), func(v graph.Vertex) bool { return g.OutDegree(v) > 0 })
	if len(sinks) == 0 {
		return Impasse{Summary: "every way from the start ends in a cycle that holds no goal"}
	}
	return Impasse{"every way from the start ends short of a goal", sinks, each(sinks, func(v graph.Vertex) string {
		return puzzle.WhyNoMove(g.Name(v), "")
	})}
}

func each[T any](items []T, reason func(T) string) (reasons []string) {
	for _, item := range items[:min(len(items), mostReasons)] {
		reasons = append(reasons, reason(item))
	}
	return reasons
}

// Farthest returns the rightmost column of the scene that holds a vertex, and the vertices in it.
func Farthest(g *graph.Graph) (x int, vertices []graph.Vertex) {
	for v := range g.Vertices() {
		if column := g.Scene().Place(v).X; column > x {
			x = column
			vertices = append(vertices[:0], v)
		} else if column == x {
			vertices = append(vertices, v)
		}
	}
	return x, vertices
}

func whyRiver(stones river.Stones, g *graph.Graph) Impasse {
	stone, vertices := Farthest(g)
	summary := fmt.Sprintf("the farthest stone reached is %d, and the last is %d", stones[stone], stones[len(stones)-1])
	return Impasse{summary, vertices, each(vertices, func(v graph.Vertex) string {
		return stones.WhyNoEdge(g.Name(v), strconv.FormatInt(stones[stone+1], 10))
	})}
}

// stuck gives the rule against each of these moves from a vertex.
func stuck(puzzle build.Puzzle, from string, moves []string) string {
	var rules []string
	for _, move := range moves {
		if rule := puzzle.WhyNoMove(from, move); rule != "" {
			rules = append(rules, rule)
		}
	}
	return "from " + from + ": " + strings.Join(rules, "; ")
}
