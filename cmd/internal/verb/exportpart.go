package verb

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These cut the graph of a figure down to the part that a question is about, and say so in its title.

func (v *Export) hasEnds() bool { return v.From != nil || v.To != nil }

func (v *Export) checkEnds() error {
	if v.hasEnds() && (v.All || v.Show == "puzzle" || v.Format == Tiles) {
		return errors.New("--from and --to select a part of the graph, so they cannot be used with --all, --show puzzle or the format tiles")
	}
	return nil
}

// fillBetween gives the figure the vertices between From and To. From becomes its start, and To its goal.
func (v *Export) fillBetween(ctx context.Context, t *Task, f *Figure) error {
	s, err := v.buildSpan(ctx, t, false)
	if err != nil {
		return err
	}
	kept, err := s.between(ctx, t.SearchOptions().Engine)
	if err != nil {
		return err
	}
	isKept := memberOf(s.graph, kept)
	f.Graph = s.graph.Subgraph(s.from, func(e graph.Edge) bool { return isKept(e.To) }, s.isTarget())
	from, to := words.Shorten(s.graph.Label(s.from), 60), "a goal"
	if v.To != nil {
		to = words.Shorten(string(*v.To), 60)
		f.Graph = withoutFlags(f.Graph)
	}
	switch {
	case !s.hasTarget:
		f.setFinding(fmt.Sprintf("From %s: %s", from, words.Size(f.Graph)))
	case len(kept) == 0:
		f.setFinding(fmt.Sprintf("%s does not reach %s", from, to))
		f.no = true
	case !v.hasVia():
		f.setFinding(fmt.Sprintf("From %s to %s: %s", from, to, words.Size(f.Graph)))
	}
	return nil
}

// withoutFlags hides the puzzle's own goals, which would otherwise be drawn as not reached.
func withoutFlags(g *graph.Graph) *graph.Graph {
	if g.Scene() == nil || g.Scene().Tile == nil {
		return g
	}
	scene := *g.Scene()
	scene.Tile = func(cell graph.Cell) graph.Tile {
		if tile := g.Scene().Tile(cell); tile != graph.Flag {
			return tile
		}
		return graph.Empty
	}
	return g.WithScene(&scene)
}

// cutToVia keeps the routes through Via.
func (v *Export) cutToVia(ctx context.Context, t *Task, f *Figure) error {
	if f.Graph.HasStart() && !f.Graph.HasGoal() {
		return analyze.ErrNoGoal
	}
	part, passable, err := v.part(ctx, t, f.Graph)
	if err != nil {
		return err
	}
	title := fmt.Sprintf("The routes through %.100s: %s", v.stops(), words.Size(part))
	if !passable {
		title = fmt.Sprintf("No route through %.100s", v.stops())
		t.Notes.Addf("no route passes %s, so only the start is left", v.stops())
	}
	f.Graph = part
	f.Options.Title = cmp.Or(f.Options.Title, title)
	f.no = !passable
	return nil
}
