package verb

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Export writes the graph as a picture or as data.
type Export struct {
	Format string `key:"format" help:"the <format> to write (default from the extension of -o, or else dot)"`
	Show   string `key:"show" default:"solution" choices:"puzzle,graph,solution" help:"<what> to show"`
	Shading
	Look
	Plain    bool `key:"plain" help:"write DOT without positions or scenery, so that Graphviz lays it out; for tiles, write only the rows"`
	AllEdges bool `key:"all_edges" help:"platformer rules: draw every edge, not only those of the route"`
	Play     bool `key:"play" not:"all,via,from,to" help:"draw Mario's path as play finds it, instead of the graph"`
	Searching
	AllPlaces
	Ends
	Through
}

func (*Export) About() About { return About{Name: "export"} }

// Adapt implements [Adapter].
func (v *Export) Adapt(options option.List, k kind.Kind) option.List {
	options.For(&v.From).Help = "draw only what this <place> reaches on its way to the goal, or to --to"
	options.For(&v.To).Help = "draw only what lies on the way to this <place>"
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
	use.HasOwnStart = v.From != nil
	switch {
	case v.Play:
		use.Job = kind.Play
	case slices.Contains(DataFormats, v.OutputFormat()) || v.hasVia() || v.To != nil || v.Shade != "":
	case v.Show == "solution":
		use.Costs = kind.CostsDrawnWithRoute
	default:
		use.Costs = kind.CostsDrawn
	}
}

// Prepare implements [Preparer].
func (v *Export) Prepare(_ kind.Kind, notes *message.List) (Answerer, error) {
	if err := cmp.Or(v.checkEffort(v.Play), v.checkPlay(), v.checkShading(), v.checkEnds()); err != nil {
		return nil, err
	}
	if v.Format == Tiles {
		return v.prepareTiles()
	}
	if v.hasVia() && v.Show == "puzzle" {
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
	if err := v.fillGraph(ctx, t, f); err != nil || f.no || f.Options.PuzzleOnly {
		return err
	}
	if v.showsSolution(f.Graph) {
		f.Options.Route, err = v.Cheapest(ctx, t, f.Graph)
		f.Options.DeadEnds = analyze.Traps(f.Graph)
		f.Options.HasWaypoints = v.hasVia()
		f.no = f.Options.Route == nil
	}
	_, hasNegativeCycle := errors.AsType[*analyze.CycleError](err)
	switch {
	case hasNegativeCycle && !canShowRoute(f.format):
		f.no = false
	case hasNegativeCycle:
		return message.From(err).Advise("to export the graph without a route, give --show graph")
	case err != nil:
		return err
	case v.Compare:
		return v.compare(ctx, t, f)
	}
	return v.Color(ctx, t, f)
}

func (v *Export) fillGraph(ctx context.Context, t *Task, f *Figure) (err error) {
	if v.hasEnds() {
		err = v.fillBetween(ctx, t, f)
	} else {
		f.Graph, err = v.build(ctx, t)
	}
	if err != nil || f.no || f.Options.PuzzleOnly || !v.hasVia() {
		return err
	}
	return v.cutToVia(ctx, t, f)
}

func (v *Export) showsSolution(g *graph.Graph) bool {
	return v.Show == "solution" && g.HasStart() && g.HasGoal()
}
