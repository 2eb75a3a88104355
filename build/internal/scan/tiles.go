package scan

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A tileReader reads one grid whose cells are single characters: side by side, separated, or in lists.
type tileReader struct {
	*scanner
	options TileOptions
}

var (
	tilesInLists = regexp.MustCompile(`=.*[\[{]|^\s*\(?[\[{]\s*($|["'\[{]|[01]\.?0?[ ,])`)
	firstItem    = regexp.MustCompile(`^\s*\(?[\[{]\s*(\S)\s*,`)
)

// beginsLists tells source code from a row, which may begin with a bracket too.
func (s tileReader) beginsLists(line string) bool {
	item := firstItem.FindStringSubmatch(line)
	return item != nil && strings.Contains(s.options.Unquoted, item[1]) || tilesInLists.MatchString(line)
}

func (s tileReader) read() (*GridFile, error) {
	s.text = blankNumpyWords(s.text)
	if inputs := s.findExamples(); len(inputs) > 1 {
		return nil, s.errorAt(inputs[1].offset, "a second example begins here; keep one world in a file")
	}
	if err := s.rejectOwnDrawing(); err != nil {
		return nil, err
	}
	first, err := s.skipTitles("grid", true, func(line span) bool {
		isRow := func(alphabet string) bool { return s.readsAsRow(line, alphabet) }
		return s.beginsLists(line.text) || slices.ContainsFunc(s.options.Alphabets, isRow)
	})
	if err != nil {
		return nil, err
	}

	readRows := s.rowsOfLines
	if s.beginsLists(first.text[:min(len(first.text), 200)]) {
		readRows = s.rowsOfLists
	}
	rows, err := readRows()
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, s.errorAt(first.offset, "the input contains no grid")
	}
	file := s.fileOf(rows)
	file.only.HasTitle = len(s.titles) > 0
	return file, nil
}

// readsAsRow also accepts a row with one wrong character, if it is as wide as the
// next. That is a slip to report, not a title to skip.
func (s tileReader) readsAsRow(line span, alphabet string) bool {
	if inside, framed := insideBars(line); framed {
		line = inside
	}
	row, err := s.row(line)
	if err != nil {
		return false
	}
	strays := 0
	for _, r := range row.Tiles {
		if !strings.ContainsRune(alphabet, r) {
			strays++
		}
	}
	if strays != 1 {
		return strays == 0
	}
	ahead := *s.scanner
	line, _ = ahead.next()
	below, _ := s.row(line)
	return len(below.Tiles) == utf8.RuneCountInString(row.Tiles)
}

const spaceIsNoCell = "a space cannot be a cell; write a dot for each empty field"

// block returns the remaining lines. Blank ones may only come after them.
func (s tileReader) block() (lines []span, err error) {
	var blank *span
	for line := range s.lines() {
		switch {
		case line.text != "" && blank != nil:
			return nil, s.errorAt(blank.offset, "a blank line splits the grid; keep one world in a file, and write a dot for each empty field")
		case line.text != "":
			lines = append(lines, line)
		case blank == nil:
			blank = new(line)
		}
	}
	return lines, nil
}

func (s tileReader) rowsOfLines() (rows []Row, err error) {
	lines, err := s.block()
	if err == nil {
		lines, err = s.unframe(lines)
	}
	if err != nil || len(lines) == 0 {
		return nil, err
	}
	var spaced *span
	indent, hasEmptyMark := -1, false
	for _, line := range s.withoutHeaders(lines) {
		row, err := s.row(line)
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
		if text.offset-line.offset != indent && (row.separated == nil || separatorOf(text.text) == ' ') {
			return nil, s.errorAt(line.offset, "this row is indented differently from the first, and %s", spaceIsNoCell)
		}
		if spaced == nil && row.separated != nil && separatorOf(text.text) == ' ' {
			spaced = new(text.from(max(strings.IndexByte(text.text, ' '), 0)))
		}
		hasEmptyMark = hasEmptyMark || strings.ContainsAny(row.Tiles, s.options.Empty)
	}
	if spaced != nil && !hasEmptyMark {
		return nil, s.errorAt(spaced.offset, spaceIsNoCell)
	}
	return rows, nil
}

// row reads one line, whose cells stand side by side or have a separator between them.
func (s tileReader) row(line span) (Row, error) {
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
	return s.joinCells(line, func() []span { return line.bareCells(separatorOf(line.text)) })
}

func sideBySide(cells span) Row { return Row{Tiles: cells.text, span: cells} }

// joinCells makes a row of separated cells, each of which must stand for one tile.
func (s tileReader) joinCells(line span, cells func() []span) (Row, error) {
	row := Row{span: line, separated: cells}
	var joined strings.Builder
	for _, cell := range cells() {
		switch text := cell.text; {
		case text == "":
			joined.WriteByte('.')
		case len(text) == 1:
			joined.WriteByte(text[0])
		case bitOf(text) != 0:
			joined.WriteByte(bitOf(text))
		case strings.Trim(text, "0123456789") == "":
			return row, s.errorAt(cell.offset, "%s is not one cell, since %v", Quote(text), ErrTileNumbers).Wrapping(ErrTileNumbers)
		case text == "..." && s.inList:
			return row, s.errorAt(cell.offset, "%s %v", Quote(text), leftOut)
		case separatorOf(line.text) == ' ' && holdsSeparator(line.text):
			return row, s.errorAt(cell.offset, "%s is not one cell, and %s", Quote(text), spaceIsNoCell)
		default:
			return row, s.errorAt(cell.offset, "%s is not one cell; write one of %s in each", Quote(text), s.options.Examples)
		}
	}
	row.Tiles = joined.String()
	return row, nil
}

// rowsOfLists reads a matrix, or a list of row strings.
func (s tileReader) rowsOfLists() (rows []Row, err error) {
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
			return s.errorAt(list.opener.offset, "a second level begins here; a file of many levels must be JSON: a list of levels, one on each line, or objects with the key scene or level")
		}
		if alone || holdsRowStrings {
			for _, cell := range cells {
				rows = append(rows, sideBySide(cell))
			}
			return nil
		}
		row, err := s.joinCells(list.opener, list.cells)
		rows = append(rows, row)
		return err
	})
	return rows, err
}
