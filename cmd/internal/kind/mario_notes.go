package kind

import (
	"errors"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph"
)

// These tell the user where a level may have been read in a way that was not meant.

const adviceOnGuessedStart = "give --start x,y, or --pad 3"

// checkAlphabet looks for signs that a tile map is of another alphabet, or of another kind of game.
func (k *Mario) checkAlphabet(w *mario.World, notes *message.List) {
	if w.Format() != mario.TileFormat {
		return
	}
	notSolid := 0
	for x := 1; x <= w.Width(); x++ {
		if look := w.Look(mario.Field{X: x, Y: 1}); look == graph.Enemy || look == graph.Coin || look == graph.HiddenBlock {
			notSolid++
		}
	}
	if 2*notSolid > w.Width() && k.Legend == nil {
		note := message.New("the floor is mostly tiles that are not solid here, such as enemies")
		notes.Add(note.Advise("if the level has another alphabet, give --legend FILE"))
	}
	const shortestTower = 8
	if w.Height() >= max(2*w.Width(), shortestTower) && w.GoalColumn == w.Width() && len(k.Goals) == 0 {
		note := message.New("the level is %d wide and %d high, but the goal is its last column", w.Width(), w.Height())
		notes.Add(note.Advise("if it is climbed, give --goal x,y"))
	}
}

// Advise implements [Adviser]. A level without any floor needs more than a mark for its start.
func (*Mario) Advise(p build.Puzzle, err error) string {
	if _, hasFloor := p.(*mario.World).Foothold(1); hasFloor || !errors.Is(err, graph.ErrNoStart) {
		return ""
	}
	return "give --pad 3 to add a floor at each end, or --start x,y; if its floor is another tile, give --legend FILE"
}

// guessesStart reports whether nothing says where a level begins.
func (k *Mario) guessesStart(w *mario.World) bool {
	return w.Format() == mario.TileFormat && k.Start == nil && k.Pad == 0 && w.Start != (mario.Field{}) && !w.HasMark(w.Start)
}

func couldStartHigher(w *mario.World) bool {
	top, _ := w.Top(w.Start.X)
	return top != w.Start
}

// isWalledIn reports whether Mario gets hardly anywhere.
func isWalledIn(w *mario.World, farthestColumn int) bool {
	return farthestColumn <= min(4, w.Width()/2)
}

func walledInNote(w *mario.World) message.Message {
	return message.New("no start is marked, and the guessed start %v is walled in", w.Start).Advise("choose another with --start top or --start x,y")
}

// Review implements [Reviewer].
func (k *Mario) Review(p build.Puzzle, g *graph.Graph, notes *message.List) {
	w := p.(*mario.World)
	isGuess := k.guessesStart(w)
	isStuck := g.OutDegree(graph.Start) == 0 && !g.IsGoal(graph.Start)
	switch {
	case !w.Stands(w.Start):
		notes.Addf("the start %v is in mid-air", w.Start)
	case isGuess && w.Start.X > 1:
		notes.Add(message.New("the start %v is a guess, because no column before it has a field to stand on", w.Start).Advise(adviceOnGuessedStart))
	case isGuess && w.Start.Y > w.Height():
		notes.Add(message.New("the start %v is a guess, and lies on the roof, above the grid", w.Start).Advise(adviceOnGuessedStart))
	case isGuess && couldStartHigher(w) && (isStuck || isWalledIn(w, FarthestColumn(g))):
		notes.Add(walledInNote(w))
	case w.Format() == mario.TileFormat && isStuck && k.Start == nil:
		notes.Add(message.New("Mario has no move from the start %v", w.Start).Advise("choose another with --start x,y"))
	}
}

// ReviewPlay tells what might change the verdict of a play.
func (l *Level) ReviewPlay(motion *physics.Level, result *play.Result, notes *message.List) {
	if result.Verdict == play.Finished {
		states := motion.Replay(result.Buttons)
		end := motion.Field(states[len(states)-1])
		if l.Tile(end) == graph.Brick && motion.Tile(end) == physics.Free {
			notes.Addf("Mario wins through the brick %v, which the engine removes to make room for its flagpole", end)
		}
		return
	}
	isGuess := l.kind.guessesStart(l.World) && motion.Start() == l.Start
	if isGuess && couldStartHigher(l.World) && isWalledIn(l.World, result.FarthestColumn) {
		notes.Add(walledInNote(l.World))
	}
	if result.UnlessWallClip {
		notes.Addf("the proof ignores wall clips, a rounding error in the engine that can put Mario inside a wall; a wall clip might get him further in this level")
	}
}
