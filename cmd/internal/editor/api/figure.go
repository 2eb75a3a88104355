package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/style"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These put the shading, the waypoints and the losses into a figure, for the stage and for an export alike.

// shade returns an error if there is nothing to shade. The figure is then as it was.
func (d *draft) shade(ctx context.Context, t *verb.Task, f *verb.Figure) error {
	plain := f.Options
	err := verb.Shading{Shade: d.Shade}.Color(ctx, quietCopy(t), f)
	switch {
	case err != nil:
		f.Options = plain
	case len(f.Options.Keys) > 0:
	case d.Shade == "components":
		return errors.New("the graph has no cycle, so each vertex is a component of its own")
	case d.Shade == "critical":
		return errors.New("no edge and no single field decides the verdict")
	case d.Shade == "to-goal":
		return errors.New("no vertex reaches a goal")
	}
	return err
}

// markWaypoints gives them a bold outline.
func (c *changes) markWaypoints(f *verb.Figure) {
	var stops []graph.Vertex
	for _, place := range c.Waypoints {
		stops = append(stops, verticesAt(f.Graph, place)...)
	}
	if stops == nil {
		return
	}
	shaded := f.Options.VertexStyle
	f.Options.VertexStyle = func(v graph.Vertex) (s style.Style) {
		if shaded != nil {
			s = shaded(v)
		}
		s.Bold = s.Bold || slices.Contains(stops, v)
		return s
	}
	f.Options.Keys = append(f.Options.Keys, style.Key{Text: "waypoint", Style: style.Style{Bold: true}})
}

// showLosses adds what the blocks have taken away.
func (c *changes) showLosses(ctx context.Context, t *verb.Task, f *verb.Figure) error {
	if !c.hasBlocks() {
		return nil
	}
	comparison, err := whatif.Compare(c.before, f.Graph, c.blocks())
	if err != nil {
		return err
	}
	f.ShowLosses(ctx, t, comparison, showsSolution(f))
	for i, key := range f.Options.Keys {
		f.Options.Keys[i].Text = strings.Replace(key.Text, "avoided", "blocked", 1) // as the tool is called
	}
	if c.before.Scene() == nil { // The vertices' numbers decide such a layout, and it should not change with each block.
		drawOn(f, c.before)
	}
	return nil
}

func showsSolution(f *verb.Figure) bool { return f.Options.Route != nil || len(f.Options.DeadEnds) > 0 }

// showUnreached adds the other nodes of a graph file, so that they can be chosen as the start or a goal.
func (c *changes) showUnreached(ctx context.Context, f *verb.Figure) error {
	if !kind.Is[kind.StartOptional](c.unblocked.Kind) || !f.Graph.HasStart() {
		return nil
	}
	options := c.unblocked.BuildOptions()
	options.All = true
	whole, err := c.unblocked.BuildWith(ctx, options)
	if err == nil && whole.Order() > f.Graph.Order() {
		drawOn(f, whole)
	}
	return err
}

// drawOn gives a figure a graph that has all the vertices and edges of its own, under the same names.
func drawOn(f *verb.Figure, larger *graph.Graph) {
	own, old := f.Graph, f.Options
	inOwn := map[string]graph.Vertex{}
	for v := range own.Vertices() {
		inOwn[own.Name(v)] = v
	}
	toOwn := slices.Repeat([]graph.Vertex{graph.NoVertex}, larger.Order())
	toLarger := make([]graph.Vertex, own.Order())
	for v := range larger.Vertices() {
		if there, isShared := inOwn[larger.Name(v)]; isShared {
			toOwn[v], toLarger[there] = there, v
		}
	}
	inLarger := func(vertices []graph.Vertex) (mapped []graph.Vertex) {
		for _, v := range vertices {
			mapped = append(mapped, toLarger[v])
		}
		return mapped
	}

	f.Graph = larger
	f.Options.DeadEnds = inLarger(old.DeadEnds)
	if old.Route != nil {
		f.Options.Route = &graph.Route{Vertices: inLarger(old.Route.Vertices), Moves: old.Route.Moves, Cost: old.Route.Cost}
	}
	f.Options.VertexStyle = func(v graph.Vertex) style.Style {
		if old.VertexStyle == nil || toOwn[v] == graph.NoVertex {
			return style.Style{}
		}
		return old.VertexStyle(toOwn[v])
	}
	f.Options.EdgeStyle = func(e graph.Edge) style.Style {
		if old.EdgeStyle == nil || toOwn[e.From] == graph.NoVertex {
			return style.Style{}
		}
		e, _ = own.Edge(toOwn[e.From], toOwn[e.To])
		return old.EdgeStyle(e)
	}
}

// completeExport makes a figure that is to be written show what the stage does. Data have no room for more than the route.
func (d *draft) completeExport(ctx context.Context, t *verb.Task, f *verb.Figure, format string) (err error) {
	c := &d.changes
	subject, off := fmt.Sprintf("%.80s", f.Graph.Title()), d.movesOff(f.Graph)
	var remarks []string
	if off != "" {
		remarks = append(remarks, "without "+off)
	}
	if f.Options.Route != nil && len(c.Waypoints) > 0 {
		remarks = append(remarks, "through "+strings.Join(c.Waypoints, ", then "))
		f.Options.Route, err = c.routeThroughWaypoints(ctx, t, f.Graph)
		f.Options.HasWaypoints = true
	}
	if err == nil && showsStyles(f.Options, format) {
		d.shade(ctx, t, f) // If that fails, the stage has no shading either, and says why.
		c.markWaypoints(f)
		err = c.showLosses(ctx, t, f)
	} else if c.hasBlocks() {
		remarks = append(remarks, "with "+words.Count(len(c.Avoid)+len(c.AvoidEdges), "block"))
	}
	// A figure must not pass for the whole puzzle.
	if remarks != nil {
		const longest = 199
		f.Options.Title = words.Shorten(cmp.Or(f.Options.Title, subject)+", "+strings.Join(remarks, ", "), longest)
	}
	return err
}

func showsStyles(options export.Options, format string) bool {
	return !verb.IsData(format) && !options.PuzzleOnly && options.Trace == nil && options.Trail == nil
}
