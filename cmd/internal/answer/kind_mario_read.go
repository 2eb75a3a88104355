package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These read Mario's worlds and levels as a request says, and tell where that may not be what was meant.

// TileOrders are the names that [Request.TileOrder] may have in place of characters.
var TileOrders = map[string]string{"mariogan": mario.MarioGANOrder, "mariodiffusion": mario.MarioDiffusionOrder}

// levelReading is how a request's levels are read.
type levelReading = mario.ReadOptions

// startOnTop is the value of [Request.Start] for the highest standing field of column 1.
const startOnTop = "top"

func checkWorldOptions(q *Question) error {
	r := &q.request
	err := cmp.Or(
		chooseIfGiven("--input-format", &r.InputFormat, InputFormats),
		chooseIfGiven("--rules", &r.Rules, RuleSets))
	if err != nil {
		return err
	}
	if r.Pad < 0 {
		return fmt.Errorf("--pad is %d, but must be 0 or more", r.Pad)
	}
	r.reading.Format = mario.Format(r.InputFormat)
	r.reading.PreferTiles = r.Pad > 0 || r.Verb == surveyVerb.Name
	r.reading.TileOrder = cmp.Or(TileOrders[strings.ToLower(r.TileOrder)], r.TileOrder)
	if r.Legend != nil {
		name := cmp.Or(r.Legend.Name, "legend_text")
		legend, notes, err := mario.ReadLegend(strings.NewReader(r.Legend.Text))
		if err != nil {
			return errors.New(describeIn(name, err))
		}
		r.reading.Legend = legend
		q.addNotes(name, words.Map(notes, build.Note.String))
	}
	err = r.reading.Check()
	if err != nil && r.TileOrder != "" {
		return fmt.Errorf("--tile-order: %w; give mariogan, mariodiffusion, or the tiles in order and if need be a --legend", err)
	}
	return err
}

func readWorlds(_ context.Context, r *Request, text io.Reader) (inputs, error) {
	count, worlds, err := mario.ReadEach(text, r.reading)
	if err != nil {
		return inputs{}, err
	}
	adjusted := func(yield func(build.Input[*mario.World]) bool) {
		for in := range worlds {
			if in.Err == nil {
				in.Notes = append(in.Notes, doubtsAbout(in.Puzzle, r)...)
				in.Err = adjustWorld(&in, r)
			}
			if !yield(in) {
				return
			}
		}
	}
	if count > 1 {
		return inputsOf(count, adjusted, nil)
	}
	only := slices.Collect(adjusted) // Its fault is that of the whole file.
	return inputsOf(count, slices.Values(only), only[0].Err)
}

func adjustWorld(in *build.Input[*mario.World], r *Request) error {
	w := in.Puzzle
	w.Rules = cmp.Or(mario.Rules(r.Rules), w.Rules)
	if r.JumpHeight != nil {
		w.JumpHeight = *r.JumpHeight
	}
	if r.Glide != nil {
		w.Glide = *r.Glide
	}
	if (r.JumpHeight != nil || r.Glide != nil) && !aboutRules[w.Rules].hasFlights {
		in.Notes = append(in.Notes, build.Note{Text: fmt.Sprintf("--jump-height and --glide have no effect under the %s rules; give --rules platformer", w.Rules)})
	}
	// A survey and --pad are for levels, which end at their last column unless they mark a goal.
	if r.reading.PreferTiles && len(w.Goals)+len(r.Goals) == 0 && w.GoalColumn == 0 {
		w.GoalColumn = w.Width()
		in.Notes = append(in.Notes, build.Note{Text: "the world has no G, so its last column is the finish"})
	}
	if r.Pad > 0 {
		if err := w.Pad(r.Pad); err != nil {
			return fmt.Errorf("--pad: %w", err)
		}
	}
	return cmp.Or(markStart(w, r), markGoals(w, r))
}

func (r *Request) startsOnTop() bool {
	return r.Start != nil && strings.EqualFold(string(*r.Start), startOnTop)
}

