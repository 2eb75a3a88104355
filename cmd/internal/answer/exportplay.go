package answer

import (
	"context"
	"errors"
	"math"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// checkPlayExport refuses what a figure of a play cannot show.
func (q *Question) checkPlayExport() error {
	r := &q.request
	q.noteIdleRules()
	holdsOnlyAGraph := isData(q.format) || q.format == string(export.Mermaid) || q.format == string(export.DOT) && r.Plain
	switch {
	case r.Show == "puzzle":
		return errors.New("--play and --show puzzle do not go together, since a play is a solution")
	case r.Show == "graph" && q.format == Tiles:
		return errors.New("with --play, --show graph is the envelope, which tiles cannot hold")
	case r.Show == "solution" && holdsOnlyAGraph:
		return errors.New("this format holds only a graph, and a play is none; draw it as a picture or as tiles, or give --show graph for the envelope")
	}
	return atMostOne(map[string]bool{"--play": true, "--via": r.Via != nil, "--all": r.All})
}

// fillWithPlay shows the play, or the farthest attempt. For an impossible level it shows the proof, which is the envelope.
func (f *Figure) fillWithPlay(ctx context.Context, t *task) error {
	if t.Show == "graph" {
		return f.fillWithEnvelope(ctx, t)
	}
	p, err := t.play(ctx)
	if err != nil {
		return err
	}
	f.Graph, err = p.Motion.Envelope(ctx, t.limits())
	if err != nil {
		return err
	}
	f.no = p.IsNo()
	f.entitle(p.summary())
	if p.Verdict == Impossible {
		f.Options.DeadEnds = analyze.Traps(f.Graph)
		return nil
	}
	f.Options.PuzzleOnly = true
	f.Options.Trail = p.trail()
	return nil
}

func (f *Figure) fillWithEnvelope(ctx context.Context, t *task) error {
	motion, err := t.kind.motion(t)
	if err != nil {
		return err
	}
	f.Graph, err = motion.Envelope(ctx, t.limits())
	if err == nil {
		f.entitle("The envelope of all plays: " + words.Size(f.Graph))
	}
	return err
}

// entitle gives way to a title of the user's own.
func (f *Figure) entitle(finding string) {
	f.finding = finding
	if !f.hasTitle {
		f.Options.Title = finding
	}
}

// trail returns where he is at the beginning and after each frame.
func (p *Play) trail() (points []graph.Point) {
	for _, state := range p.Motion.Replay(p.Buttons) {
		points = append(points, p.Motion.Point(state))
	}
	return points
}

// passedCells follows the engine, which in each frame goes first sideways and then up or down.
func (p *Play) passedCells() (cells []graph.Cell) {
	for _, point := range p.trail() {
		to := graph.Cell{X: int(math.Floor(point.X + 0.5)), Y: int(math.Floor(point.Y + 0.5))}
		if len(cells) > 0 {
			from := cells[len(cells)-1]
			for y := min(from.Y, to.Y); y <= max(from.Y, to.Y); y++ {
				cells = append(cells, graph.Cell{X: to.X, Y: y})
			}
		}
		cells = append(cells, to)
	}
	return cells
}

func markPlay(ctx context.Context, t *task) (Result, error) {
	p, err := t.play(ctx)
	if err != nil {
		return nil, err
	}
	if p.IsNo() {
		t.note("there is no play to mark, since the verdict is %s: %s", p.Verdict, p.Progress())
		return t.unmarked(), nil
	}
	return t.level().marked(p.passedCells(), t.Plain), nil
}
