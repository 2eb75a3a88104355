package kind

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/largest"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Mario is Super Mario Run, on worlds and on the levels of real games.
type Mario struct {
	Marks
	Pricing
	InputFormat mario.Format `key:"input_format" choices:"world,tiles" help:"read the grid in this <format>, instead of guessing it from the characters"`
	Rules       mario.Rules  `key:"rules" choices:"classic,platformer" help:"the <rules> of movement (default classic for a world, platformer for a tile map)"`
	JumpHeight  *int         `key:"jump_height" default:"4" help:"platformer rules: how many <rows> a jump can rise"`
	Glide       *int         `key:"glide" default:"3" help:"platformer rules: how many <columns> Mario can move without rising or falling"`
	TileOrder   string       `key:"tile_order" help:"for levels stored as numbers: the <tiles> that 0, 1, 2, … stand for, or mariogan or mariodiffusion"`
	Legend      *option.File `key:"legend_text" help:"read the meaning of each tile from this JSON <file>, as in the Video Game Level Corpus"`
	Pad         int          `key:"pad" min:"0" help:"add this many <columns> of floor at each end of the level, and start on the first"`

	job     Job
	reading mario.ReadOptions
}

var aboutMario = About{
	Name:    "mario",
	Summary: "Super Mario Run: run, jump and fall through a world or a game level",
	Rules: `A world is a grid of characters: # is a brick, . is empty, S is the start and G is a goal.
A field is named x,y, where 1,1 is at the bottom left. Under the classic rules, every move
goes one column to the right: forward, jump (two rows up) or fall. Real game levels use
the platformer rules, under which Mario can also turn back and steer in the air.`,
	Sample:             Sample{Input: "world.txt", From: "2,4", To: "8,6", Answer: "--moves jump,jump,forward"},
	Extensions:         textExtensions,
	OptionalExtensions: []string{".jsonl"},
	Advice: []Advice{
		{graph.ErrNoStart, "mark one with S, or give --start x,y"},
		{analyze.ErrNoGoal, "mark one with G, or give --goal x,y"},
		{mario.ErrTileNumbers, "if they stand for tiles, give --tile-order mariogan, mariodiffusion, or the tiles in order"},
		{mario.ErrUnknownTile, "for other characters, give --input-format tiles or --legend FILE"},
		{mario.ErrAmbiguous, "or give --input-format world, which reads X as a brick, or --input-format tiles"},
	},
}

// tileOrders are the names that can be given in place of a list of tiles.
var tileOrders = map[string]string{"mariogan": mario.MarioGANOrder, "mariodiffusion": mario.MarioDiffusionOrder}

func (*Mario) About() *About { return &aboutMario }

func (k *Mario) options(job Job) option.List {
	if !job.ReadsInput() {
		return nil
	}
	options := option.Of(k)
	options.For(&k.Start).Help += "; top means the highest place to stand in column 1"
	options.For(&k.TileOrder).Suggestions = slices.Sorted(maps.Keys(tileOrders))
	if job == Play {
		return options.Without(&k.Cost, &k.Rules, &k.JumpHeight, &k.Glide)
	}
	return options
}

// Prepare implements [Preparer].
func (k Mario) Prepare(use Use, notes *message.List) (Kind, error) {
	k.job = use.Job
	k.reading.Format = k.InputFormat
	k.reading.PreferTiles = k.Pad > 0 || k.job == Survey
	k.reading.TileOrder = cmp.Or(tileOrders[strings.ToLower(k.TileOrder)], k.TileOrder)
	if k.Legend != nil {
		legend, legendNotes, err := mario.ReadLegend(strings.NewReader(k.Legend.Text))
		if err != nil {
			return nil, message.InFile(k.Legend.Name, err)
		}
		k.reading.Legend = legend
		notes.AddFrom(k.Legend.Name, legendNotes)
	}
	err := k.reading.Check()
	if err != nil && k.TileOrder != "" {
		return nil, message.InOption("tile_order", err).Advise("give mariogan, mariodiffusion, or the tiles in order (with --legend if they are not the usual ones)")
	}
	if k.job == Play && (k.Rules != "" || k.JumpHeight != nil || k.Glide != nil || len(k.Cost) > 0) {
		notes.Addf("--rules, --jump-height, --glide and --cost have no effect on the game's own motion")
	}
	return &k, err
}

