package mario

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Format is a way to write a grid.
type Format string

const (
	// WorldFormat has # or 1 for a brick, . 0 or - for an empty field, S for the start and G for a goal.
	WorldFormat Format = "world"
	// TileFormat is that of the Video Game Level Corpus and the Mario AI Framework.
	TileFormat Format = "tiles"
)

// A legend says what the characters of a format mean.
type legend struct {
	alphabet    string
	start, goal string
	stray       [256]uint8 // 1 for a character outside the alphabet
	tiles       [256]graph.Tile
}

func newLegend(brick, platform, empty, start, goal string) *legend {
	l := &legend{alphabet: brick + platform + empty + start + goal, start: start, goal: goal}
	for code := range l.tiles {
		c := byte(code)
		switch {
		case strings.IndexByte(brick, c) >= 0:
			l.tiles[c] = graph.Brick
		case strings.IndexByte(platform, c) >= 0:
			l.tiles[c] = graph.Platform
		case strings.IndexByte(l.alphabet, c) < 0:
			l.stray[c] = 1
		}
	}
	return l
}

var legends = map[Format]*legend{
	WorldFormat: newLegend("#1", "", ".0-", "Ss", "Gg"),
	TileFormat:  newLegend("X#SCULD?@Q!tT<>[]Bb*", "%", "-ox|12EgGkKrRyY", "M", "F"),
}

// Read returns the one world of a file. A grid is in the [WorldFormat] if it can
// be, and then has the classic rules. A tile map has the platformer rules.
func Read(r io.Reader) ([]build.Input[*World], error) { return ReadFormat(r, "") }

// ReadFormat is like [Read] for a file whose format is known.
func ReadFormat(r io.Reader, format Format) ([]build.Input[*World], error) {
	if format != "" && legends[format] == nil {
		return nil, fmt.Errorf("there is no format %q; they are %s and %s", format, WorldFormat, TileFormat)
	}
	file, err := scan.Grid(r, legends[WorldFormat].alphabet+legends[TileFormat].alphabet)
	if err != nil {
		return nil, err
	}
	detected := format == ""
	format, err = checkCells(file, format)
	if err != nil {
		return nil, err
	}

	rows := make([]string, len(file.Rows))
	for i, row := range file.Rows {
		rows[i] = row.Cells
		if len(row.Cells) == 0 {
			return nil, file.ErrorAt(i, 0, "this row has no fields")
		}
		if len(row.Cells) != len(rows[0]) {
			return nil, file.ErrorAt(i, len(rows[0]), "this row has %d fields, but the one on line %d has %d; make the rows equally long, and write empty fields as .",
				len(row.Cells), file.Rows[0].Line, len(rows[0]))
		}
	}
	w := newWorld(rows, format)
	if err := w.readMarks(file); err != nil {
		return nil, err
	}
	if detected && format == TileFormat && len(w.find("S")) == 1 && len(w.find("G")) > 0 && len(w.find("M")) == 0 {
		_, row, cell := legends[WorldFormat].strays(file)
		file.Notes = append(file.Notes, fmt.Sprintf("read as a tile map because of the %q on line %d, so S is solid and G is an enemy",
			file.Rows[row].Cells[cell], file.Rows[row].Line))
	}
	return []build.Input[*World]{{Puzzle: w, Line: file.Rows[0].Line, Notes: file.Notes}}, nil
}

// newWorld takes over rows that are top first, and gives them no marks.
func newWorld(rows []string, format Format) *World {
	slices.Reverse(rows)
	w := &World{Rules: Classic, JumpHeight: 4, Glide: 3, format: format, rows: rows, legend: legends[format]}
	if format == TileFormat {
		w.Rules = Platformer
	}
	return w
}

// strays counts the cells that a legend does not know, and finds the first.
func (l *legend) strays(file *scan.GridFile) (count, firstRow, firstCell int) {
	for i, row := range file.Rows {
		inRow := 0
		for _, c := range []byte(row.Cells) {
			inRow += int(l.stray[c])
		}
		if count == 0 && inRow > 0 {
			firstRow = i
			firstCell = len(row.Cells) - len(strings.TrimLeft(row.Cells, l.alphabet))
		}
		count += inRow
	}
	return count, firstRow, firstCell
}

// checkCells settles the format. Where neither fits, it blames the one that comes closer.
func checkCells(file *scan.GridFile, format Format) (Format, error) {
	given := format != ""
	if !given {
		format = WorldFormat
	}
	count, row, cell := legends[format].strays(file)
	if count > 0 && !given && slices.ContainsFunc(file.Rows, func(r scan.Row) bool { return strings.Contains(r.Cells, "-") }) {
		if tileCount, tileRow, tileCell := legends[TileFormat].strays(file); tileCount < count {
			format = TileFormat
			count = tileCount
			row = tileRow
			cell = tileCell
		}
	}
	if count == 0 {
		return format, nil
	}
	stray, _ := utf8.DecodeRuneInString(file.Rows[row].Cells[cell:])
	if format == TileFormat {
		return "", file.ErrorAt(row, cell, "%q is not a tile; a tile map has only %s", stray, legends[format].alphabet)
	}
	return "", file.ErrorAt(row, cell, "%q is not a field; write # for a brick, . for an empty field, S for the start and G for a goal", stray)
}

func (w *World) readMarks(file *scan.GridFile) error {
	errorAt := func(f Field, format string, first Field) error {
		return file.ErrorAt(w.Height()-f.Y, f.X-1, format, first)
	}
	starts := w.find(w.legend.start)
	if len(starts) > 1 {
		return errorAt(starts[1], "this is a second start, after the one at %v; keep one", starts[0])
	}
	if len(starts) == 1 {
		w.Start = starts[0]
	}
	goals := w.find(w.legend.goal)
	if w.format == WorldFormat {
		w.Goals = goals
		return nil
	}

	w.GoalColumn = w.Width()
	for _, flag := range goals {
		if flag.X != goals[0].X {
			return errorAt(flag, "this is a second finish, after the one at %v; keep one", goals[0])
		}
		w.GoalColumn = flag.X
	}
	if len(starts) == 0 {
		w.Start, _ = w.Foothold(1)
	}
	return nil
}

// find returns the fields that hold one of these characters, top row first.
func (w *World) find(marks string) (found []Field) {
	for y := w.Height(); y >= 1; y-- {
		row := w.rows[y-1]
		// Few rows have a mark, and IndexByte passes over the rest much faster than a loop.
		if !slices.ContainsFunc([]byte(marks), func(mark byte) bool { return strings.IndexByte(row, mark) >= 0 }) {
			continue
		}
		for i, c := range []byte(row) {
			if strings.IndexByte(marks, c) >= 0 {
				found = append(found, Field{i + 1, y})
			}
		}
	}
	return found
}
