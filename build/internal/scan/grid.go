package scan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A GridFile is rows of one-character cells, top row first.
type GridFile struct {
	Rows  []Row
	Notes []string
	// HasTitle reports that a title stands above the rows.
	HasTitle bool
	text     string
	// errorInLevel is set for a level in JSON, whose cells have no places of their own.
	errorInLevel func(cause string) *Error

	// These serve [GridFile.Rewrite].
	file    *LevelFile
	number  int  // of the grid in its file, from 0
	inLists bool // and so text needs quotes
	order   string
}

// A Row holds a byte for each cell. An empty spreadsheet cell is a dot.
type Row struct {
	Cells string
	Line  int

	offset int
	// These have the place of each cell, if they are not side by side in the input.
	offsets []int32
	lengths []int32
}

func (r *Row) addPlace(cell span) {
	r.offsets = append(r.offsets, int32(cell.offset))
	r.lengths = append(r.lengths, int32(len(cell.text)))
}

// ErrorAt returns an error at a cell, or just after the row if the row is shorter.
func (f *GridFile) ErrorAt(row, cell int, format string, args ...any) *Error {
	if f.errorInLevel != nil {
		return f.errorInLevel(fmt.Sprintf("in row %d, column %d of this level, ", row+1, cell+1) + fmt.Sprintf(format, args...))
	}
	r := f.Rows[row]
	offset := r.offset + min(cell, len(r.Cells))
	if r.offsets != nil {
		offset = int(r.offsets[min(cell, len(r.offsets)-1)])
	}
	return ErrorAt(f.text, offset, format, args...)
}

var gridAsLists = regexp.MustCompile(`=.*[\[{]|^\s*\(?[\[{]\s*($|["'\[{]|[01SsGg#.-]\s*,|[01]\.?0?[ ,])`)

// GridOptions say which characters cells may be. The caller checks the cells and the widths.
type GridOptions struct {
	// Alphabets tell rows from titles: a line in any one of them is a row.
	Alphabets []string
	// Tiles is an alphabet that has the bar in it. AreTiles says that the grid is known to be in it.
	Tiles    string
	AreTiles bool
	// Exact is an alphabet that may have any signs in it. A text that is all rows of it is read as it stands.
	Exact string
}

// isMeta reports whether a line is a comment, as some level files have them.
func isMeta(line string) bool { return strings.HasPrefix(line, "META ") }

// exactGrid returns nil unless every line is in the alphabet.
func (s *scanner) exactGrid(alphabet string) *GridFile {
	file := &GridFile{text: s.text}
	for line := range rawLines(strings.TrimRight(s.text, "\n")) {
		switch {
		case isMeta(line.text):
		case line.text == "" || strings.Trim(line.text, alphabet) != "":
			return nil
		default:
			file.Rows = append(file.Rows, sideBySide(line))
		}
	}
	return file
}

// grid reads rows whose cells are side by side, separated, or in lists.
func (s *scanner) grid(options GridOptions) (*GridFile, error) {
	if file := s.exactGrid(options.Exact); file != nil && file.Rows != nil {
		return file, nil
	}
	s.isLevel = true
	s.text = blankNumpyWords(s.text)
	if inputs := s.findExamples(); len(inputs) > 1 {
		return nil, s.errorAt(inputs[1].offset, "a second example begins here; keep one world in a file")
	}
	if err := s.refuseOwnDrawing(); err != nil {
		return nil, err
	}
	first, err := s.skipTitles("grid", true, func(line span) bool {
		isRow := func(alphabet string) bool { return s.readsAsRow(line, alphabet) }
		return gridAsLists.MatchString(line.text) || slices.ContainsFunc(options.Alphabets, isRow)
	})
	if err != nil {
		return nil, err
	}

	file := &GridFile{text: s.text}
	if gridAsLists.MatchString(first.text[:min(len(first.text), 200)]) {
		file.Rows, err = s.gridLists()
	} else {
		file.Rows, err = s.gridLines(options)
	}
	if err != nil {
		return nil, err
	}
	if len(file.Rows) == 0 {
		return nil, s.errorAt(first.offset, "the input holds no grid")
	}
	file.Notes = s.notes
	file.inLists = s.inList
	file.HasTitle = len(s.titles) > 0
	return file, nil
}

// readsAsRow also accepts a row with one wrong character, if it is as wide as the
// next. That is a slip to report, not a title to skip.
func (s *scanner) readsAsRow(line span, alphabet string) bool {
	if inside, framed := insideBars(line); framed {
		line = inside
	}
	row, err := s.gridRow(line)
	if err != nil {
		return false
	}
	strays := 0
	for _, r := range row.Cells {
		if !strings.ContainsRune(alphabet, r) {
			strays++
		}
	}
	if strays != 1 {
		return strays == 0
	}
	ahead := *s
	line, _ = ahead.next()
	below, _ := s.gridRow(line)
	return len(below.Cells) == utf8.RuneCountInString(row.Cells)
}

const spaceIsNoCell = "a space is never a cell; write empty fields as ."

