package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/explain"
	"github.com/jumpgraph/jumpgraph/cmd/internal/study"
	"github.com/jumpgraph/jumpgraph/graph"
)

var marioKind = &kind{
	name:    "mario",
	summary: "Super Mario Run: run, jump and fall through a world or a game level",
	rules: `A world is a grid, top row first: # brick, . empty, S start, G goal. A vertex is a
field, named x,y from 1,1 at the bottom left. Under the classic rules every move
goes one column right: forward, jump (two rows up) or fall. Tile maps of real
levels get the platformer rules, under which Mario turns back and steers in the air.

INPUT is files or folders, or - or nothing for standard input.`,
	sample: "world.txt", sampleFrom: "2,4", sampleTo: "8,6", sampleAnswer: "--moves jump,jump,forward",

	extensions: textExtensions,
	hasMarks:   true,
	hasPrices:  true,
	addFlags:   addMarioFlags,
	read:       readWorld,
	review:     reviewWorld,

	verdict: pathVerdict,
	bounds: func(p build.Puzzle) (n, m int64, known bool) {
		w := p.(*mario.World)
		n, m = analyze.MarioBounds(w.Width(), w.Height())
		return n, m, w.Rules == mario.Classic
	},

	subject: study.Mario,
	write:   func(w io.Writer, p build.Puzzle) error { return writeRows(w, p.(*mario.World).Rows()) },
}

type marioFlags struct {
	format, rules     string
	jumpHeight, glide int
}

func addMarioFlags(command *cobra.Command, c *call) {
	addChoice(command, &c.mario.format, "input-format", "read the grid in this `form`, and do not tell it by its characters",
		string(mario.WorldFormat), string(mario.TileFormat))
	addChoice(command, &c.mario.rules, "rules", "use these `rules`, not classic for a world and platformer for tiles",
		string(mario.Classic), string(mario.Platformer))
	command.Flags().IntVar(&c.mario.jumpHeight, "jump-height", 4, "platformer: the most up `steps` in a flight")
	command.Flags().IntVar(&c.mario.glide, "glide", 3, "platformer: the most sideways `steps` in a row")
}

func readWorld(c *call, r io.Reader) ([]input, error) {
	worlds, err := mario.ReadFormat(r, mario.Format(c.mario.format))
	if err != nil {
		return nil, err
	}
	w := worlds[0].Puzzle
	w.JumpHeight, w.Glide = c.mario.jumpHeight, c.mario.glide
	if c.mario.rules != "" {
		w.Rules = mario.Rules(c.mario.rules)
	}
	if w.Rules == mario.Classic && (c.given("jump-height") || c.given("glide")) {
		worlds[0].Notes = append(worlds[0].Notes, "--jump-height and --glide have no effect under the classic rules; give --rules platformer")
	}

	if c.given("start") {
		if w.Start, err = mario.ParseField(c.start); err != nil {
			return nil, fmt.Errorf("--start: %w", err)
		}
		if w.Start == (mario.Field{}) { // To the library that means no start.
			return nil, errors.New("the start 0,0 is outside the world; fields count from 1,1 at the bottom left")
		}
	}
	if len(c.goals) > 0 {
		w.Goals, w.GoalColumn = make([]mario.Field, len(c.goals)), 0
	}
	for i, goal := range c.goals {
		if w.Goals[i], err = mario.ParseField(goal); err != nil {
			return nil, fmt.Errorf("--goal: %w", err)
		}
	}
	return inputsOf(worlds, nil)
}

func reviewWorld(t *task, g *graph.Graph) {
	w := t.puzzle.(*mario.World)
	if !w.Stands(w.Start) {
		t.note("the start %v is in mid-air", w.Start)
	}
	if w.Format() == mario.TileFormat && g.Order() == 1 && !g.IsGoal(graph.Start) && !t.given("start") {
		t.note("Mario has no move from the start %v; choose another with --start x,y", w.Start)
	}
}

// worldFacts are the fields that Mario's JSON has beyond the other kinds'.
type worldFacts struct {
	InputFormat    mario.Format `json:"input_format"`
	Rules          mario.Rules  `json:"rules"`
	FarthestColumn int          `json:"farthest_column"`
}

// factsOfWorld returns nil for any other kind of puzzle.
func factsOfWorld(puzzle build.Puzzle, g *graph.Graph) *worldFacts {
	w, isWorld := puzzle.(*mario.World)
	if !isWorld {
		return nil
	}
	x, _ := explain.Farthest(g)
	return &worldFacts{w.Format(), w.Rules, x + 1}
}

// describeWorld names the two choices that were made for a world.
func describeWorld(w *mario.World) string {
	text := fmt.Sprintf("%s, %d×%d, %s rules", w.Format(), w.Width(), w.Height(), w.Rules)
	if w.Rules == mario.Platformer {
		text += fmt.Sprintf(" (jump height %d, glide %d)", w.JumpHeight, w.Glide)
	}
	return text
}

func pathVerdict(reachable bool, cost int64, moves int) (brief, full string) {
	if !reachable {
		return "No path", "No path"
	}
	return "Path found", "Path found: " + count(moves, "move") + atCost(cost, moves)
}

func writeRows(w io.Writer, rows []string) error {
	_, err := io.WriteString(w, strings.Join(rows, "\n")+"\n")
	return err
}
