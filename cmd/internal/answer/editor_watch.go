package answer

import (
	"context"
	"errors"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/cmd/internal/words"
)

var watchVerb = &Verb{Name: "watch", ReadsInput: true, prepare: always(watchPlay)}

// A film is a [Play] for the editor to draw, frame by frame.
type film struct {
	Verdict        play.Verdict `json:"verdict"`
	Headline       string       `json:"headline"`
	Progress       string       `json:"progress"`
	FarthestColumn int          `json:"farthest_column"`
	Typed          string       `json:"typed"`
	// Trail has one entry more than Actions, since it begins before the first frame.
	Trail   [][2]float32 `json:"trail"`
	Actions []string     `json:"actions"`
}

func watchPlay(ctx context.Context, t *task) (Result, error) {
	if !t.kind.hasMotion() {
		return nil, errors.New("only a game level has a play")
	}
	p, err := t.play(ctx)
	if err != nil {
		return nil, err
	}
	f := &film{p.Verdict, p.Headline(), p.Progress(), p.FarthestColumn, p.AsTyped(), nil, words.Map(p.Buttons, actionOf)}
	for _, point := range p.trail() {
		f.Trail = append(f.Trail, [2]float32{float32(point.X), float32(point.Y)})
	}
	return f, nil
}

// IsNo implements [Result].
func (f *film) IsNo() bool { return f.Verdict != Finished }

// Write implements [Result].
func (f *film) Write(w io.Writer) error { return writeJSONLine(w, f) }