// block returns the remaining lines. Blank ones may only come after them.
func (s *scanner) block() (lines []span, err error) {
	var blank *span
	for line := range s.lines() {
		switch {
		case line.text != "" && blank != nil:
			return nil, s.errorAt(blank.offset, "a blank line splits the grid; keep one world in a file, and write empty fields as .")
		case line.text != "":
			lines = append(lines, line)
		case blank == nil:
			blank = new(line)
		}
	}
	return lines, nil
}

func (s *scanner) gridLines(options GridOptions) (rows []Row, err error) {
	lines, err := s.block()
	if err == nil {
		lines, err = s.unframe(lines, options)
	}
	if err != nil || len(lines) == 0 {
		return nil, err
	}
	var spaced *span
	indent, hasEmptyMark := -1, false
	for _, line := range s.withoutHeaders(lines) {
		row, err := s.gridRow(line)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)

		// The author may have meant spaces as empty fields. Uneven indents suggest that,
		// and so do spaces between cells in a grid that has no other empty field.
		text := line.trim(" ")
		if indent < 0 {
			indent = text.offset - line.offset
		}
		if text.offset-line.offset != indent && (row.offsets == nil || separatorOf(text.text) == ' ') {
			return nil, s.errorAt(line.offset, "this row is indented unlike the first, and %s", spaceIsNoCell)
		}
		if spaced == nil && row.offsets != nil && separatorOf(text.text) == ' ' {
			spaced = new(text.from(max(strings.IndexByte(text.text, ' '), 0)))
		}
		hasEmptyMark = hasEmptyMark || strings.ContainsAny(row.Cells, ".0-")
	}
	if spaced != nil && !hasEmptyMark {
		return nil, s.errorAt(spaced.offset, spaceIsNoCell)
	}
	return rows, nil
}

// gridRow reads one line, whose cells stand side by side or have a separator between them.
func (s *scanner) gridRow(line span) (Row, error) {
	whole := line.trim(separators).unquote()
	if len(whole.text) > 1 && !holdsSeparator(whole.text) {
		if amongEmptyCells := bitOf(whole.text) != 0 && separatorOf(line.text) != ' '; !amongEmptyCells {
			return sideBySide(whole), nil
		}
	}
	line = line.trim(" ")
	if len(line.text) == 1 && !holdsSeparator(line.text) {
		return sideBySide(line), nil
	}
	return s.joinCells(line.bareCells(separatorOf(line.text)), line)
}

var bitAsFloat = regexp.MustCompile(`^[01]\.0*(e\+00)?$`)

// bitOf returns '0' or '1' for a cell that a program wrote as a float or a truth value, and otherwise 0.
func bitOf(cell string) byte {
	switch {
	case cell == "0.0" || cell == "1.0" || bitAsFloat.MatchString(cell): // The usual two are quicker so.
		return cell[0]
	case strings.EqualFold(cell, "false"):
		return '0'
	case strings.EqualFold(cell, "true"):
		return '1'
	}
	return 0
}

func holdsSeparator(text string) bool { return strings.IndexByte(text, separatorOf(text)) >= 0 }

func sideBySide(cells span) Row {
	return Row{Cells: cells.text, Line: cells.line, offset: cells.offset}
}

func (s *scanner) joinCells(cells []span, line span) (Row, error) {
	row := Row{Line: line.line, offset: line.offset}
	var joined strings.Builder
	for _, cell := range cells {
		switch text := cell.text; {
		case text == "":
			joined.WriteByte('.')
		case len(text) == 1:
			joined.WriteByte(text[0])
		case bitOf(text) != 0:
			joined.WriteByte(bitOf(text))
		case strings.Trim(text, "0123456789") == "":
			fault := s.errorAt(cell.offset, "%s is not one cell, since %v", Quote(text), ErrTileNumbers)
			fault.Err = ErrTileNumbers
			return row, fault
		case text == "..." && s.inList:
			return row, s.errorAt(cell.offset, "%s %v", Quote(text), leftOut)
		case separatorOf(line.text) == ' ' && holdsSeparator(line.text):
			return row, s.errorAt(cell.offset, "%s is not one cell, and %s", Quote(text), spaceIsNoCell)
		default:
			return row, s.errorAt(cell.offset, "%s is not one cell; write one of # . S G in each", Quote(text))
		}
		row.addPlace(cell)
	}
	row.Cells = joined.String()
	return row, nil
}

// gridLists reads a matrix, or a list of row strings.
func (s *scanner) gridLists() (rows []Row, err error) {
	s.inList = true
	parent := 0
	err = s.lists(func(list bracketed) error {
		cells := list.cells()
		// ["S", "#"] could be one row or two. It is two if it is the only list in the file.
		alone := !list.nested && len(rows) == 0 && !s.bracketsAhead()
		holdsRowStrings := len(cells) > 0 && len(cells[0].text) > 1 && strings.ContainsAny(list.parts[0].text, `"'`)
		if len(rows) == 0 {
			parent = list.parent
		} else if list.parent != parent || holdsRowStrings && len(cells) > 1 {
			return s.errorAt(list.opener.offset, "a second level begins here; a file of many is JSON: a list of levels, one on each line, or objects with the key scene or level")
		}
		if alone || holdsRowStrings {
			for _, cell := range cells {
				rows = append(rows, sideBySide(cell))
			}
			return nil
		}
		row, err := s.joinCells(cells, list.opener)
		rows = append(rows, row)
		return err
	})
	return rows, err
}
