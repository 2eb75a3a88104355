package build

import (
	"context"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Places is a puzzle that can be asked about any two of its places, whether or not
// its start reaches them. All the puzzles that come with jumpgraph are.
type Places interface {
	Puzzle
	// CheckPlace returns why a text names no place of the puzzle, or nil if it does.
	CheckPlace(place string) error
	// BuildBetween returns a graph in which to search from some places for others.
	// It skips a place that is not valid, and the result tells why when asked for it.
	BuildBetween(context.Context, Ends, Options) (*Between, error)
}

// Ends are the places at which searches will begin and end.
type Ends struct {
	// From holds the places to begin at. If it is empty, searches begin at [graph.Start].
	From []string
	// To holds the places to look for. If it is empty, searches look for the goals.
	To []string
	// Stop says that nothing beyond those matters, as for a route. Without it, a
	// platformer's flight goes on through a place that is looked for.
	Stop bool
}

// Between is a graph that holds all that some places reach. It may hold more.
type Between struct {
	// Graph has a start if [Ends.From] is empty. Its Locate finds the places of [Ends.To].
	// It is nil if Origin fails for all the places to begin at.
	Graph *graph.Graph
	// Origin returns the vertex at which to begin for a place of [Ends.From].
	Origin func(place string) (graph.Vertex, error)
}
