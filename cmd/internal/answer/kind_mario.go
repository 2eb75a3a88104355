package answer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/explain"
	"github.com/jumpgraph/jumpgraph/analyze/repair"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/analyze/survey"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/graph"
)

var marioKind = &Kind{
	Name:    "mario",
	Summary: "Super Mario Run: run, jump and fall through a world or a game level",
	Rules: `A world is a grid, top row first: # brick, . empty, S start, G goal. A vertex is a
field, named x,y from 1,1 at the bottom left. Under the classic rules every move
goes one column right: forward, jump (two rows up) or fall. Tile maps of real
levels get the platformer rules, under which Mario turns back and steers in the air.`,
	Sample:             Sample{Input: "world.txt", From: "2,4", To: "8,6", Answer: "--moves jump,jump,forward"},
	Extensions:         textExtensions,
	OptionalExtensions: []string{".jsonl"},
	Subject:            study.Mario,

	inputKeys: []string{"start", "goal", "cost", "input_format", "rules", "jump_height", "glide", "tile_order", "legend_text", "pad"},
	verbKeys: map[string][]string{
		"export": {"all_edges", "play", "effort"}, "verify": {"buttons"}, "survey": {"play", "effort"},
		"gen": {"density", "unsolvable"}, "study": {"density"},
	},
	check:       checkWorldOptions,
	read:        readWorlds,
	write:       func(p build.Puzzle) string { return textOfRows(p.(*mario.World).Rows()) },
	edits:       class.WorldEdits,
	review:      reviewWorld,
	refineError: refineWorldError,
	advice: map[error]string{
		graph.ErrNoStart:     adviceOnStartField,
		errNoFoothold:        "give --pad 3 to add a floor at each end, or --start x,y; if its floor is another tile, give --legend FILE",
		mario.ErrTileNumbers: "if they stand for tiles, give --tile-order mariogan, mariodiffusion, or the tiles in order",
		mario.ErrUnknownTile: "--input-format tiles or --legend FILE gives another alphabet",
		mario.ErrAmbiguous:   "or give --input-format world, which takes X for a brick, or --input-format tiles",
		analyze.ErrNoGoal:    "mark one with G, or give --goal x,y",
	},

	verdict: pathVerdict,
	explain: func(p build.Puzzle, g *graph.Graph) explain.Impasse { return explain.World(p.(*mario.World), g) },
	bounds:  boundsOfWorld,
	level:   levelOfWorld,
	repair:  repairWorld,
	survey:  surveyWorld,
	motion:  motionOfWorld,
	sheet:   sheetOfWorld,
	standIn: worldWithAnyStart,
}

var errNoFoothold = fmt.Errorf("%w, and no field to stand on", graph.ErrNoStart)

// refineWorldError recognizes a level that has no floor, since that needs other advice than a missing start.
func refineWorldError(p build.Puzzle, err error) error {
	w := p.(*mario.World)
	if !errors.Is(err, graph.ErrNoStart) {
		return err
	}
	_, hasFloor := w.Foothold(1)
	isAllSky := strings.Trim(strings.Join(w.Tiles(nil), ""), "-") == ""
	if !hasFloor && (w.Format() == mario.TileFormat || isAllSky) {
		return errNoFoothold
	}
	return err
}

const adviceOnStartField = "mark one with S, or give --start x,y"

// The values that [Request.InputFormat] and [Request.Rules] may have.
var (
	InputFormats = []string{string(mario.WorldFormat), string(mario.TileFormat)}
	RuleSets     = []string{string(mario.Classic), string(mario.Platformer)}
)

// The values that [Request.JumpHeight] and [Request.Glide] stand for if they are nil.
const (
	DefaultJumpHeight = mario.DefaultJumpHeight
	DefaultGlide      = mario.DefaultGlide
)

// aboutRules holds what the verbs must know of each of Mario's rule sets.
var aboutRules = map[mario.Rules]struct {
	hasFlights bool // and so uses the jump height and the glide
	bounds     func(width, height int) (n, m int64)
}{
	mario.Classic:    {bounds: analyze.MarioBounds},
	mario.Platformer: {hasFlights: true},
}

