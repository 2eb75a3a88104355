package answer

import (
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
)

// motionOfWorld tells where the engine understands a level otherwise than the other verbs do.
func motionOfWorld(t *task) (*physics.Level, error) {
	w := t.puzzle.(*mario.World)
	level, err := physics.NewLevel(w)
	if err == nil && t.Start != nil && w.Start != (mario.Field{}) {
		level, err = level.WithStart(w.Start)
	}
	if err != nil {
		return nil, err
	}
	start, exit := level.Start(), level.Exit()
	if start != w.Start {
		t.note("no start is marked, so the engine puts Mario at %v; give --start x,y, or --pad 3", start)
	}
	switch {
	case start.X >= exit.X:
		t.note("the start %v is not left of the exit, so Mario has won before he moves", start)
	case len(w.Goals) > 0:
		t.note("the engine's exit is a whole column, so Mario wins at any height in column %d", exit.X)
	}
	return level, nil
}
