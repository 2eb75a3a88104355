package kind

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/explain"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Level is a Mario world, together with the options that it was read with.
type Level struct {
	*mario.World
	kind *Mario
}

// Description says in one line how the level was read.
func (l *Level) Description() string {
	description := fmt.Sprintf("%s, %d×%d, %s rules", l.Format(), l.Width(), l.Height(), l.Rules)
	if l.Rules == mario.Platformer {
		description += fmt.Sprintf(" (jump height %d, glide %d)", l.JumpHeight, l.Glide)
	}
	return description
}

// IsApproximate reports whether it is a level of a real game, whose motion the rules only approximate.
func (l *Level) IsApproximate() bool {
	return l.Format() == mario.TileFormat && l.Rules == mario.Platformer
}

// FarthestColumn returns the last column that is reached in the graph of a [Level], counted from 1.
// It is 0 if there is no start.
func FarthestColumn(g *graph.Graph) int {
	if !g.HasStart() {
		return 0
	}
	x, _ := explain.Farthest(g)
	return x + 1
}

// Motion returns the level as the game moves in it. It notes where the engine understands the marks differently.
func (l *Level) Motion(notes *message.List) (*physics.Level, error) {
	motion, err := physics.NewLevel(l.World)
	if err == nil && l.kind.Start != nil && l.Start != (mario.Field{}) {
		motion, err = motion.WithStart(l.Start)
	}
	if err != nil {
		return nil, err
	}
	start, exit := motion.Start(), motion.Exit()
	if start != l.Start {
		notes.Add(message.New("no start is marked, so the engine puts Mario at %v", start).Advise(adviceOnGuessedStart))
	}
	switch {
	case start.X >= exit.X:
		notes.Addf("the start %v is not left of the exit, so Mario has won before he moves", start)
	case len(l.Goals) > 0:
		notes.Addf("the engine's exit is a whole column, so Mario wins at any height in column %d", exit.X)
	}
	return motion, nil
}

// ReadsBack returns a test of whether an edited level is the same after it is saved and read with the same options.
func (l *Level) ReadsBack(ctx context.Context, notes *message.List) func(*mario.World) bool {
	reader := *l.kind
	test := func(w *mario.World) bool {
		again, err := reader.Read(ctx, strings.NewReader(w.Text(nil).Own))
		if err != nil {
			return false
		}
		read := slices.Collect(again.Each)[0].Puzzle.(*mario.World)
		return read.Start == w.Start && read.Rules == w.Rules && read.Format() == w.Format() && slices.Equal(read.Rows(), w.Rows())
	}
	if !test(l.World) { // One of many levels may be read differently when it is alone.
		reader.reading.Format = l.Format()
		notes.Add(l.FormatNote())
	}
	return test
}

// FormatNote is for a repaired level whose format cannot be told from its text.
func (l *Level) FormatNote() message.Message {
	return message.New("to read the repaired level, give --input-format %s", l.Format())
}
