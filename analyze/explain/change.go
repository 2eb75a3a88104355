package explain

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/graph"
)

// NoRouteAfter is like [NoRoute], for a puzzle from which places or moves have been removed.
// If there was a route before, it names the lost edges that would lead on to a goal.
func NoRouteAfter(c *whatif.Comparison) Impasse {
	if !analyze.HasRoute(c.Before) || analyze.HasRoute(c.After) {
		return NoRoute(nil, c.After)
	}
	g := c.Graph
	isDeadEnd := make([]bool, g.Order())
	for _, v := range analyze.Traps(g) {
		isDeadEnd[v] = true
	}
	var needed []graph.Edge
	var tails []graph.Vertex
	for e := range g.Edges() {
		if !c.LostVertex(e.From) && c.LostVertex(e.To) && !isDeadEnd[e.To] {
			needed = append(needed, e)
			tails = append(tails, e.From)
		}
	}
	whyLost := func(e graph.Edge) string {
		move := fmt.Sprintf("from %s: %s to %s", g.Name(e.From), g.MoveName(e.Move), g.Name(e.To))
		if c.AvoidedVertex(e.To) {
			return move + " ends on a place that is avoided"
		}
		return move + " is not allowed"
	}
	return Impasse{"every route needs a move that the change has removed", slices.Compact(tails), firstReasons(needed, whyLost)}
}
