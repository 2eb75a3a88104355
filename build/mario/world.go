// Package mario builds the graph of a Super Mario Run world.
//
// A world is a grid of fields, named "x,y" and counted from 1 at the bottom left.
// Under the [Classic] rules Mario goes one column right with every move, by
// forward, jump or fall. The [Platformer] rules are for real game levels: he
// turns back and steers in the air, so those graphs have cycles.
package mario

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Field is a column and a row, counted from 1 at the bottom left.
type Field struct{ X, Y int }

func (f Field) String() string { return strconv.Itoa(f.X) + "," + strconv.Itoa(f.Y) }

// ParseField reads "x,y", with or without spaces and round brackets.
func ParseField(text string) (Field, error) {
	first, second, _ := strings.Cut(strings.Trim(text, " ()"), ",")
	x, errX := strconv.Atoi(strings.TrimSpace(first))
	y, errY := strconv.Atoi(strings.TrimSpace(second))
	if errX != nil || errY != nil {
		return Field{}, fmt.Errorf("%s is not a field; write x,y, as in 1,2", scan.Quote(text))
	}
	return Field{x, y}, nil
}

// Rules choose how Mario moves.
type Rules string

const (
	Classic    Rules = "classic"
	Platformer Rules = "platformer"
)

// The kinds of move. Only the platformer rules have back.
const (
	forward graph.Move = iota
	jump
	fall
	back
)

var moveNames = []string{forward: "forward", jump: "jump", fall: "fall", back: "back"}

// ErrNoStart is returned for a world that is built without a start.
var ErrNoStart = errors.New("the world has no start")

// A World is a grid with its marks and rules. [Read] and [Generate] make one, and
// its exported fields may then be changed. A graph keeps those it was built with.
type World struct {
	// Start is the zero Field if there is none.
	Start Field
	Goals []Field
	// GoalColumn, unless it is 0, makes a goal of every field in that column, above the grid too.
	GoalColumn int

	Rules Rules
	// JumpHeight is the most up steps in a flight, and Glide the most sideways
	// steps in a row. Only the platformer rules use them.
	JumpHeight, Glide int

	format Format
	rows   []string // as read, but bottom row first
	legend *legend
}

// Width returns the number of columns.
func (w *World) Width() int { return len(w.rows[0]) }

// Height returns the number of rows.
func (w *World) Height() int { return len(w.rows) }

// Format returns the form in which the world was written.
func (w *World) Format() Format { return w.format }

func (w *World) inside(f Field) bool {
	return 1 <= f.Y && f.Y <= len(w.rows) && 1 <= f.X && f.X <= len(w.rows[0])
}

// Tile returns what a field holds: Empty, Brick, or under the platformer rules
// Platform. Outside the grid it returns Empty.
func (w *World) Tile(f Field) graph.Tile {
	if !w.inside(f) {
		return graph.Empty
	}
	tile := w.legend.tiles[w.rows[f.Y-1][f.X-1]]
	if tile == graph.Platform && w.Rules != Platformer {
		return graph.Brick
	}
	return tile
}

// Stands reports whether Mario can stand on a field, and so is not in mid-air there.
func (w *World) Stands(f Field) bool {
	return w.Tile(f) != graph.Brick && w.Tile(Field{f.X, f.Y - 1}) != graph.Empty
}

// Foothold returns the lowest standing field of the first column, from this one on, that has any.
func (w *World) Foothold(column int) (Field, bool) {
	for x := column; x <= w.Width(); x++ {
		for y := 2; y <= w.Height()+1; y++ {
			if f := (Field{x, y}); w.Stands(f) {
				return f, true
			}
		}
	}
	return Field{}, false
}

// Rows returns the grid top row first, with # for a brick, = for a platform, . for
// an empty field, S for the start and G for a goal. Without platforms, [Read] reads it back.
func (w *World) Rows() []string {
	isGoal := w.goalTest()
	rows := make([]string, 0, w.Height())
	row := make([]byte, w.Width())
	for y := w.Height(); y >= 1; y-- {
		for i := range row {
			switch f := (Field{i + 1, y}); {
			case w.Tile(f) == graph.Brick:
				row[i] = '#'
			case f == w.Start:
				row[i] = 'S'
			case isGoal(f):
				row[i] = 'G'
			case w.Tile(f) == graph.Platform:
				row[i] = '='
			default:
				row[i] = '.'
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

// Build returns the fields that Mario can reach from the start, and his moves between them.
func (w *World) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	if err := w.checkMarks(); err != nil {
		return nil, err
	}
	frozen := *w
	frozen.Goals = slices.Clone(w.Goals)
	switch w.Rules {
	case Classic:
		return frozen.buildClassic(ctx, options)
	case Platformer:
		return frozen.buildPlatformer(ctx, options)
	}
	return nil, fmt.Errorf("there are no rules %q; they are %s and %s", w.Rules, Classic, Platformer)
}

func (w *World) checkMarks() error {
	if len(w.rows) == 0 {
		return errors.New("the world has no fields; make one with Read or Generate")
	}
	if w.Start == (Field{}) {
		return ErrNoStart
	}
	check := func(mark string, f Field) error {
		if !w.inside(f) && (w.Rules != Platformer || !w.inside(Field{f.X, f.Y - 1})) {
			return fmt.Errorf("the %s %s", mark, w.outside(f))
		}
		if w.Tile(f) == graph.Brick {
			return fmt.Errorf("the %s %v is a brick; fields count from 1,1 at the bottom left", mark, f)
		}
		return nil
	}
	for _, goal := range w.Goals {
		if err := check("goal", goal); err != nil {
			return err
		}
	}
	return check("start", w.Start)
}

func (w *World) outside(f Field) string {
	return fmt.Sprintf("%v is outside the world, which runs from 1,1 to %d,%d", f, w.Width(), w.Height())
}

func (w *World) hasGoal() bool { return len(w.Goals) > 0 || w.GoalColumn != 0 }

// goalTest returns a test that is quick in the many columns without a goal.
func (w *World) goalTest() func(Field) bool {
	goals := map[Field]bool{}
	inColumn := make([]bool, w.Width()+1)
	for _, goal := range w.Goals {
		if 0 < goal.X && goal.X < len(inColumn) {
			goals[goal], inColumn[goal.X] = true, true
		}
	}
	return func(f Field) bool { return f.X == w.GoalColumn || inColumn[f.X] && goals[f] }
}

// parsePlace reads the name of a field on which Mario could conceivably be.
func (w *World) parsePlace(place string) (Field, error) {
	f, err := ParseField(place)
	if err != nil {
		return f, err
	}
	top := w.Height()
	if w.Rules == Platformer {
		top += 1 + w.JumpHeight
	}
	if f.X < 1 || f.X > w.Width() || f.Y < 1 || f.Y > top {
		return f, errors.New(w.outside(f))
	}
	return f, nil
}
