package verb

import (
	"context"
	"errors"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// checkPlay rejects what a figure of a play cannot show.
func (v *Export) checkPlay() error {
	format := v.OutputFormat()
	holdsOnlyAGraph := IsData(format) || format == mermaidFormat || format == dotFormat && v.Plain
	switch {
	case !v.Play:
	case v.Show == "puzzle":
		return errors.New("--play and --show puzzle cannot be used together, because a play is a solution")
	case v.Show == "graph" && format == Tiles:
		return errors.New("with --play, --show graph draws the envelope, which cannot be written as tiles")
	case v.Show == "solution" && holdsOnlyAGraph:
		return errors.New("this format can contain only a graph, not a play; draw it as a picture or as tiles, or give --show graph for the envelope")
	}
	return nil
}

// fillWithPlay shows the play, or the farthest attempt. For an impossible level it shows the proof, which is the envelope.
func (v *Export) fillWithPlay(ctx context.Context, t *Task, f *Figure) error {
	if v.Show == "graph" {
		return fillWithEnvelope(ctx, t, f)
	}
	p, err := v.Search(ctx, t)
	if err != nil {
		return err
	}
	f.Graph, err = p.Motion.Envelope(ctx, t.BuildLimits())
	if err != nil {
		return err
	}
	f.no = p.IsNo()
	f.setFinding(p.Summary())
	if p.Verdict == play.Impossible {
		f.Options.DeadEnds = analyze.Traps(f.Graph)
		return nil
	}
	f.Options.PuzzleOnly = true
	f.Options.Trail = p.Trail()
	return nil
}

func fillWithEnvelope(ctx context.Context, t *Task, f *Figure) error {
	motion, err := t.Level().Motion(&t.Notes)
	if err != nil {
		return err
	}
	f.Graph, err = motion.Envelope(ctx, t.BuildLimits())
	if err == nil {
		f.setFinding("The envelope of all plays: " + words.Size(f.Graph))
	}
	return err
}
