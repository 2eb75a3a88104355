package verb

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/repair"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Repair finds a few bricks to add or remove, so that a level has a route.
type Repair struct {
	Format string `key:"format" choices:"tiles,svg,png,pdf" help:"the <format> to write (default from the extension of -o)"`
}

func (*Repair) About() About {
	return About{Name: "repair", Needs: kind.Is[kind.Leveled], NeedsEveryMove: true}
}

// OutputFormat implements [Formatter].
func (v *Repair) OutputFormat() string { return cmp.Or(v.Format, JSONLines) }

// Repaired has the edits that give a level a route.
type Repaired struct {
	Header
	// Plan is nil if none were found.
	Plan *repair.Plan
	// WhyNoPlan is the sentence for that case.
	WhyNoPlan string

	// text is the level as tiles, if those were asked for. Without a plan it is unchanged.
	text *LevelText
	// figure is set if a picture was asked for.
	figure *Figure
	// isFile reports that either was.
	isFile bool
}

// Answer returns a [*Repaired].
func (v *Repair) Answer(ctx context.Context, t *Task) (Result, error) {
	g, err := t.buildWithGoal(ctx) // Building checks the start and the goals.
	if err != nil {
		return nil, err
	}
	level := t.Level()
	readsBack := level.ReadsBack(ctx, &t.Notes)
	plan, err := repair.Find(ctx, level.World, repair.Options{Build: t.BuildOptions(), Accept: readsBack})
	if err != nil {
		return nil, err
	}
	r := &Repaired{Header: t.header(), Plan: plan, WhyNoPlan: whyNoPlan(level), isFile: v.Format != ""}
	world := level.World
	if plan != nil {
		world = plan.World
	}
	if level.Rules == mario.Classic && g.IsGoal(graph.Start) {
		t.Notes.Addf("a world cannot mark one field as both start and goal, so solve will need --goal %v", level.Start)
	}
	if level.Rules == mario.Classic && plan != nil && !readsBack(world) {
		t.Notes.Add(level.FormatNote())
	}
	if v.Format == Tiles {
		r.text = &LevelText{text: world.Text(nil)}
	} else if r.isFile && plan != nil {
		r.figure, err = v.draw(ctx, t, plan)
	}
	return r, err
}

func whyNoPlan(level *kind.Level) string {
	if level.Rules != mario.Classic {
		return "No edits were found that give a route and keep the start where it is"
	}
	why := "No edits can help: a goal must lie right of the start, above row 1, and at most two rows higher for each column"
	if level.Padding() > 0 {
		why += ", and the padding cannot be changed"
	}
	return why
}

// draw shows the repaired level with its route, and marks the edits.
func (v *Repair) draw(ctx context.Context, t *Task, plan *repair.Plan) (f *Figure, err error) {
	f = t.newFigure(v.Format, export.Options{Title: plan.Summary()})
	for _, edit := range plan.Edits {
		f.Options.Edits = append(f.Options.Edits, graph.Cell{X: edit.Field.X - 1, Y: edit.Field.Y - 1})
	}
	f.Graph, err = plan.World.Build(ctx, t.BuildOptions())
	if err == nil {
		f.Options.Route, err = analyze.Cheapest(ctx, f.Graph, t.SearchOptions())
	}
	return f, err
}

func (r *Repaired) IsNo() bool { return r.Plan == nil }

func (r *Repaired) Write(w io.Writer) error {
	switch {
	case !r.isFile:
		return r.WriteReport(w)
	case r.Plan == nil:
		return errors.New(r.WhyNoPlan)
	case r.text != nil:
		return r.text.Write(w)
	}
	return r.figure.Write(w)
}

type editFields struct {
	Field string `json:"field"`
	Set   string `json:"set"`
}

// WriteReport writes the JSON, whatever the format.
func (r *Repaired) WriteReport(w io.Writer) error {
	fields := struct {
		Header
		Edits  []editFields `json:"edits"`
		World  []string     `json:"world"`
		Fewest bool         `json:"fewest"`
	}{Header: r.Header}
	if r.Plan == nil {
		return WriteJSONLine(w, fields)
	}
	fields.World, fields.Fewest = r.Plan.Rows, r.Plan.IsFewest
	fields.Edits = make([]editFields, len(r.Plan.Edits))
	for i, edit := range r.Plan.Edits {
		fields.Edits[i] = editFields{edit.Field.String(), "empty"}
		if edit.Brick {
			fields.Edits[i].Set = "brick"
		}
	}
	return WriteJSONLine(w, fields)
}
