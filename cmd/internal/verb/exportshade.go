package verb

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/export/shade"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Shading has the options of [Export] that draw an answer on the graph.
type Shading struct {
	Shade   string `key:"shade" choices:"from-start,to-goal,components,critical" not:"compare,play" help:"color the graph by this <answer>"`
	Compare bool   `key:"compare" not:"play,via,from,to" help:"also draw what a what-if flag has taken away"`
}

func (v *Export) checkShading() error {
	switch format := v.OutputFormat(); {
	case v.Shade == "" && !v.Compare:
	case IsData(format) || format == Tiles:
		return fmt.Errorf("--shade and --compare are for figures, but %s contains only data", format)
	case v.Show == "puzzle":
		return errors.New("--shade and --compare cannot be used with --show puzzle, which shows no graph")
	case v.Shade == "critical" && (v.hasVia() || v.hasEnds()):
		return errors.New("--shade critical cannot be used with --via, --from or --to; to move the ends, give --start and --goal")
	}
	return nil
}

// Color shades a figure that has its graph.
func (s Shading) Color(ctx context.Context, t *Task, f *Figure) error {
	g := f.Graph
	needsGoal := s.Shade == "to-goal" || s.Shade == "critical"
	needsStart := s.Shade == "from-start" || s.Shade == "critical"
	switch {
	case needsGoal && !g.HasGoal():
		return analyze.ErrNoGoal
	case needsStart && !g.HasStart():
		return graph.ErrNoStart
	case s.Shade == "from-start":
		distances, err := analyze.DistancesFrom(ctx, g, graph.Start, t.SearchOptions())
		shade.Distances(&f.Options, g, distances, "cost from the start")
		return err
	case s.Shade == "to-goal":
		distances, err := analyze.DistancesTo(ctx, g, analyze.Goals(g), t.SearchOptions())
		shade.Distances(&f.Options, g, distances, "cost to a goal")
		return err
	case s.Shade == "components":
		shadeComponents(t, f)
	case s.Shade == "critical":
		return shadeCritical(ctx, t, f)
	}
	return nil
}

func shadeComponents(t *Task, f *Figure) {
	components := analyze.Components(f.Graph)
	if len(components) == f.Graph.Order() {
		t.Notes.Addf("the graph has no cycle, so each vertex is a component of its own, and nothing is colored")
	}
	shade.Components(&f.Options, f.Graph, components)
}

func shadeCritical(ctx context.Context, t *Task, f *Figure) error {
	route, err := Through{}.Cheapest(ctx, t, f.Graph)
	if err != nil {
		return err
	}
	critical, err := t.findCritical(ctx, f.Graph, route)
	if err != nil {
		return err
	}
	var cells []graph.Cell
	for _, field := range critical.Decisive {
		cells = append(cells, graph.Cell{X: field.X - 1, Y: field.Y - 1})
	}
	shade.Critical(&f.Options, f.Graph, critical.MustUse, critical.Cut, cells)
	return nil
}

// compare adds to the figure of a changed puzzle what the change has taken away.
func (v *Export) compare(ctx context.Context, t *Task, f *Figure) error {
	if t.changed == nil {
		return errors.New("--compare needs a change to compare with, such as --avoid or --without")
	}
	unchanged := &Task{Setting: t.Setting, Puzzle: t.changed.Original, Prices: t.Prices}
	before, err := v.build(ctx, unchanged)
	if err != nil {
		return err
	}
	c, err := whatif.Compare(before, f.Graph, t.changed.Change)
	if err != nil {
		return err
	}
	f.ShowLosses(ctx, t, c, v.showsSolution(f.Graph))
	return nil
}

// ShowLosses turns a figure of c.After into one of the comparison.
func (f *Figure) ShowLosses(ctx context.Context, t *Task, c *whatif.Comparison, showsSolution bool) {
	before := c.Before
	var oldRoute *graph.Route
	title := fmt.Sprintf("%s: n = %d (was %d), m = %d (was %d)", describeChange(c.Change), c.After.Order(), before.Order(), c.After.Size(), before.Size())
	if showsSolution {
		oldRoute, _ = analyze.Cheapest(ctx, before, t.SearchOptions()) // The figure can do without it.
		title += ", " + describeRoute(f.Graph, f.Options.Route)
	}
	f.setFinding(title)
	f.Graph, f.Options.Route = c.Graph, c.Route(f.Options.Route)
	shade.Comparison(&f.Options, c, oldRoute)
}

func describeRoute(g *graph.Graph, route *graph.Route) string {
	if route == nil {
		return "no route"
	}
	return "route of cost " + words.Shorten(g.FormatCost(route.Cost), 20)
}

// describeChange is short enough to leave room in a title.
func describeChange(c whatif.Change) string {
	var parts []string
	for _, place := range slices.Concat(c.Avoid, c.Without) {
		parts = append(parts, "without "+place)
	}
	for _, ends := range c.AvoidEdges {
		parts = append(parts, "without the edge "+ends[0]+" → "+ends[1])
	}
	for _, field := range c.Bricks {
		parts = append(parts, "with a brick on "+field.String())
	}
	for _, field := range c.Empties {
		parts = append(parts, "with "+field.String()+" empty")
	}
	const longest = 50
	text := strings.Join(parts, " and ")
	if len(parts) > 1 && len(text) > longest {
		return "With " + words.Count(len(parts), "change")
	}
	return "W" + words.Shorten(text[1:], longest)
}
