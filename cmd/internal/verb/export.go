package verb

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Export writes the graph as a picture or as data.
type Export struct {
	Format string `key:"format" help:"the <format> to write (default from the extension of -o, or else dot)"`
	Show   string `key:"show" default:"solution" choices:"puzzle,graph,solution" help:"<what> to show"`
	Look
	Plain    bool `key:"plain" help:"write DOT without positions or scenery, so that Graphviz lays it out; for tiles, write only the rows"`
	AllEdges bool `key:"all_edges" help:"platformer rules: draw every edge, not only those of the route"`
	Play     bool `key:"play" not:"all,via" help:"draw Mario's path as play finds it, instead of the graph"`
	Searching
	AllPlaces
	Through
}

func (*Export) About() About { return About{Name: "export"} }

// Adapt implements [Adapter].
func (v *Export) Adapt(options option.List, k kind.Kind) option.List {
	if kind.Is[kind.Leveled](k) {
		options.For(&v.Format).Choices = slices.Concat(ExportFormats, []string{Tiles})
		return options
	}
	options.For(&v.Format).Choices = ExportFormats
	return options.Without(&v.AllEdges, &v.Play, &v.Effort)
}

// OutputFormat implements [Formatter].
func (v *Export) OutputFormat() string { return cmp.Or(v.Format, dotFormat) }

// Use implements [Reader].
func (v *Export) Use(use *kind.Use) {
	switch {
	case v.Play:
		use.Job = kind.Play
	case slices.Contains(DataFormats, v.OutputFormat()) || v.Via != nil:
	case v.Show == "solution":
		use.Costs = kind.CostsDrawnWithRoute
	default:
		use.Costs = kind.CostsDrawn
	}
}

// Prepare implements [Preparer].
func (v *Export) Prepare(_ kind.Kind, notes *message.List) (Answerer, error) {
	if err := cmp.Or(v.checkEffort(v.Play), v.checkPlay()); err != nil {
		return nil, err
	}
	if v.Format == Tiles {
		return v.prepareTiles()
	}
	if v.Via != nil && v.Show == "puzzle" {
		notes.Addf("--via has no effect with --show puzzle, which shows no routes")
	}
	_, err := v.options(v.OutputFormat(), v.Plain)
	return v, err
}

// Answer returns a [*Figure].
func (v *Export) Answer(ctx context.Context, t *Task) (Result, error) {
	options, _ := v.options(v.OutputFormat(), v.Plain) // Prepare has checked them.
	options.PuzzleOnly = v.Show == "puzzle"
	options.AllEdges = v.AllEdges
	f := t.newFigure(v.OutputFormat(), options)
	f.hasTitle = v.Title != nil
	if err := v.fill(ctx, t, f); err != nil {
		return nil, err
	}
	if omitted := export.Omitted(export.Format(f.format), f.Graph, f.Options); omitted != "" {
		t.Notes.Add(message.New("there is no room for %s at this width", omitted).Advise("give a larger --width, or a smaller --wrap"))
	}
	return f, nil
}

// fill gives the figure its graph, and as much of the answer as is to be shown.
func (v *Export) fill(ctx context.Context, t *Task, f *Figure) (err error) {
	if v.Play {
		return v.fillWithPlay(ctx, t, f)
	}
	f.Graph, err = v.build(ctx, t)
	if err != nil || f.Options.PuzzleOnly {
		return err
	}
	if v.Via != nil {
		if err := v.cutToVia(ctx, t, f); err != nil || f.no {
			return err
		}
	}
	if v.Show != "solution" || !f.Graph.HasStart() || !f.Graph.HasGoal() {
		return nil
	}
	f.Options.Route, err = v.cheapest(ctx, t, f.Graph)
	f.Options.DeadEnds = analyze.Traps(f.Graph)
	f.no = f.Options.Route == nil
	return err
}

// cutToVia cuts the graph down to the routes through Via, and says so in the title.
func (v *Export) cutToVia(ctx context.Context, t *Task, f *Figure) error {
	if f.Graph.HasStart() && !f.Graph.HasGoal() {
		return analyze.ErrNoGoal
	}
	part, passable, err := v.part(ctx, t, f.Graph)
	if err != nil {
		return err
	}
	title := fmt.Sprintf("The routes through %.100s: %s", *v.Via, words.Size(part))
	if !passable {
		title = fmt.Sprintf("No route through %.100s", *v.Via)
		t.Notes.Addf("no route passes %s, so only the start is left", *v.Via)
	}
	f.Graph = part
	f.Options.Title = cmp.Or(f.Options.Title, title)
	f.no = !passable
	return nil
}
