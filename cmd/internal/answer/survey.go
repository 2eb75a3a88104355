package answer

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze/survey"
)

var surveyVerb = &Verb{
	Name:       "survey",
	ReadsInput: true,
	needs:      func(k *Kind) bool { return k.survey != nil },
	prepare:    func(q *Question) (solver, error) { return surveyLevel, q.request.checkEffort() },
}

// A Surveyed is the measures of one level.
type Surveyed struct {
	header
	// Group is the level's file. A front end that knows of folders may replace it.
	Group string `json:"group"`
	survey.Row
}

func surveyLevel(ctx context.Context, t *task) (Result, error) {
	row, err := t.kind.survey(ctx, t)
	if err != nil {
		return nil, err
	}
	if t.Play {
		p, err := t.play(ctx)
		if err != nil {
			return nil, err
		}
		row.Play = &survey.Play{Verdict: string(p.Verdict), Frames: p.Frames(), EnemiesIgnored: p.Motion.EnemiesIgnored(), UnlessWallClip: p.UnlessWallClip}
	}
	return &Surveyed{t.header(), t.origin.File, row}, nil
}

// IsNo implements [Result]. The verdict of a play outranks that of the rules.
func (s *Surveyed) IsNo() bool {
	if s.Play != nil {
		return s.Verdict != string(Finished)
	}
	return !s.Reachable
}

// Write implements [Result].
func (s *Surveyed) Write(w io.Writer) error { return writeJSONLine(w, s) }
