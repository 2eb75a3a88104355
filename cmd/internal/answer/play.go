package answer

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var playVerb = &Verb{
	Name:       "play",
	ReadsInput: true,
	keys:       []string{"effort"},
	idleKeys:   []string{"cost", "rules", "jump_height", "glide", "engine"},
	needs:      (*Kind).hasMotion,
	prepare:    preparePlay,
}

// MaxEffort is the most that [Request.Effort] may be.
const MaxEffort = play.MaxEffort

// The verdicts of a [Play].
const (
	Finished   = play.Finished
	Impossible = play.Impossible
	NotFound   = play.NotFound
)

func (k *Kind) hasMotion() bool { return k.motion != nil }

// A Play is the verdict on a level's terrain, under the game's own motion.
type Play struct {
	header
	*play.Result
	Motion *physics.Level
}

func preparePlay(q *Question) (solver, error) {
	q.request.Play = true
	return func(ctx context.Context, t *task) (Result, error) { return t.play(ctx) }, q.request.checkEffort()
}

func (r *Request) checkEffort() error {
	if r.Effort < 1 || r.Effort > MaxEffort {
		return fmt.Errorf("--effort is %d, but must be from 1 to %d", r.Effort, MaxEffort)
	}
	if r.Effort > 1 && !r.Play {
		return errors.New("--effort is for --play")
	}
	return nil
}

// noteIdleRules is for a question that the game's own motion answers alone.
func (q *Question) noteIdleRules() {
	if r := &q.request; r.Rules != "" || r.JumpHeight != nil || r.Glide != nil || len(r.Cost) > 0 {
		q.Notes = append(q.Notes, FileNote{Text: "--rules, --jump-height, --glide and --cost have no effect on the game's own motion"})
	}
}

func (t *task) play(ctx context.Context) (*Play, error) {
	motion, err := t.kind.motion(t)
	if err != nil {
		return nil, err
	}
	result, err := play.Search(ctx, motion, play.Options{Effort: t.Effort, Envelope: t.limits()})
	if err != nil {
		return nil, err
	}
	p := &Play{t.header(), result, motion}
	reviewPlay(t, p)
	return p, nil
}

// Headline says the verdict in a few words, and what it leaves out.
func (p *Play) Headline() string { return p.verdictInWords() + " " + terrainOnly(p.Motion) }

func (p *Play) verdictInWords() string {
	switch {
	case p.Verdict == Finished:
		return "Finished in " + words.Count(len(p.Buttons), "frame")
	case p.UnlessWallClip:
		return "Impossible without a wall clip"
	case p.Verdict == Impossible:
		return "Impossible, even at top speed"
	}
	return "Not found, and not proved impossible"
}

// terrainOnly keeps a verdict from passing for one on the whole game.
func terrainOnly(level *physics.Level) string {
	return "(terrain only, " + words.Count(level.EnemiesIgnored(), "enemy") + " left out)"
}

// Progress says where it ends, or is "" if the level is finished.
func (p *Play) Progress() string {
	switch p.Verdict {
	case Finished:
		return ""
	case Impossible:
		return fmt.Sprintf("Mario can land no further than column %d of %d", p.FarthestColumn, p.Motion.Width())
	}
	return fmt.Sprintf("Mario got as far as column %d of %d", p.FarthestColumn, p.Motion.Width())
}

// summary is the headline and the progress in one line.
func (p *Play) summary() string {
	if p.Verdict == Finished {
		return p.Headline()
	}
	return p.Headline() + ": " + p.Progress()
}

// Frames returns nil unless the level is finished.
func (p *Play) Frames() *int {
	if p.IsNo() {
		return nil
	}
	return new(len(p.Buttons))
}

// IsNo implements [Result].
func (p *Play) IsNo() bool { return p.Verdict != Finished }

// Write implements [Result].
func (p *Play) Write(w io.Writer) error {
	var reachable *bool
	if p.Verdict != NotFound {
		reachable = new(!p.IsNo())
	}
	buttons := []string{}
	if !p.IsNo() {
		buttons = words.Map(p.Buttons, physics.Buttons.String)
	}
	return writeJSONLine(w, struct {
		header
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
		p.header, p.Verdict, reachable, buttons, p.Frames(), p.FarthestColumn, p.UnlessWallClip,
		p.Motion.EnemiesIgnored(), p.Motion.Start().String(), p.Motion.Exit().String(),
	})
}
