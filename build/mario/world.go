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
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

var errNoFields = errors.New("the world has no fields; make one with NewWorld, Read or Generate")

// A World is a grid with its marks and rules. [NewWorld], [Read] and [Generate] make one,
// and its exported fields may then be changed. Changes do not affect a graph that is already built.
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

	format  Format
	rows    []string // as read, but bottom row first
	legend  *legend
	padding int // columns at each end
	// characters has the one that an edit writes for each tile.
	characters map[graph.Tile]string
	source     *scan.Grid // nil unless the world was read
	// hasBuriedGoal records that [World.Edited] has put a brick on a goal.
	hasBuriedGoal bool
}

// maxFields is as many as the largest input can hold.
const maxFields = scan.MaxInput

// NewWorld returns an empty world with the classic rules, and no start or goal.
func NewWorld(width, height int) (*World, error) {
	if width < 1 || height < 1 || width > maxFields/height {
		return nil, fmt.Errorf("a world cannot be %d by %d; it has from 1 to %d fields", width, height, maxFields)
	}
	row := strings.Repeat(".", width)
	return worldOfRows(slices.Repeat([]string{row}, height), WorldFormat), nil
}

// Clone returns a copy that can be changed without changing w.
func (w *World) Clone() *World {
	clone := *w
	clone.Goals = slices.Clone(w.Goals)
	clone.rows = slices.Clone(w.rows)
	return &clone
}

// Width returns the number of columns.
func (w *World) Width() int {
	if len(w.rows) == 0 {
		return 0
	}
	return len(w.rows[0])
}

// Height returns the number of rows.
func (w *World) Height() int { return len(w.rows) }

// Format returns the form in which the world was written.
func (w *World) Format() Format { return w.format }

func (w *World) inside(f Field) bool {
	return w.within(f, w.Height())
}

// within reports whether a field is in one of the world's columns, and no higher than top.
func (w *World) within(f Field, top int) bool {
	return 1 <= f.Y && f.Y <= top && 1 <= f.X && f.X <= w.Width()
}

// Tile returns what a field holds: Empty, Brick, or under the platformer rules
// Platform. Outside the grid it returns Empty.
func (w *World) Tile(f Field) graph.Tile {
	if !w.inside(f) {
		return graph.Empty
	}
	tile := w.legend.tiles[w.rows[f.Y-1][f.X-1]]
	if tile == graph.Platform {
		return w.rules().platformTile()
	}
	return tile
}

// SetTile makes a field Empty, a Brick or a Platform, in O(Width) time.
// The marks and the rules stay as they are, and the classic rules take a platform for a brick.
func (w *World) SetTile(f Field, tile graph.Tile) error {
	if len(w.rows) == 0 {
		return errNoFields
	}
	if !w.inside(f) {
		return errors.New(w.outside(f))
	}
	character, ok := w.characters[tile]
	if !ok {
		return errors.New("a field can only be set to Empty, Brick or Platform; put goals in Goals")
	}
	row := w.rows[f.Y-1]
	w.rows[f.Y-1] = row[:f.X-1] + character + row[f.X:]
	return nil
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
// an empty field, S for the start and G for a goal. [Read] takes that text.
//
// The text does not hold the rules, or marks above the grid. A field shows only one
// thing: a brick before the start, the start before a goal, and a goal before a platform.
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
// [build.Options.All] adds every field that he can stand on.
func (w *World) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	frozen, err := w.freeze(!options.All)
	if err != nil {
		return nil, err
	}
	return frozen.rules().build(ctx, frozen, options)
}

// freeze checks the world and returns a copy. A graph draws from its world later, so
// it needs one that nobody else can change.
func (w *World) freeze(needsStart bool) (*World, error) {
	if len(w.rows) == 0 {
		return nil, errNoFields
	}
	if needsStart && !w.hasStart() {
		if _, found := w.Foothold(1); !found && (w.format == TileFormat || strings.Trim(strings.Join(w.rows, ""), "-") == "") {
			return nil, fmt.Errorf("%w, and no field to stand on", graph.ErrNoStart)
		}
		return nil, graph.ErrNoStart
	}
	if err := w.checkMarks(); err != nil {
		return nil, err
	}
	rules, known := w.Rules.ruleSet()
	if !known {
		return nil, fmt.Errorf("there are no rules %q; the rules are %s and %s", w.Rules, Classic, Platformer)
	}
	return w.Clone(), rules.check(w)
}

func (w *World) hasStart() bool { return w.Start != Field{} }

func (w *World) checkMarks() error {
	for _, goal := range w.Goals {
		if err := w.checkMark("goal", goal); err != nil {
			return err
		}
	}
	if !w.hasStart() {
		return nil
	}
	return w.checkMark("start", w.Start)
}

func (w *World) checkMark(mark string, f Field) error {
	if !w.within(f, w.rules().highestMark(w)) {
		return fmt.Errorf("the %s %s", mark, w.outside(f))
	}
	if err := w.checkFree(f); err != nil {
		return fmt.Errorf("the %s %w", mark, err)
	}
	return nil
}

func (w *World) checkFree(f Field) error {
	if w.Tile(f) == graph.Brick {
		return fmt.Errorf("%v is a brick; fields count from 1,1 at the bottom left", f)
	}
	return nil
}

func (w *World) outside(f Field) string {
	return fmt.Sprintf("%v is outside the world, which runs from 1,1 to %d,%d", f, w.Width(), w.Height())
}

func (w *World) hasGoal() bool { return len(w.Goals) > 0 || w.GoalColumn != 0 || w.hasBuriedGoal }

// goalTest returns a test that skips the map in the many columns without a goal.
// That saves about a tenth of the time on a world of 2,000 by 2,000.
func (w *World) goalTest() func(Field) bool {
	goals := map[Field]bool{}
	inColumn := make([]bool, w.Width()+1)
	for _, goal := range w.Goals {
		if 0 < goal.X && goal.X < len(inColumn) {
			goals[goal] = true
			inColumn[goal.X] = true
		}
	}
	return func(f Field) bool { return f.X == w.GoalColumn || inColumn[f.X] && goals[f] }
}

// parsePlace reads the name of a field that exists, whether or not Mario can get there.
func (w *World) parsePlace(place string) (Field, error) {
	f, err := ParseField(place)
	if err != nil {
		return f, err
	}
	if !w.within(f, w.rules().highestRow(w)) {
		return f, errors.New(w.outside(f))
	}
	return f, nil
}
