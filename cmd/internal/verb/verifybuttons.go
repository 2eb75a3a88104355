package verb

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Replay tells where some buttons lead under the game's own motion.
type Replay struct {
	Header
	Status string `json:"status"`
	// Frames counts those that were played. None follow a win or a loss.
	Frames int `json:"frames"`
	// X and Y are in pixels from the top left.
	X              float32 `json:"x"`
	Y              float32 `json:"y"`
	EnemiesIgnored int     `json:"enemies_ignored"`

	// Reason says it in a sentence.
	Reason string `json:"-"`
}

// A replayer answers [Verify] for the buttons of each frame.
type replayer []physics.Buttons

func newReplayer(steps *option.Steps) (Answerer, error) {
	buttons, err := buttonsOf(steps)
	if err != nil {
		return nil, message.InOption("buttons", err)
	}
	return replayer(buttons), nil
}

func (buttons replayer) Answer(_ context.Context, t *Task) (Result, error) {
	motion, err := t.Level().Motion(&t.Notes)
	if err != nil {
		return nil, err
	}
	states := motion.Replay(buttons)
	frames := len(states) - 1
	end := states[frames]
	if frames < len(buttons) {
		t.Notes.Addf("the game is over after %d of %s", frames, words.Count(len(buttons), "frame"))
	}
	if end.Status != physics.Win && jumpsTooEarly(buttons) {
		t.Notes.Addf("J does nothing in the first 2 frames; Mario can jump only after he has stood for a frame without J")
	}
	reason := reasonFor(motion, end, frames) + " " + terrainOnly(motion)
	return &Replay{t.header(), end.Status.String(), frames, end.X, end.Y, motion.EnemiesIgnored(), reason}, nil
}

// buttonsOf also takes a list that was pasted from the JSON of a play.
func buttonsOf(answer *option.Steps) ([]physics.Buttons, error) {
	list := answer.List
	if strings.HasPrefix(answer.Typed, "[") && json.Unmarshal([]byte(answer.Typed), &list) != nil {
		return nil, errors.New(`a list must be complete, as in ["RB","RJB"]`)
	}
	if list == nil {
		return physics.ParseButtons(answer.Typed)
	}
	orDash := func(entry string) string { return cmp.Or(entry, "-") }
	return physics.ParseButtons(strings.Join(words.Map(list, orDash), ","))
}

// jumpsTooEarly reports whether Jump is held before he can take off.
func jumpsTooEarly(frames []physics.Buttons) bool {
	const idleFrames = 2
	holdsJump := func(buttons physics.Buttons) bool { return buttons&physics.Jump != 0 }
	return slices.ContainsFunc(frames[:min(idleFrames, len(frames))], holdsJump)
}

func reasonFor(motion *physics.Level, end physics.State, frames int) string {
	after := words.Count(frames, "frame")
	switch end.Status {
	case physics.Win:
		return "Wins after " + after
	case physics.Lose:
		return fmt.Sprintf("Loses after %s, in the pit of column %d", after, motion.Field(end).X)
	}
	return fmt.Sprintf("Still running after %s, in the field %v", after, motion.Field(end))
}

func (r *Replay) IsNo() bool              { return r.Status != physics.Win.String() }
func (r *Replay) Write(w io.Writer) error { return WriteJSONLine(w, r) }