func markStart(w *mario.World, r *Request) (err error) {
	if r.Start == nil {
		return nil
	}
	if r.startsOnTop() {
		top, found := w.Top(1)
		if !found && r.Verb != surveyVerb.Name { // A survey counts a level without a start.
			return errors.New("--start top: column 1 has no field to stand on; give --start x,y, or --pad 3")
		}
		w.Start = top
		return nil
	}
	w.Start, err = mario.ParseField(string(*r.Start))
	if err != nil {
		return fmt.Errorf("--start: %w", err)
	}
	if w.Start == (mario.Field{}) { // To the library that means no start.
		return errors.New("the start 0,0 is outside the world; fields count from 1,1 at the bottom left")
	}
	return nil
}

func markGoals(w *mario.World, r *Request) (err error) {
	if len(r.Goals) > 0 {
		w.Goals = make([]mario.Field, len(r.Goals))
		w.GoalColumn = 0
	}
	for i, goal := range r.Goals {
		w.Goals[i], err = mario.ParseField(goal)
		if err != nil {
			return fmt.Errorf("--goal: %w", err)
		}
	}
	return nil
}

// guessesStart reports whether nothing says where a level begins.
func guessesStart(w *mario.World, r *Request) bool {
	return w.Format() == mario.TileFormat && r.Start == nil && r.Pad == 0 && w.Start != (mario.Field{}) && !w.HasMark(w.Start)
}

// doubtsAbout looks for signs that a tile map is of another alphabet, or of another kind of game.
func doubtsAbout(w *mario.World, r *Request) (notes []build.Note) {
	if w.Format() != mario.TileFormat {
		return nil
	}
	notSolid := 0
	for x := 1; x <= w.Width(); x++ {
		if look := w.Look(mario.Field{X: x, Y: 1}); look == graph.Enemy || look == graph.Coin || look == graph.HiddenBlock {
			notSolid++
		}
	}
	if 2*notSolid > w.Width() && r.Legend == nil {
		notes = append(notes, build.Note{Text: "the floor is mostly tiles that are not solid here, such as enemies; if the level has another alphabet, give --legend FILE"})
	}
	const shortestTower = 8
	if w.Height() >= max(2*w.Width(), shortestTower) && w.GoalColumn == w.Width() && len(r.Goals) == 0 {
		notes = append(notes, build.Note{Text: fmt.Sprintf("the level is %d wide and %d high, but the goal is its last column; if it is climbed, give --goal x,y", w.Width(), w.Height())})
	}
	return notes
}

const walledIn = "Mario is walled in at the start %v, which is a guess; choose another with --start top or --start x,y"

func couldStartHigher(w *mario.World) bool {
	top, _ := w.Top(w.Start.X)
	return top != w.Start
}

// narrowCell returns the most columns in which Mario counts as walled in.
func narrowCell(w *mario.World) int { return min(4, w.Width()/2) }

func reviewWorld(t *task, g *graph.Graph) {
	w := t.puzzle.(*mario.World)
	isGuess := guessesStart(w, t.Request)
	isStuck := g.OutDegree(graph.Start) == 0 && !g.IsGoal(graph.Start)
	switch {
	case !w.Stands(w.Start):
		t.note("the start %v is in mid-air", w.Start)
	case isGuess && w.Start.X > 1:
		t.note("the start %v is a guess, since no column before it has a field to stand on; give --start x,y, or --pad 3", w.Start)
	case isGuess && w.Start.Y > w.Height():
		t.note("the start %v is a guess, and lies on the roof, above the grid; give --start x,y, or --pad 3", w.Start)
	case isGuess && couldStartHigher(w) && (isStuck || FarthestColumn(g) <= narrowCell(w)):
		t.note(walledIn, w.Start)
	case w.Format() == mario.TileFormat && isStuck && t.Start == nil:
		t.note("Mario has no move from the start %v; choose another with --start x,y", w.Start)
	}
}