func boundsOfWorld(p build.Puzzle, all bool) (n, m int64, known bool) {
	w := p.(*mario.World)
	bounds := aboutRules[w.Rules].bounds
	if bounds == nil || all { // The bounds count on every vertex being reached.
		return 0, 0, false
	}
	n, m = bounds(w.Width(), w.Height())
	return n, m, true
}

func levelOfWorld(p build.Puzzle) *Level {
	w := p.(*mario.World)
	description := fmt.Sprintf("%s, %d×%d, %s rules", w.Format(), w.Width(), w.Height(), w.Rules)
	if aboutRules[w.Rules].hasFlights {
		description += fmt.Sprintf(" (jump height %d, glide %d)", w.JumpHeight, w.Glide)
	}
	return &Level{
		Width:       w.Width(),
		Height:      w.Height(),
		Format:      string(w.Format()),
		Rules:       string(w.Rules),
		Description: description,
		Rows:        w.Rows,
		Start:       w.Start.String(),
		HasStart:    w.Start != mario.Field{},
		path: func(g *graph.Graph, route *graph.Route) (cells []graph.Cell) {
			for _, f := range w.Path(g, route) {
				cells = append(cells, graph.Cell{X: f.X - 1, Y: f.Y - 1})
			}
			return cells
		},
		marked: func(cells []graph.Cell, isPlain bool) *LevelText {
			var fields []mario.Field
			for _, cell := range cells {
				fields = append(fields, mario.Field{X: cell.X + 1, Y: cell.Y + 1})
			}
			if isPlain {
				return &LevelText{own: textOfRows(w.Tiles(fields))}
			}
			return textOfLevel(w.Text(fields))
		},
		IsApproximate: w.Format() == mario.TileFormat && w.Rules == mario.Platformer,
	}
}

func textOfLevel(text mario.Text) *LevelText {
	return &LevelText{own: text.Own, inFile: text.Before + text.Own + text.After}
}

func repairWorld(ctx context.Context, t *task, g *graph.Graph) (plan *repair.Plan, whyNone string, err error) {
	w := t.puzzle.(*mario.World)
	readsAlike := t.readsAlike(ctx, w)
	if aboutRules[w.Rules].hasFlights {
		plan, err = repair.Level(ctx, w, readsAlike, t.buildOptions())
		return plan, "No edits were found that give a route and keep the start where it is", err
	}
	if g.IsGoal(graph.Start) {
		t.note("a world cannot mark one field as both start and goal, so solve will need --goal %v", w.Start)
	}
	plan, err = repair.World(ctx, w)
	if plan != nil && !readsAlike(plan.World) {
		t.note(adviceOnFormat, w.Format())
	}
	whyNone = "No edits can help: a goal must lie right of the start, above row 1, and at most two rows higher for each column"
	if t.Pad > 0 {
		whyNone += ", and the padding cannot be changed"
	}
	return plan, whyNone, err
}

const adviceOnFormat = "to read the repaired level, give --input-format %s"

// readsAlike returns a test of whether a level comes back as it is, if it is saved and read with the request's flags.
func (t *task) readsAlike(ctx context.Context, original *mario.World) func(*mario.World) bool {
	flags := *t.Request
	test := func(w *mario.World) bool {
		again, err := readWorlds(ctx, &flags, strings.NewReader(w.Text(nil).Own))
		if err != nil {
			return false
		}
		read := slices.Collect(again.each)[0].Puzzle.(*mario.World)
		return read.Start == w.Start && read.Rules == w.Rules && read.Format() == w.Format() && slices.Equal(read.Rows(), w.Rows())
	}
	if !test(original) { // One of many levels may be read otherwise when it is alone.
		flags.reading.Format = original.Format()
		t.note(adviceOnFormat, original.Format())
	}
	return test
}

func surveyWorld(ctx context.Context, t *task) (survey.Row, error) {
	g, err := t.buildWithGoal(ctx)
	if errors.Is(err, graph.ErrNoStart) {
		t.note("%v, so it cannot be finished", err)
	} else if err != nil {
		return survey.Row{}, err
	}
	return survey.Measure(ctx, t.puzzle.(*mario.World), g, t.buildOptions())
}
