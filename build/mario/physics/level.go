// Package physics moves small Mario as the engine of the Mario AI Framework does, frame by frame and bit for bit.
// It has no enemies, power-ups or clock.
//
// [Level.Step] plays one frame and [Level.Replay] many. [Level.Envelope] is a graph of all that
// Mario might do, and more. Package analyze/play searches for the buttons that win.
package physics

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// TileSize is the side of a field, in pixels.
const TileSize = 16

// These bound a level, and so the memory for a search of it.
const maxColumns, maxRows, maxFields = 65_536, 1_000, 4_000_000

// A Tile is what a field does to Mario.
type Tile uint8

const (
	Free     Tile = iota
	Solid         // stops him from every side
	Platform      // stops him only as he comes down
	Hidden        // stops him only as he goes up, and is then solid
)

// A Level is a world as the engine sees it. It never changes, so goroutines may share it.
type Level struct {
	width, height int
	tiles         []Tile // row by row
	start, exit   cell
	enemies       int
	// world is for pictures. Like tiles, it has the flagpole cut out.
	world *mario.World
}

// A cell is a field as the engine numbers it, from 0,0 at the top left.
type cell struct{ column, row int }

// aboveGrid is the row of a start or an exit for which the engine finds no floor.
const aboveGrid = -1

// NewLevel takes a world's tiles, start and goal, and ignores its rules.
//
// The engine guesses a missing start in its own way: always in the first column, and from above the grid if
// that has no floor. Its guess replaces that of [mario.Read], unless [Level.WithStart] insists.
// The exit is a whole column: that of the goals, or else the last.
func NewLevel(w *mario.World) (*Level, error) {
	l := &Level{width: w.Width(), height: w.Height(), world: w.Clone()}
	if l.width == 0 {
		return nil, errors.New("the world has no fields")
	}
	if l.width > maxColumns || l.height > maxRows || l.width*l.height > maxFields {
		return nil, fmt.Errorf("the level is %d by %d, but the limits for a play are %d columns, %d rows and %d fields",
			l.width, l.height, maxColumns, maxRows, maxFields)
	}
	l.readTiles()
	l.start = cell{0, l.rowAboveFloor(0)}
	if err := l.findExit(); err != nil {
		return nil, err
	}
	if err := l.raiseFlagpole(); err != nil {
		return nil, err
	}
	if lacksStart(w) {
		return l, nil
	}
	return l.WithStart(w.Start)
}

func lacksStart(w *mario.World) bool {
	guess, _ := w.Foothold(1)
	isGuess := w.Format() == mario.TileFormat && w.Start == guess && !w.HasMark(guess) && w.Padding() == 0
	return isGuess || w.Start == mario.Field{}
}

// WithStart returns the level with another start, which may be one row above the grid.
func (l *Level) WithStart(start mario.Field) (*Level, error) {
	if err := l.checkMark("start", start); err != nil {
		return nil, err
	}
	moved := *l
	moved.start = l.cellOf(start)
	return &moved, nil
}

func (l *Level) checkMark(mark string, f mario.Field) error {
	if f.X < 1 || f.X > l.width || f.Y < 1 || f.Y > l.height+1 {
		return fmt.Errorf("the %s %v is outside the world, which runs from 1,1 to %d,%d", mark, f, l.width, l.height)
	}
	if l.Tile(f) == Solid {
		return fmt.Errorf("the %s %v is a brick; fields count from 1,1 at the bottom left", mark, f)
	}
	return nil
}

// Width returns the number of columns.
func (l *Level) Width() int { return l.width }

// Height returns the number of rows.
func (l *Level) Height() int { return l.height }

// EnemiesIgnored returns how many enemies the world has, the flowers in its pipes included. A Level is only its terrain.
func (l *Level) EnemiesIgnored() int { return l.enemies }

// Start returns the field in which Mario begins.
func (l *Level) Start() mario.Field { return l.fieldOf(l.start) }

// Exit returns the foot of the flagpole. Mario wins when he enters its column, at any height.
func (l *Level) Exit() mario.Field { return l.fieldOf(l.exit) }

// Tile returns what a field holds. A column outside the grid is like the nearest one inside, and a row outside is free.
func (l *Level) Tile(f mario.Field) Tile { return l.tile(l.cellOf(f)) }

