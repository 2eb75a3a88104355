package whatif

import "github.com/jumpgraph/jumpgraph/graph"

// These give the graph of a comparison its names and its scene.

// source returns the graph that knows a vertex, and its number there.
// That is Before if it can be, because only Before has room for all the vertices that share a cell.
func (c *Comparison) source(v graph.Vertex) (*graph.Graph, graph.Vertex) {
	if old := c.inBefore[v]; old != graph.NoVertex {
		return c.Before, old
	}
	return c.After, v
}

// fromSource turns a method of a graph into a function for the vertices of the comparison.
func fromSource[T any](c *Comparison, method func(*graph.Graph, graph.Vertex) T) func(graph.Vertex) T {
	return func(v graph.Vertex) T { return method(c.source(v)) }
}

func (c *Comparison) builder() *graph.Builder {
	after := c.After
	b := &graph.Builder{
		Moves:          after.Moves(),
		StartCost:      c.inUnitsOfBefore(after.StartCost()),
		HasGoal:        after.HasGoal(),
		Decimals:       c.Before.Decimals(),
		AllowUnreached: true,
		NoStart:        !after.HasStart(),
		Title:          after.Title(),
		Name:           fromSource(c, (*graph.Graph).Name),
		Label:          fromSource(c, (*graph.Graph).Label),
		Alias:          fromSource(c, (*graph.Graph).Alias),
		Scene:          c.scene(),
	}
	b.Position = func(v graph.Vertex) (graph.Point, bool) {
		g, there := c.source(v)
		return g.Position(there)
	}
	b.AllMoves = func(v graph.Vertex) (moves []graph.Edge) {
		if c.LostVertex(v) {
			return nil
		}
		for _, e := range after.OtherMoves(v) {
			e.Cost = c.inUnitsOfBefore(e.Cost)
			moves = append(moves, e)
		}
		return moves
	}
	b.EdgeLabel = func(e graph.Edge) string {
		if c.LostEdge(e) {
			return c.Before.EdgeLabel(c.edgeInBefore(e))
		}
		return after.EdgeLabel(e)
	}
	return b
}

// scene is that of Before, with the tiles of After.
func (c *Comparison) scene() *graph.Scene {
	before, after := c.Before.Scene(), c.After.Scene()
	if before == nil {
		return nil
	}
	scene := *before
	if c.Change.EditsFields() {
		scene.Tile, scene.Look = after.Tile, after.Look
	}
	scene.Place = fromSource(c, func(g *graph.Graph, v graph.Vertex) graph.Cell { return g.Scene().Place(v) })
	if before.Slot != nil {
		scene.Slot = func(v graph.Vertex) int { return before.Slot(c.inBefore[v]) }
	}
	if before.Curve == nil {
		return &scene
	}
	scene.Curve = func(e graph.Edge) []graph.Point {
		if c.LostEdge(e) || !c.Change.EditsFields() && c.edgeInBefore(e).Move == e.Move {
			return before.Curve(c.edgeInBefore(e))
		}
		if after == nil || after.Curve == nil {
			return nil
		}
		return after.Curve(e)
	}
	return &scene
}
