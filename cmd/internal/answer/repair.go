package answer

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/repair"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
)

var repairVerb = &Verb{
	Name:       "repair",
	ReadsInput: true,
	keys:       []string{"format"},
	needs:      func(k *Kind) bool { return k.repair != nil },
	prepare:    prepareRepair,
}

// A Repair is edits that give a puzzle a route.
type Repair struct {
	header
	// Plan is nil if none were found. WhyNoPlan then says so.
	Plan      *repair.Plan
	WhyNoPlan string

	// file is the repaired puzzle in the format asked for, and nil if none was.
	file Result
	// text is set if that format is tiles. Without a plan it is the level as it was.
	text *LevelText
}

func prepareRepair(q *Question) (solver, error) {
	if err := chooseIfGiven("--format", &q.request.Format, RepairFormats); err != nil {
		return nil, err
	}
	q.format = cmp.Or(q.request.Format, JSONLines)
	return func(ctx context.Context, t *task) (Result, error) {
		g, err := t.buildWithGoal(ctx) // Building checks the start and the goals.
		if err != nil {
			return nil, err
		}
		r := &Repair{header: t.header()}
		r.Plan, r.WhyNoPlan, err = t.kind.repair(ctx, t, g)
		if err == nil && q.format == Tiles {
			r.text = t.repairedText(r.Plan)
		}
		switch {
		case err != nil || q.format == JSONLines:
		case r.Plan == nil:
			r.file = failedFile{errors.New(r.WhyNoPlan)}
		case q.format == Tiles:
			r.file = r.text
		default:
			r.file, err = q.drawRepair(ctx, t, r.Plan)
		}
		return r, err
	}, nil
}

func (t *task) repairedText(plan *repair.Plan) *LevelText {
	if plan == nil {
		return t.level().marked(nil, false)
	}
	return t.kind.level(plan.World).marked(nil, false)
}

// A failedFile is one that there is nothing to write in.
type failedFile struct{ err error }

func (failedFile) IsNo() bool              { return true }
func (f failedFile) Write(io.Writer) error { return f.err }

// drawRepair shows the repaired level with its route, and marks the edits.
func (q *Question) drawRepair(ctx context.Context, t *task, plan *repair.Plan) (f *Figure, err error) {
	f = q.newFigure(t, export.Options{Title: plan.Summary()})
	for _, edit := range plan.Edits {
		f.Options.Edits = append(f.Options.Edits, graph.Cell{X: edit.Field.X - 1, Y: edit.Field.Y - 1})
	}
	f.Graph, err = plan.World.Build(ctx, t.buildOptions())
	if err == nil {
		f.Options.Route, err = analyze.Cheapest(ctx, f.Graph, t.searchOptions())
	}
	return f, err
}

// IsNo implements [Result].
func (r *Repair) IsNo() bool { return r.Plan == nil }

// Write implements [Result].
func (r *Repair) Write(w io.Writer) error {
	if r.file != nil {
		return r.file.Write(w)
	}
	return r.WriteReport(w)
}

type editFields struct {
	Field string `json:"field"`
	Set   string `json:"set"`
}

// WriteReport writes the JSON, whatever the format.
func (r *Repair) WriteReport(w io.Writer) error {
	fields := struct {
		header
		Edits  []editFields `json:"edits"`
		World  []string     `json:"world"`
		Fewest bool         `json:"fewest"`
	}{header: r.header}
	if r.Plan == nil {
		return writeJSONLine(w, fields)
	}
	fields.World, fields.Fewest = r.Plan.Rows, r.Plan.IsFewest
	fields.Edits = make([]editFields, len(r.Plan.Edits))
	for i, edit := range r.Plan.Edits {
		fields.Edits[i] = editFields{edit.Field.String(), "empty"}
		if edit.Brick {
			fields.Edits[i].Set = "brick"
		}
	}
	return writeJSONLine(w, fields)
}
