package analyze

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// CheapestVia is like [Cheapest] for the routes that pass one of these vertices. It is a [Tour] with one stop.
func CheapestVia(ctx context.Context, g *graph.Graph, via []graph.Vertex, options Options) (*graph.Route, error) {
	tour, err := NewTour(ctx, g, [][]graph.Vertex{via}, options)
	if err != nil {
		return nil, err
	}
	return tour.Cheapest(ctx, options)
}

// Through returns the [Tour.Part] of a tour with one stop, or nil if g has no start.
// It ignores numbers that are not vertices, and takes O(n+m) time.
func Through(g *graph.Graph, via []graph.Vertex) *graph.Graph {
	via = slices.DeleteFunc(slices.Clone(via), func(v graph.Vertex) bool { return checkVertices(g, v) != nil })
	tour, err := NewTour(context.Background(), g, [][]graph.Vertex{via}, Options{})
	if err != nil {
		return nil
	}
	return tour.Part()
}
