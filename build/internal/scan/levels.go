package scan

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
)

// ErrTileNumbers is wrapped by the error for a grid of numbers that stand for tiles.
var ErrTileNumbers = errors.New("the cells are numbers")

// A LevelFile is one grid, or the many that a JSON file may hold. It keeps only where each of
// those stands, so it takes little more memory than its text.
type LevelFile struct {
	only    *GridFile
	levels  []extent
	text    string
	order   string
	locator locator
	source  *source
	// notes are about a file in JSON as a whole.
	notes []string
}

// Levels reads one grid, or in JSON a list of grids, one on each line, or objects with the key scene or level.
// Unless order is empty, whole numbers are indexes into it.
func Levels(r io.Reader, options GridOptions, order string) (*LevelFile, error) {
	s, err := newScanner(r)
	if err != nil {
		return nil, err
	}
	inJSON := s.withOnlyJSON(options.Tiles)
	file := &LevelFile{text: inJSON.text, order: order, source: newSource(s), notes: inJSON.notes}
	file.levels, err = inJSON.jsonLevels(order != "" || options.Exact != "")
	if file.levels != nil || err != nil {
		return file, err
	}
	if order != "" && isMostlyDigits(blankNumpyWords(s.text)) {
		file.only, err = s.indexedGrid(order)
	} else {
		file.only, err = s.grid(options)
	}
	if err != nil {
		return nil, err
	}
	file.only.file = file
	return file, nil
}

// isMostlyDigits tells a grid of numbers from one of characters, some of which may be digits.
func isMostlyDigits(text string) bool {
	lead := 0
	for line := range strings.Lines(text) {
		if isMeta(line) {
			continue
		}
		for _, r := range line {
			switch {
			case strings.ContainsRune(separators+"[]().+\"\n", r):
			case unicode.IsDigit(r):
				lead++
			default:
				lead--
			}
		}
	}
	return lead > 0
}

// Len returns the number of grids.
func (f *LevelFile) Len() int { return max(len(f.levels), 1) }

// Level returns one of them, counted from 0, and the line on which it begins.
func (f *LevelFile) Level(i int) (grid *GridFile, line int, err error) {
	if f.only != nil {
		return f.only, f.only.Rows[0].Line, nil
	}
	where := f.levels[i].in(f.text)
	grid = &GridFile{text: f.text, file: f, number: i, order: f.order}
	grid.errorInLevel = func(cause string) *Error { return f.locator.errorAt(f.text, where.offset, cause) }
	if i == 0 {
		grid.Notes = slices.Clone(f.notes)
	}
	rows, err := rowsOfJSON([]byte(where.text))
	if err != nil {
		return nil, where.line, grid.errorInLevel(err.Error())
	}
	for y, row := range rows {
		cells, err := cellsOfJSON(row, f.order)
		if err != nil {
			fault := grid.errorInLevel(fmt.Sprintf("in row %d of this level, %v", y+1, err))
			fault.Err = errors.Unwrap(err)
			return nil, where.line, fault
		}
		grid.Rows = append(grid.Rows, Row{Cells: cells, Line: where.line})
	}
	return grid, where.line, nil
}

// indexedGrid reads numbers that are not JSON, as a spreadsheet or numpy saves them.
func (s *scanner) indexedGrid(order string) (*GridFile, error) {
	s.text, s.isLevel = blankNumpyWords(s.text), true
	rows, err := s.cellRows()
	if err != nil {
		return nil, err
	}
	file := &GridFile{text: s.text, Notes: s.notes, inLists: s.inList, order: order}
	for _, row := range rows {
		tiles, err := tilesOfTexts(row.cells, order)
		if err != nil {
			return nil, s.errorAt(row.offset, "in this row, %v", err)
		}
		placed := Row{Cells: tiles, Line: row.line, offset: row.offset}
		for _, cell := range row.places()[:len(tiles)] {
			placed.addPlace(cell)
		}
		file.Rows = append(file.Rows, placed)
	}
	return file, nil
}
