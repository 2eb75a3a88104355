package shade

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/style"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Comparison is for an export of c.Graph. It draws what is lost pale, and marks what the change itself has removed or added.
// In a game level, where most edges are left out, it shows the lost edges of oldRoute. That is a route of c.Before, or nil.
// What is not lost keeps the styles that the options have for c.After.
func Comparison(options *export.Options, c *whatif.Comparison, oldRoute *graph.Route) {
	g := c.Graph
	wasTaken := map[[2]string]bool{}
	isCrowded := g.Scene() != nil && g.Scene().Crowded
	for i := 1; isCrowded && oldRoute != nil && i < len(oldRoute.Vertices); i++ {
		wasTaken[[2]string{c.Before.Name(oldRoute.Vertices[i-1]), c.Before.Name(oldRoute.Vertices[i])}] = true
	}
	vertexStyle, edgeStyle := options.VertexStyle, options.EdgeStyle
	options.VertexStyle = func(v graph.Vertex) style.Style {
		if vertexStyle != nil && !c.LostVertex(v) {
			return vertexStyle(v)
		}
		return style.Style{Lost: c.LostVertex(v), Crossed: c.AvoidedVertex(v)}
	}
	options.EdgeStyle = func(e graph.Edge) style.Style {
		switch {
		case c.LostEdge(e):
		case edgeStyle != nil:
			kept, _ := c.After.Edge(e.From, e.To)
			return edgeStyle(kept)
		default:
			return style.Style{}
		}
		return style.Style{Lost: true, Crossed: c.AvoidedEdge(e), Bold: isCrowded && wasTaken[[2]string{g.Name(e.From), g.Name(e.To)}]}
	}
	for _, f := range slices.Concat(c.Change.Bricks, c.Change.Empties) {
		cell := graph.Cell{X: f.X - 1, Y: f.Y - 1}
		if c.Before.Scene().Tile(cell) != c.After.Scene().Tile(cell) {
			options.Edits = append(options.Edits, cell)
		}
	}

	vertices, edges := slices.Collect(g.Vertices()), slices.Collect(g.Edges())
	isOnlyLost := func(v graph.Vertex) bool { return c.LostVertex(v) && !c.AvoidedVertex(v) }
	addKeyIf(slices.ContainsFunc(vertices, c.AvoidedVertex), options, style.Key{Text: "avoided", Style: style.Style{Lost: true, Crossed: true}})
	addKeyIf(slices.ContainsFunc(edges, c.AvoidedEdge), options, style.Key{Text: "avoided edge", Sample: style.Edge, Style: style.Style{Lost: true, Crossed: true}})
	addKeyIf(slices.ContainsFunc(vertices, isOnlyLost), options, style.Key{Text: "lost vertex", Style: style.Style{Lost: true}})
	addKeyIf(slices.ContainsFunc(edges, c.LostEdge), options, style.Key{Text: "lost edge", Sample: style.Edge, Style: style.Style{Lost: true}})
}
