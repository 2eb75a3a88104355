package answer

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var exportVerb = &Verb{
	Name:       "export",
	ReadsInput: true,
	keys:       []string{"format", "show", "theme", "title", "columns", "plain", "all", "via", "width", "wrap", "hide"},
	prepare:    prepareExport,
}

// The values that [Request.Show] and [Request.Theme] may have.
var (
	Shows  = []string{"puzzle", "graph", "solution"}
	Themes = []string{"color", "print"}
)

// A Figure is a graph with what to show of it, ready to be written in one of [ExportFormats].
type Figure struct {
	Graph   *graph.Graph
	Options export.Options

	name     string // of its puzzle
	hasTitle bool   // of the user's own
	finding  string // that a title of ours must keep, if there is one
	format   string
	frontEnd FrontEnd
	no       bool
}

func prepareExport(q *Question) (solver, error) {
	r := &q.request
	q.format = cmp.Or(r.Format, string(export.DOT))
	err := cmp.Or(
		choose("--format", &q.format, q.kind.ExportFormats()),
		choose("--show", &r.Show, Shows),
		choose("--theme", &r.Theme, Themes),
		r.checkEffort())
	if err == nil && r.Play {
		err = q.checkPlayExport()
	}
	if err != nil {
		return nil, err
	}
	if q.format == Tiles {
		return prepareTiles(q)
	}
	options, err := r.figureOptions(q.format)
	if err != nil {
		return nil, err
	}
	r.onlyDraws = !slices.Contains(DataFormats, q.format)
	if r.Via != nil && options.PuzzleOnly {
		q.Notes = append(q.Notes, FileNote{Text: "--via has no effect with --show puzzle, which shows no routes"})
	}
	return func(ctx context.Context, t *task) (Result, error) {
		f := q.newFigure(t, options)
		if err := f.fill(ctx, t); err != nil {
			return nil, err
		}
		f.nameMovesOff(t)
		if omitted := export.Omitted(export.Format(f.format), f.Graph, f.Options); omitted != "" {
			t.note("there is no room for %s at this width; give a larger --width, or a smaller --wrap", omitted)
		}
		return f, nil
	}, nil
}

// newFigure returns one that has no graph yet.
func (q *Question) newFigure(t *task, options export.Options) *Figure {
	f := &Figure{Options: options, name: t.origin.Name(), hasTitle: t.Title != nil, format: q.format, frontEnd: q.frontEnd}
	f.Options.Title = strings.ReplaceAll(options.Title, "{name}", f.name)
	return f
}

// fill gives the figure its graph, and as much of the answer as is to be shown.
func (f *Figure) fill(ctx context.Context, t *task) (err error) {
	if t.Play {
		return f.fillWithPlay(ctx, t)
	}
	f.Graph, err = t.buildAllIfAsked(ctx)
	if err != nil || f.Options.PuzzleOnly {
		return err
	}
	if t.Via != nil {
		if err := f.keepToVia(ctx, t); err != nil || f.no {
			return err
		}
	}
	if t.Show != "solution" || !f.Graph.HasStart() || !f.Graph.HasGoal() {
		return nil
	}
	f.Options.Route, err = t.cheapest(ctx, f.Graph)
	f.Options.DeadEnds = analyze.Traps(f.Graph)
	f.no = f.Options.Route == nil
	return err
}

// keepToVia cuts the graph down to the routes through Via, and says so in the title.
func (f *Figure) keepToVia(ctx context.Context, t *task) error {
	if f.Graph.HasStart() && !f.Graph.HasGoal() {
		return analyze.ErrNoGoal
	}
	part, passable, err := t.partThroughVia(ctx, f.Graph)
	if err != nil {
		return err
	}
	title := fmt.Sprintf("The routes through %.100s: %s", *t.Via, words.Size(part))
	if !passable {
		title = fmt.Sprintf("No route through %.100s", *t.Via)
		t.note("no route passes %s, so only the start is left", *t.Via)
	}
	f.Graph = part
	f.Options.Title = cmp.Or(f.Options.Title, title)
	f.no = !passable
	return nil
}

// IsNo implements [Result]. A figure that shows no solution is never a "no".
func (f *Figure) IsNo() bool { return f.no }

// AddTo makes the figure a page of a book. Unless it was given a title, its puzzle's name tells it from the others.
func (f *Figure) AddTo(book Book) error {
	options := f.Options
	if !f.hasTitle {
		options.Title = fmt.Sprintf("%.100s", f.name)
	}
	if !f.hasTitle && f.finding != "" {
		options.Title += ". " + f.finding
	}
	return book.Add(f.Graph, options)
}

// Write implements [Result].
func (f *Figure) Write(w io.Writer) error {
	if IsPicture(f.format) {
		return f.frontEnd.DrawFigure(w, f.format, f.Graph, f.Options)
	}
	return export.Write(w, export.Format(f.format), f.Graph, f.Options)
}
