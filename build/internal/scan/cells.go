package scan

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// maxCells bounds memory: a cell takes 16 bytes, and may be written in 1.
const maxCells = 25_000_000

var cellsAsLists = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)^\s*([\w :]+=\s*)?\(?\[\s*(\[\s*["'\d-]|["']).*\][\s;,)]*$`)
})

// Cells reads a grid of any characters, whose cells are side by side, separated, or in lists.
// It has no comments, since any sign may be a cell. A space that is a cell is read as a dot.
// known, which may be nil, lists the cells that the grid should have. That tells a title from a row.
func Cells(r io.Reader, known []string) (*Grid, error) {
	file, err := readCells(r, known)
	if err != nil {
		return nil, err
	}
	return file.only, nil
}

func readCells(r io.Reader, known []string) (*GridFile, error) {
	s, err := newScanner(r)
	if err != nil {
		return nil, err
	}
	s.known = known
	rows, err := s.cellRows()
	if err != nil {
		return nil, err
	}
	file := s.fileOf(rows)
	file.read = func(r io.Reader) (*GridFile, error) { return readCells(r, known) }
	return file, nil
}

// Stray returns an error at the first of the [Row.Cells] that is not one of these, or nil if all are.
func (g *Grid) Stray(known []string) *Error {
	for _, row := range g.Rows {
		i := slices.IndexFunc(row.Cells, func(cell string) bool { return !isKnown(known, cell) })
		if i < 0 {
			continue
		}
		place := span{text: " ", offset: row.end()} // A short row is padded with spaces.
		if places := row.places(); i < len(places) {
			place = places[i]
		}
		return ErrorAt(g.file.text, place.offset, "%s is not a cell of this puzzle, which has only %s", Quote(place.text), strings.Join(known, " "))
	}
	return nil
}

// DropCells frees the [Row.Cells], whose many pointers slow the collector down. The grid's [Source] still works.
func (g *Grid) DropCells() {
	for i := range g.Rows {
		g.Rows[i].Cells = nil
	}
	g.file.lacksCells = true
}

// isKnown lets a space stand for the dot that it is read as.
func isKnown(known []string, cell string) bool {
	return slices.Contains(known, cell) || cell == "." && slices.Contains(known, " ")
}

// cellRows returns a rectangle.
func (s *scanner) cellRows() (rows []Row, err error) {
	if len(s.text) > 4*maxCells {
		return nil, s.errorAt(0, "the grid is larger than the limit of %d MB", 4*maxCells/1_000_000)
	}
	if cellsAsLists().MatchString(s.text) {
		rows, err = s.cellLists()
	} else {
		rows, err = s.cellLines()
	}
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, s.errorAt(0, "the input contains no grid")
	}
	rows = s.withoutEmptyMargin(rows)
	for _, row := range rows {
		for i, cell := range row.Cells {
			if cell == "" || cell == " " {
				row.Cells[i] = "."
			}
		}
		if len(row.Cells) != len(rows[0].Cells) || len(row.Cells) == 0 {
			return nil, s.errorAt(row.offset, "this row has %d cells, but the one on line %d has %d; make the rows equally long",
				len(row.Cells), rows[0].line, len(rows[0].Cells))
		}
	}
	return rows, nil
}

// noSeparator stands for cells that are side by side.
const noSeparator = 0

func splitCells(line span, separator byte) Row {
	if separator == noSeparator {
		return Row{span: line, Cells: strings.Split(line.text, "")}
	}
	return rowAt(line, func() []span { return line.bareCells(separator) })
}

func rowAt(start span, places func() []span) Row {
	row := Row{span: start, separated: places}
	for _, cell := range places() {
		row.Cells = append(row.Cells, withoutPoint(cell.text))
	}
	return row
}

// withoutEmptyMargin drops the empty rows and the empty last columns that a spreadsheet may save around a grid.
// If the rest has empty cells too, they are how the grid writes a free cell, and all stay.
func (s *scanner) withoutEmptyMargin(rows []Row) []Row {
	var inner []Row
	for _, row := range rows {
		for len(row.Cells) > 0 && row.Cells[len(row.Cells)-1] == "" {
			row.Cells = row.Cells[:len(row.Cells)-1]
		}
		if len(row.Cells) > 0 {
			inner = append(inner, row)
		}
	}
	isUnlikeAFullRow := func(row Row) bool { return len(row.Cells) != len(inner[0].Cells) || slices.Contains(row.Cells, "") }
	if len(inner) < 2 || slices.ContainsFunc(inner, isUnlikeAFullRow) || inner[len(inner)-1].line-inner[0].line >= len(inner) {
		return rows
	}
	if len(inner) < len(rows) || len(inner[0].Cells) < len(rows[0].Cells) {
		s.notes.Add(0, "skipped the empty rows and columns around the grid; if they are part of it, write . in their cells")
	}
	return inner
}

var quotedRow = regexp.MustCompile(`"[^"]*"|'[^']*'`)

// cellLists reads a matrix, or one list of row strings.
func (s *scanner) cellLists() (rows []Row, err error) {
	s.inList = true
	err = s.lists(func(list bracketed) error {
		if list.nested {
			rows = append(rows, rowAt(list.opener, list.cells))
			return nil
		}
		for _, part := range list.parts {
			if rest := strings.Trim(quotedRow.ReplaceAllString(part.text, ""), separators); rest != "" {
				return s.errorAt(part.offset, "%s is not in quotes; put each row of this list in quotes", Quote(rest))
			}
			for _, match := range quotedRow.FindAllStringIndex(part.text, -1) {
				rows = append(rows, splitCells(part.slice(match[0]+1, match[1]-1), noSeparator))
			}
		}
		return nil
	})
	return rows, err
}

func (s *scanner) cellLines() (rows []Row, err error) {
	lines, err := s.cellBlock()
	if err != nil || len(lines) == 0 {
		return nil, err
	}
	separator := commonSeparator(lines)
	if separator == noSeparator || separator == ' ' && !s.isLevel && !s.spacesSeparate(lines) {
		return s.rowsSideBySide(lines)
	}
	// Only a data frame leaves the corner empty. Other numbers may count by chance, but hardly a level's tiles.
	hasEmptyCorner := separator != ' ' && lines[0].text[0] == separator
	if hasEmptyCorner || s.known != nil && s.titles != nil || s.isLevel && len(lines) > 3 {
		lines = s.withoutHeaders(lines)
	}
	cells := 0
	for _, line := range lines {
		rows = append(rows, splitCells(line, separator))
		cells += len(rows[len(rows)-1].Cells)
		if cells > maxCells {
			return nil, s.tooManyCells(line)
		}
	}
	return rows, nil
}

func (s *scanner) tooManyCells(line span) error {
	return s.errorAt(line.offset, "the grid has more than the limit of %d cells", maxCells)
}

// commonSeparator returns the first that all lines have.
func commonSeparator(lines []span) byte {
	for _, separator := range []byte(separators) {
		lacksIt := func(line span) bool { return strings.IndexByte(strings.Trim(line.text, " "), separator) < 0 }
		if !slices.ContainsFunc(lines, lacksIt) {
			return separator
		}
	}
	return noSeparator
}

// cellBlock returns the lines of the grid, without titles and the blank lines around it.
func (s *scanner) cellBlock() (lines []span, err error) {
	for line := range rawLines(s.text) {
		if !strings.HasPrefix(line.text, "```") && !(s.isLevel && isMeta(line.text)) {
			lines = append(lines, line)
		}
	}
	lines = s.withoutCellTitles(lines)
	isBlank := s.blankTest(lines)
	for len(lines) > 0 && isBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	for len(lines) > 0 && isBlank(lines[0]) {
		lines = lines[1:]
	}
	if i := slices.IndexFunc(lines, isBlank); i >= 0 {
		return nil, s.errorAt(lines[i].offset, "a blank line splits the grid; keep one grid in a file, or write . on this line if it is a row")
	}
	return lines, nil
}