func (k *Mario) Read(_ context.Context, text io.Reader) (Inputs, error) {
	count, worlds, err := mario.ReadEach(text, k.reading)
	inputs := inputsOf(count, worlds, k.adjust)
	if err != nil || count > 1 {
		return inputs, err
	}
	only := slices.Collect(inputs.Each) // Its error is that of the whole file.
	return Inputs{count, slices.Values(only)}, only[0].Err
}

// adjust applies the options to a world that was just read.
func (k *Mario) adjust(w *mario.World, notes *message.List) error {
	k.checkAlphabet(w, notes)
	w.Rules = cmp.Or(k.Rules, w.Rules)
	if k.JumpHeight != nil {
		w.JumpHeight = *k.JumpHeight
	}
	if k.Glide != nil {
		w.Glide = *k.Glide
	}
	if (k.JumpHeight != nil || k.Glide != nil) && w.Rules != mario.Platformer {
		notes.Add(message.New("--jump-height and --glide have no effect under the %s rules", w.Rules).Advise("give --rules platformer"))
	}
	// A survey and padding are for levels, which end at their last column unless they mark a goal.
	if k.reading.PreferTiles && len(w.Goals)+len(k.Goals) == 0 && w.GoalColumn == 0 {
		w.GoalColumn = w.Width()
		notes.Addf("the world has no G, so its last column is the finish")
	}
	if k.Pad > 0 {
		if err := w.Pad(k.Pad); err != nil {
			return message.InOption("pad", err)
		}
	}
	return cmp.Or(k.markStart(w), k.markGoals(w))
}

func (k *Mario) markStart(w *mario.World) (err error) {
	if k.Start == nil {
		return nil
	}
	if strings.EqualFold(string(*k.Start), "top") {
		top, found := w.Top(1)
		if !found && k.job != Survey { // A survey counts a level without a start.
			return message.New("--start top: column 1 has no field to stand on").Advise(adviceOnGuessedStart)
		}
		w.Start = top
		return nil
	}
	w.Start, err = mario.ParseField(string(*k.Start))
	if err != nil {
		return message.InOption("start", err)
	}
	if w.Start == (mario.Field{}) { // To the library that means no start.
		return errors.New("the start 0,0 is outside the world; fields count from 1,1 at the bottom left")
	}
	return nil
}

func (k *Mario) markGoals(w *mario.World) (err error) {
	if len(k.Goals) > 0 {
		w.Goals = make([]mario.Field, len(k.Goals))
		w.GoalColumn = 0
	}
	for i, goal := range k.Goals {
		w.Goals[i], err = mario.ParseField(goal)
		if err != nil {
			return message.InOption("goal", err)
		}
	}
	return nil
}

// Bounds implements [Bounder]. They are proved for the classic rules, and for vertices that are reached.
func (*Mario) Bounds(p build.Puzzle, all bool) (n, m int64, known bool) {
	w := p.(*mario.World)
	n, m = analyze.MarioBounds(w.Width(), w.Height())
	return n, m, w.Rules == mario.Classic && !all
}

// Largest implements [Maximizer].
func (*Mario) Largest(ctx context.Context, options largest.Options, _ build.Options) (*largest.Result, error) {
	return largest.Mario(ctx, options)
}

// Problem implements [Judged].
func (*Mario) Problem() *judge.Problem { return judge.Mario() }

// Families implements [Generator].
func (*Mario) Families() *Families {
	text := func(p build.Puzzle) string { return strings.Join(p.(*mario.World).Rows(), "\n") + "\n" }
	return &Families{study.Mario, text, class.WorldEdits}
}

// Level implements [Leveled].
func (k *Mario) Level(p build.Puzzle) *Level { return &Level{p.(*mario.World), k} }
