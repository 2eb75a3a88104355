package verb

import (
	"context"
	"errors"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/analyze/survey"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Survey measures levels, so that their generators can be compared.
type Survey struct {
	Play bool `key:"play" help:"also run play on each level, which checks its terrain without the enemies"`
	Searching
}

func (*Survey) About() About {
	return About{Name: "survey", Job: kind.Survey, Needs: kind.Is[kind.Leveled]}
}

// Prepare implements [Preparer].
func (v *Survey) Prepare(kind.Kind, *message.List) (Answerer, error) { return v, v.checkEffort(v.Play) }

// Answer returns a [*Surveyed].
func (v *Survey) Answer(ctx context.Context, t *Task) (Result, error) {
	g, err := t.buildWithGoal(ctx)
	if errors.Is(err, graph.ErrNoStart) {
		t.Notes.Addf("%v, so it cannot be finished", err)
	} else if err != nil {
		return nil, err
	}
	row, err := measureLevel(ctx, t, g)
	if err != nil {
		return nil, err
	}
	if v.Play {
		if err := t.WhatIf.NotWithoutGraph("--play"); err != nil {
			return nil, err
		}
		p, err := v.Search(ctx, t)
		if err != nil {
			return nil, err
		}
		row.Play = &survey.Play{Verdict: string(p.Verdict), Frames: p.Frames(), EnemiesIgnored: p.Motion.EnemiesIgnored(), UnlessWallClip: p.UnlessWallClip}
	}
	return &Surveyed{t.header(), t.Origin.File, row}, nil
}

func measureLevel(ctx context.Context, t *Task, g *graph.Graph) (survey.Row, error) {
	if t.changed != nil {
		return survey.MeasureChanged(ctx, t.changed, g, t.BuildOptions())
	}
	return survey.Measure(ctx, t.Level().World, g, t.BuildOptions())
}

// Surveyed has the measures of one level.
type Surveyed struct {
	Header
	// Group is the level's file. A front end that knows of folders may replace it.
	Group string `json:"group"`
	survey.Row
}

// IsNo implements [Result]. The verdict of a play outranks that of the rules.
func (s *Surveyed) IsNo() bool {
	if s.Play != nil {
		return s.Verdict != string(play.Finished)
	}
	return !s.Reachable
}

func (s *Surveyed) Write(w io.Writer) error { return WriteJSONLine(w, s) }
