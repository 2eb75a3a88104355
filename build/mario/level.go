package mario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
)

// These treat a world as the file that it came from.

// Look returns what a field of a tile map shows.
func (w *World) Look(f Field) graph.Look {
	if !w.inside(f) {
		return graph.Plain
	}
	return w.legend.looks[w.rows[f.Y-1][f.X-1]]
}

// Character returns a field as the usual alphabet of the [TileFormat] has it, whatever it was read in.
// Outside the grid it returns '-'.
func (w *World) Character(f Field) byte {
	if !w.inside(f) {
		return '-'
	}
	c := w.rows[f.Y-1][f.X-1]
	if w.legend == tileLegend {
		return c
	}
	return tileLegend.characters[w.legend.tiles[c]][0]
}

// HasPowerUp reports whether a field is a block with a mushroom or a fire flower in it. Those
// are ? @ and U, while Q and ! have a coin. Under a [Legend] it is any full question block.
func (w *World) HasPowerUp(f Field) bool {
	c := w.Character(f)
	return c == 'U' || w.Look(f) == graph.QuestionBlock && c != '!'
}

// HasFlower reports whether a biting flower lives on a field. A pipe of T has one, at its top left.
func (w *World) HasFlower(f Field) bool {
	isPipe := func(x, y int) bool { return strings.IndexByte("tT", w.Character(Field{x, y})) >= 0 }
	return w.Character(f) == 'T' && !isPipe(f.X-1, f.Y) && !isPipe(f.X, f.Y+1)
}

// HasMark reports whether a field holds the character for a start or a goal, whatever Start and Goals are now.
func (w *World) HasMark(f Field) bool {
	return w.inside(f) && strings.IndexByte(w.legend.start+w.legend.goal, w.rows[f.Y-1][f.X-1]) >= 0
}

// Top returns the highest standing field of a column, if it has any.
func (w *World) Top(column int) (Field, bool) {
	for y := w.Height() + 1; y >= 2; y-- {
		if f := (Field{column, y}); w.Stands(f) {
			return f, true
		}
	}
	return Field{}, false
}

// Pad adds columns at each end, with a floor two rows thick, and puts the start on the first, unless it is
// the S of a world. Fields then count from the new left end. The goals move with the level, but a finish that is only its last column stays the last.
func (w *World) Pad(columns int) error {
	const widest = 10_000
	switch {
	case len(w.rows) == 0:
		return errNoFields
	case columns < 1 || columns > widest || w.Width()+2*columns > maxFields/w.Height():
		return fmt.Errorf("the padding must be from 1 to %d columns", widest)
	}
	if w.GoalColumn == w.Width() && len(w.find(w.legend.goal)) == 0 {
		w.GoalColumn += columns
	}
	if w.GoalColumn != 0 {
		w.GoalColumn += columns
	}
	for i := range w.Goals {
		w.Goals[i].X += columns
	}
	floor := min(2, w.Height())
	if w.format == WorldFormat && w.HasMark(w.Start) {
		w.Start.X += columns
	} else {
		w.Start = Field{1, floor + 1}
	}
	for y, row := range w.rows {
		tile := graph.Empty
		if y < floor {
			tile = graph.Brick
		}
		end := strings.Repeat(w.characters[tile], columns)
		w.rows[y] = end + row + end
	}
	w.padding += columns
	return nil
}

// Padding returns the columns that [World.Pad] has added at each end.
func (w *World) Padding() int { return w.padding }

// pathMarks begin with that of the Video Game Level Corpus. The others are for a legend that has taken it.
const pathMarks = "x*+~"

// Tiles returns the grid in the characters that it was read in, top row first and without
// padding. The empty fields of a path get an x, but coins, enemies and marks stay.
func (w *World) Tiles(path []Field) []string {
	rows := make([][]byte, w.Height())
	for y, row := range w.rows {
		rows[y] = []byte(row)
	}
	for _, f := range path {
		if w.inside(f) && w.isBlank(f) {
			rows[f.Y-1][f.X-1] = w.legend.pathMark
		}
	}
	var tiles []string
	for _, row := range slices.Backward(rows) {
		tiles = append(tiles, string(row[w.padding:len(row)-w.padding]))
	}
	return tiles
}

func (w *World) isBlank(f Field) bool {
	c := w.rows[f.Y-1][f.X-1]
	return c == w.characters[graph.Empty][0] || w.format == WorldFormat && w.Tile(f) == graph.Empty && !w.HasMark(f)
}

// Path returns the fields that a route passes, in order. The graph must have been built from the world as it is.
func (w *World) Path(g *graph.Graph, route *graph.Route) (path []Field) {
	fieldOf := func(step int) Field {
		cell := g.Scene().Place(route.Vertices[step])
		return Field{cell.X + 1, cell.Y + 1}
	}
	path = append(path, fieldOf(0))
	passed := w.rules().passedFields(w)
	for step, move := range route.Moves {
		path = append(path, passed(fieldOf(step), fieldOf(step+1), move)...)
	}
	return path
}

func (classicRules) passedFields(*World) func(from, to Field, move graph.Move) []Field {
	return func(from, to Field, _ graph.Move) (fields []Field) {
		for _, need := range Needs(from, to) {
			if need.Tile == graph.Empty {
				fields = append(fields, need.Field)
			}
		}
		return fields
	}
}

func (platformerRules) passedFields(w *World) func(from, to Field, move graph.Move) []Field {
	f := newFlier(w)
	return func(from, to Field, move graph.Move) []Field {
		if move == forward || move == back {
			return []Field{to}
		}
		f.landings = f.landings[:0]
		f.fly(from, move)
		return f.trace(to)[1:]
	}
}
