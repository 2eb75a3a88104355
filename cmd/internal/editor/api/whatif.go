package api

import (
	"context"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
)

// The page remembers switches, prices, blocks and waypoints even if an edit has taken away what they are about.
// Those are ignored, and count again when that comes back.

// changes are those blocks and waypoints of a draft that the puzzle has a use for.
type changes struct {
	Avoid      []string    `json:"avoid"`
	AvoidEdges [][2]string `json:"avoid_edge"`
	Waypoints  []string    `json:"waypoints"`
	// N and M are those of the graph without the blocks.
	N int `json:"n"`
	M int `json:"m"`

	// unblocked is the task with only the switches and the prices, and before is its graph.
	unblocked *verb.Task
	before    *graph.Graph
}

func (c *changes) hasBlocks() bool { return len(c.Avoid)+len(c.AvoidEdges) > 0 }

func (c *changes) blocks() whatif.Change {
	return whatif.Change{Avoid: c.Avoid, AvoidEdges: c.AvoidEdges}
}

// switchOff leaves the moves that are off out of a task.
func (d *draft) switchOff(ctx context.Context, t *verb.Task) {
	if len(t.Prices)+len(d.Without) == 0 {
		return
	}
	wanted := t.Prices
	t.Prices = option.Prices{}
	g, err := buildShown(ctx, quietCopy(t))
	if err != nil { // The verb will meet it too.
		return
	}
	for _, move := range g.Moves() {
		if price, isPriced := wanted[move]; isPriced {
			t.Prices[move] = price
		}
		if d.isOff(move) {
			t.WhatIf.Without = append(t.WhatIf.Without, move)
		}
	}
}

// block removes the blocked vertices and edges from a task, and sets the draft's changes.
func (d *draft) block(ctx context.Context, t *verb.Task) {
	c := &d.changes
	*c = changes{Avoid: []string{}, AvoidEdges: [][2]string{}, Waypoints: []string{}, unblocked: quietCopy(t)}
	if c.unblocked.ApplyWhatIf() != nil || len(d.Avoid)+len(d.AvoidEdges)+len(d.Waypoints) == 0 {
		return
	}
	g, err := buildShown(ctx, c.unblocked)
	if err != nil {
		return
	}
	c.before, c.N, c.M = g, g.Order(), g.Size()
	for _, place := range d.Avoid {
		vertices := verticesAt(g, place)
		if len(vertices) > 0 && !(g.HasStart() && slices.Contains(vertices, graph.Start)) {
			c.Avoid = append(c.Avoid, place)
		}
	}
	for _, ends := range d.AvoidEdges {
		if len(ends) == 2 && hasEdge(g, ends[0], ends[1]) {
			c.AvoidEdges = append(c.AvoidEdges, [2]string(ends))
			t.WhatIf.AvoidEdges = append(t.WhatIf.AvoidEdges, ends[0]+"\t"+ends[1])
		}
	}
	t.WhatIf.Avoid = c.Avoid
	for _, place := range d.Waypoints {
		if _, err := g.Locate(place); err == nil {
			c.Waypoints = append(c.Waypoints, place)
		}
	}
}

// quietCopy returns a task whose notes do not reach the page.
func quietCopy(t *verb.Task) *verb.Task {
	quiet := *t
	quiet.Notes = nil
	return &quiet
}

// buildShown returns what the start reaches. A graph file may have no start, and is then whole.
func buildShown(ctx context.Context, t *verb.Task) (*graph.Graph, error) {
	options := t.BuildOptions()
	k, isOptional := t.Kind.(kind.StartOptional)
	options.All = isOptional && k.LacksStart(t.Puzzle)
	return t.BuildWith(ctx, options)
}

func verticesAt(g *graph.Graph, place string) []graph.Vertex {
	vertices, err := g.Locate(place)
	if err != nil {
		return nil
	}
	return vertices
}

func hasEdge(g *graph.Graph, from, to string) bool {
	heads := verticesAt(g, to)
	for _, tail := range verticesAt(g, from) {
		for e := range g.Out(tail) {
			if slices.Contains(heads, e.To) {
				return true
			}
		}
	}
	return false
}

// routeThroughWaypoints returns the cheapest, or nil if there is none.
func (c *changes) routeThroughWaypoints(ctx context.Context, t *verb.Task, g *graph.Graph) (*graph.Route, error) {
	return verb.Through{Via: c.Waypoints}.Cheapest(ctx, quietCopy(t), g)
}
