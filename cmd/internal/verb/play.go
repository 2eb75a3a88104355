package verb

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Play finds buttons that get Mario across a level's terrain, or proves that none do.
type Play struct{ Searching }

func (*Play) About() About { return About{Name: "play", Job: kind.Play, Needs: kind.Is[kind.Leveled]} }

// Answer returns a [*Played].
func (v *Play) Answer(ctx context.Context, t *Task) (Result, error) { return v.Search(ctx, t) }

// Searching is the option of the verbs that can look for a play.
type Searching struct {
	Effort int `key:"effort" default:"1" min:"1" max:"8" help:"how hard to search for a play, as a <number> from 1 to 8"`
}

func (s Searching) checkEffort(wantsPlay bool) error {
	if s.Effort > 1 && !wantsPlay {
		return errors.New("--effort works only with --play")
	}
	return nil
}

// Search looks for a play. The task must have a level.
func (s Searching) Search(ctx context.Context, t *Task) (*Played, error) {
	level := t.Level()
	motion, err := level.Motion(&t.Notes)
	if err != nil {
		return nil, err
	}
	result, err := play.Search(ctx, motion, play.Options{Effort: s.Effort, Envelope: t.BuildLimits()})
	if err != nil {
		return nil, err
	}
	level.ReviewPlay(motion, result, &t.Notes)
	return &Played{t.header(), result, motion}, nil
}

// Played is the verdict on a level's terrain, under the game's own motion.
type Played struct {
	Header
	*play.Result
	Motion *physics.Level
}

// Trail returns where he is at the beginning and after each frame.
func (p *Played) Trail() (points []graph.Point) {
	for _, state := range p.Motion.Replay(p.Buttons) {
		points = append(points, p.Motion.Point(state))
	}
	return points
}

// Headline says the verdict in a few words, and what it leaves out.
func (p *Played) Headline() string { return p.verdictInWords() + " " + terrainOnly(p.Motion) }

func (p *Played) verdictInWords() string {
	switch {
	case p.Verdict == play.Finished:
		return "Finished in " + words.Count(len(p.Buttons), "frame")
	case p.UnlessWallClip:
		return "Impossible without a wall clip"
	case p.Verdict == play.Impossible:
		return "Impossible, even at top speed"
	}
	return "Not found, and not proved impossible"
}

// terrainOnly keeps a verdict from passing for one on the whole game.
func terrainOnly(level *physics.Level) string {
	return "(terrain only, " + words.Count(level.EnemiesIgnored(), "enemy") + " left out)"
}

// Progress says where it ends, or is "" if the level is finished.
func (p *Played) Progress() string {
	switch p.Verdict {
	case play.Finished:
		return ""
	case play.Impossible:
		return fmt.Sprintf("Mario can land no further than column %d of %d", p.FarthestColumn, p.Motion.Width())
	}
	return fmt.Sprintf("Mario got as far as column %d of %d", p.FarthestColumn, p.Motion.Width())
}

// Summary is the headline and the progress in one line.
func (p *Played) Summary() string {
	if p.Verdict == play.Finished {
		return p.Headline()
	}
	return p.Headline() + ": " + p.Progress()
}

// Frames returns nil unless the level is finished.
func (p *Played) Frames() *int {
	if p.IsNo() {
		return nil
	}
	return new(len(p.Buttons))
}

func (p *Played) IsNo() bool { return p.Verdict != play.Finished }

func (p *Played) Write(w io.Writer) error {
	var reachable *bool
	if p.Verdict != play.NotFound {
		reachable = new(!p.IsNo())
	}
	buttons := []string{}
	if !p.IsNo() {
		buttons = words.Map(p.Buttons, physics.Buttons.String)
	}
	return WriteJSONLine(w, struct {
		Header
		Verdict        play.Verdict `json:"verdict"`
		Reachable      *bool        `json:"reachable"`
		Buttons        []string     `json:"buttons"`
		Frames         *int         `json:"frames"`
		FarthestColumn int          `json:"farthest_column"`
		UnlessWallClip bool         `json:"unless_wall_clip"`
		EnemiesIgnored int          `json:"enemies_ignored"`
		Start          string       `json:"start"`
		Exit           string       `json:"exit"`
	}{
		p.Header, p.Verdict, reachable, buttons, p.Frames(), p.FarthestColumn, p.UnlessWallClip,
		p.Motion.EnemiesIgnored(), p.Motion.Start().String(), p.Motion.Exit().String(),
	})
}
