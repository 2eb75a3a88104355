package answer

import (
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/graph"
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

// reviewPlay tells what might change a verdict.
func reviewPlay(t *task, p *Play) {
	w := t.puzzle.(*mario.World)
	if p.Verdict == Finished {
		states := p.Motion.Replay(p.Buttons)
		end := p.Motion.Field(states[len(states)-1])
		if w.Tile(end) == graph.Brick && p.Motion.Tile(end) == physics.Free {
			t.note("Mario wins through the brick %v, which the engine removes to make room for its flagpole", end)
		}
		return
	}
	isGuess := guessesStart(w, t.Request) && p.Motion.Start() == w.Start
	if isGuess && couldStartHigher(w) && p.FarthestColumn <= narrowCell(w) {
		t.note(walledIn, w.Start)
	}
	if p.UnlessWallClip {
		t.note("the proof leaves out wall clips, a rounding fault of the engine that takes a position exact to the last bit; one might get him further here")
	}
}