func (l *Level) tile(c cell) Tile {
	if c.row < 0 || c.row >= l.height {
		return Free
	}
	return l.tiles[l.index(c)]
}

func (l *Level) index(c cell) int { return c.row*l.width + l.inside(c).column }

// inside moves a cell into the nearest column of the grid.
func (l *Level) inside(c cell) cell { return cell{min(max(c.column, 0), l.width-1), c.row} }

func (l *Level) cellOf(f mario.Field) cell { return cell{f.X - 1, l.height - f.Y} }

func (l *Level) fieldOf(c cell) mario.Field { return mario.Field{X: c.column + 1, Y: l.height - c.row} }

func (l *Level) character(c cell) byte { return l.world.Character(l.fieldOf(c)) }

func (l *Level) readTiles() {
	l.world.Rules = mario.Platformer // The classic rules would take a platform for a brick.
	l.tiles = make([]Tile, 0, l.width*l.height)
	for row := range l.height {
		for column := range l.width {
			l.tiles = append(l.tiles, l.readTile(cell{column, row}))
			if f := l.fieldOf(cell{column, row}); l.world.Look(f) == graph.Enemy || l.world.HasFlower(f) {
				l.enemies++
			}
		}
	}
}

func (l *Level) readTile(c cell) Tile {
	switch l.world.Tile(l.fieldOf(c)) {
	case graph.Platform:
		return Platform
	case graph.Brick:
		if l.isHollowPipe(c) {
			return Free
		}
		return Solid
	}
	if character := l.character(c); character == '1' || character == '2' {
		return Hidden
	}
	return Free
}

// isHollowPipe is an oddity of the engine, where its two ways to write a pipe meet.
func (l *Level) isHollowPipe(c cell) bool {
	holds := func(characters string, right, down int) bool {
		return strings.IndexByte(characters, l.character(cell{c.column + right, c.row + down})) >= 0
	}
	return holds("tT", 0, 0) && holds("<[", -1, 0) && holds("tT", 0, -1) && c.column+1 < l.width && !holds("tT", 1, 0)
}

// rowAboveFloor returns the first row above the lowest floor of a column.
func (l *Level) rowAboveFloor(column int) int {
	isFloor := func(row int) bool {
		c := cell{column, row}
		return l.world.Tile(l.fieldOf(c)) != graph.Empty && strings.IndexByte("*bL", l.character(c)) < 0
	}
	row := l.height - 1
	for row > aboveGrid && !isFloor(row) {
		row--
	}
	for row > aboveGrid && isFloor(row) {
		row--
	}
	return row
}

func (l *Level) findExit() error {
	goals := slices.Clone(l.world.Goals)
	column := l.width
	if l.world.GoalColumn != 0 {
		column = l.world.GoalColumn
	} else if len(goals) > 0 {
		column = goals[0].X
	}
	if column < 1 || column > l.width {
		return fmt.Errorf("the goal is in column %d, outside the world, which has %d", column, l.width)
	}
	for y := 1; y <= l.height && l.world.GoalColumn != 0; y++ {
		if f := (mario.Field{X: column, Y: y}); l.world.Character(f) == 'F' {
			goals = append(goals, f)
		}
	}
	l.exit = cell{column - 1, l.rowAboveFloor(column - 1)}
	for i, goal := range goals {
		if goal.X != column {
			return fmt.Errorf("there are goals in the columns %d and %d, but the game's exit is a single column; keep only one goal", column, goal.X)
		}
		if err := l.checkMark("goal", goal); err != nil {
			return err
		}
		if i == 0 || goal.Y < l.Exit().Y {
			l.exit = l.cellOf(goal)
		}
	}
	return nil
}

// raiseFlagpole frees the fields above the exit.
func (l *Level) raiseFlagpole() error {
	const length = 11
	l.world.Goals = nil
	l.world.GoalColumn = l.Exit().X
	top := max(1, l.exit.row-length)
	for row := top; row <= max(top, l.exit.row) && row < l.height; row++ {
		c := cell{l.exit.column, row}
		l.tiles[l.index(c)] = Free
		if err := l.world.SetTile(l.fieldOf(c), graph.Empty); err != nil {
			return err
		}
	}
	return nil
}
