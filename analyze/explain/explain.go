// Package explain says why a puzzle has no route: how far one gets, and which rule stops each move there.
package explain

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// maxReasons keeps the explanation of a large puzzle readable, and quick.
const maxReasons = 8

// An Impasse is where a puzzle without a route stops.
type Impasse struct {
	// Summary says how far one gets.
	Summary string
	// Farthest are the vertices at that point.
	Farthest []graph.Vertex
	// Reasons has a sentence for each of the first few of them, or for each goal that is missed.
	Reasons []string
}

// NoRoute explains a puzzle whose graph g has a goal but no route. It returns the zero value for any other graph.
// Rivers and Mario's worlds are explained by their rules. Any other puzzle, or nil, is explained by its graph alone.
func NoRoute(puzzle build.Puzzle, g *graph.Graph) Impasse {
	if !g.HasStart() || !g.HasGoal() || analyze.HasRoute(g) {
		return Impasse{}
	}
	switch puzzle := puzzle.(type) {
	case river.Stones:
		return explainRiver(puzzle, g)
	case *mario.World:
		return explainWorld(puzzle, g)
	}
	return explainGraph(g)
}

// explainGraph names the vertices that no edge leaves.
func explainGraph(g *graph.Graph) Impasse {
	var sinks []graph.Vertex
	for v := range g.Vertices() {
		if g.OutDegree(v) == 0 {
			sinks = append(sinks, v)
		}
	}
	if len(sinks) == 0 {
		return Impasse{Summary: "every way from the start ends in a cycle that holds no goal; it reaches only " + words.Vertices(g, slices.Collect(g.Vertices()))}
	}
	whyNoMove := func(v graph.Vertex) string { return "no edge leaves " + g.Name(v) }
	return Impasse{"every way from the start ends short of a goal", sinks, firstReasons(sinks, whyNoMove)}
}

// firstReasons gives a reason for each of the first few items.
func firstReasons[T any](items []T, reason func(T) string) []string {
	return words.Map(items[:min(len(items), maxReasons)], reason)
}

// Farthest returns the rightmost column that the start reaches, counted from 0, and the vertices there.
// The graph must have a scene, as those of rivers, boards and worlds do.
func Farthest(g *graph.Graph) (x int, vertices []graph.Vertex) {
	for v := range g.Vertices() {
		if !g.Reached(v) {
			continue
		}
		if column := g.Scene().Place(v).X; column > x {
			x = column
			vertices = append(vertices[:0], v)
		} else if column == x {
			vertices = append(vertices, v)
		}
	}
	return x, vertices
}

// explainRiver looks at the gap after the farthest stone that is reached.
func explainRiver(stones river.Stones, g *graph.Graph) Impasse {
	stone, vertices := Farthest(g)
	summary := fmt.Sprintf("the farthest stone reached is %d, and the last is %d", stones[stone], stones[len(stones)-1])
	next := strconv.FormatInt(stones[stone+1], 10)
	whyNotNext := func(v graph.Vertex) string { return stones.WhyNoEdge(g.Name(v), next) }
	return Impasse{summary, vertices, firstReasons(vertices, whyNotNext)}
}
