package scan

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A GridFile is one grid, or the many that a JSON file may hold. It keeps only where each of
// those stands, so it takes little more memory than its text.
type GridFile struct {
	source
	// only is the grid of a file that is not read as JSON, or else nil.
	only *Grid
	// levels are where the grids of a JSON file stand.
	levels []extent
	// notes are about the file as a whole.
	notes Notes
	// inLists reports that the cells stand in brackets.
	inLists bool
	// order has the tile that each number stands for. It is "" if numbers stand for themselves.
	order string
	// lacksCells is set by [Grid.DropCells].
	lacksCells bool
	// read reads another file with the same options.
	read    func(io.Reader) (*GridFile, error)
	locator locator
}

// A Grid is the rows of one puzzle, top row first.
type Grid struct {
	Rows  []Row
	Notes Notes
	// HasTitle reports that a title stands above the rows.
	HasTitle bool

	file *GridFile
	// index counts the grids of the file from 0.
	index int
}

// A Row is one row of a grid. An empty spreadsheet cell is read as a dot.
type Row struct {
	// Tiles has a byte for each cell. It is set by [Levels].
	Tiles string
	// Cells has the text of each cell. It is set by [Cells].
	Cells []string

	// span is the row's text. For a row in brackets it is only the opening bracket.
	span
	// separated returns where each cell stands. It is nil if the cells are characters side by side.
	// Few callers need the positions, and storing them would triple the memory.
	separated func() []span
}

// Line returns the line on which the row begins.
func (r Row) Line() int { return r.line }

// places returns where each cell stands.
func (r Row) places() []span {
	if r.separated == nil {
		return r.characters()
	}
	return r.separated()
}

// fileOf returns a file that has only these rows.
func (s *scanner) fileOf(rows []Row) *GridFile {
	file := &GridFile{source: s.source, inLists: s.inList}
	file.only = &Grid{Rows: rows, Notes: s.notes, file: file}
	return file
}

// Len returns the number of grids.
func (f *GridFile) Len() int { return max(len(f.levels), 1) }

// Grid returns one of them, counted from 0, and the line on which it begins.
func (f *GridFile) Grid(index int) (grid *Grid, line int, err error) {
	if f.only != nil {
		return f.only, f.only.Rows[0].line, nil
	}
	level := f.levels[index].in(f.text)
	grid = &Grid{file: f, index: index}
	if index == 0 {
		grid.Notes = slices.Clone(f.notes)
	}
	rows, err := rowsOfJSON([]byte(level.text))
	if err != nil {
		return nil, level.line, grid.errorInLevel(err.Error())
	}
	for y, row := range rows {
		tiles, err := tilesOfJSON(row, f.order)
		if err != nil {
			return nil, level.line, grid.errorInLevel(fmt.Sprintf("in row %d of this level, %v", y+1, err)).Wrapping(errors.Unwrap(err))
		}
		grid.Rows = append(grid.Rows, Row{Tiles: tiles, span: level})
	}
	return grid, level.line, nil
}

// errorInLevel returns an error at the beginning of a level in JSON.
func (g *Grid) errorInLevel(cause string) *Error {
	return g.file.locator.errorAt(g.file.text, int(g.file.levels[g.index].offset), cause)
}

// ErrorAt returns an error at a byte of [Row.Tiles], or at the row's end if the row is shorter. Both count from 0.
func (g *Grid) ErrorAt(y, x int, format string, args ...any) *Error {
	if g.file.only == nil {
		return g.errorInLevel(fmt.Sprintf("in row %d, column %d of this level, ", y+1, x+1) + fmt.Sprintf(format, args...))
	}
	row := g.Rows[y]
	offset := row.offset + min(x, len(row.Tiles))
	if row.separated != nil && row.Tiles != "" {
		offset = row.separated()[min(x, len(row.Tiles)-1)].offset
	}
	return ErrorAt(g.file.text, offset, format, args...)
}

// Source returns the grid's part of its file. The grid must be a rectangle.
func (g *Grid) Source() Source { return Source{g.file, g.index} }

// Text returns the grid's text with these tiles in it, which must be of the grid's size.
//
// own is the whole file, unless that has many levels. Then it is this level, and before and
// after are the text around it that belongs to no other. So the three of all levels make up the file.
func (g *Grid) Text(tiles []string) (before, own, after string) {
	f, t := g.file, g.file.table(g.index)
	var rows [][]string
	for _, row := range tiles {
		rows = append(rows, strings.Split(row, ""))
	}
	if f.Len() == 1 {
		return "", f.orderMark + t.rewrite(rows, bounds{0, len(f.text)}, false), ""
	}
	level := f.levels[g.index].in(f.text)
	before = f.orderMark + f.between(0, level.offset)
	if g.index > 0 {
		before = f.between(f.levels[g.index-1].in(f.text).end(), level.offset)
	}
	if g.index == f.Len()-1 {
		after = f.between(level.end(), len(f.text))
	}
	return before, t.rewrite(rows, bounds{level.offset, level.end()}, false), after
}

func (f *GridFile) reread(text string) (view, error) { return f.read(strings.NewReader(text)) }

func (f *GridFile) values(index int) (values [][]string) {
	if f.lacksCells {
		again, _ := f.reread(f.original) // This text has been read before, so there is no error.
		return again.values(index)
	}
	grid, _, err := f.Grid(index)
	if err != nil {
		return nil
	}
	for _, row := range grid.Rows {
		if row.Cells == nil {
			row.Cells = strings.Split(row.Tiles, "")
		}
		values = append(values, row.Cells)
	}
	return values
}

func (f *GridFile) table(index int) *table {
	t := &table{source: &f.source, values: f.values(index), inLists: f.inLists, isJSON: f.only == nil, order: f.order}
	width := len(t.values[0])
	if t.isJSON {
		t.cells = slices.Collect(slices.Chunk(t.cellsInJSON(f.levels[index].in(f.text)), width))
	} else {
		for _, row := range f.only.Rows {
			t.cells = append(t.cells, t.cellsOf(row, width))
		}
	}
	if first := t.cells[0][0]; first.isBare || first.isQuoted {
		t.separator = ", "
	}
	return t
}

func (t *table) cellsOf(row Row, width int) []cell {
	cells := make([]cell, width)
	places := row.places()
	for x := range cells {
		switch {
		case x >= len(places):
			cells[x] = cell{span: row.from(len(row.text)), isPadding: true}
		case row.separated == nil:
			cells[x] = cell{span: places[x]}
		default:
			cells[x] = t.separateCell(places[x])
		}
	}
	return cells
}
