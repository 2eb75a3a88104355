package scan

import (
	"slices"
	"strings"
)

// A view is a file that has been read as numbers or as grids.
type view interface {
	// Len returns the number of puzzles.
	Len() int
	// values returns what the cells of a puzzle read as, or nil if they cannot be read.
	values(index int) [][]string
	// table returns the cells of a puzzle with their positions.
	table(index int) *table
	// reread reads another text in the same way.
	reread(text string) (view, error)
}

// A table is the cells of one puzzle, top row first, with their positions in the text.
// It takes much more memory than the text, so a view makes it only on demand.
type table struct {
	*source
	cells [][]cell
	// values holds what each cell reads as: "5" for 5.0, and "." for an empty spreadsheet cell.
	values [][]string
	// separator goes between two cells, if a row has only one and so shows no separator to copy.
	separator string
	// count is the number that announces the length of the row in the judge format, or nil.
	count *cell
	// inLists reports that the cells stand in brackets.
	inLists bool
	// isJSON reports that some characters must be escaped.
	isJSON bool
	// order has the tile that each number stands for. It is "" if numbers stand for themselves.
	order string
}

// A cell is the text of one value, without its padding and quotes.
type cell struct {
	span
	// isQuoted reports that it has a pair of quotes to itself.
	isQuoted bool
	// isBare reports that it is a number or a truth value in a list. Other text would need quotes there.
	isBare bool
	// isPadding reports that it is not in the text, but fills up a short row.
	isPadding bool
}

// holdsNumber also accepts "2.", as numpy prints it.
func (c cell) holdsNumber() bool { return isNumber(strings.TrimSuffix(c.text, ".")) }

// separateCell describes a cell that has separators between it and its neighbours.
func (t *table) separateCell(place span) cell {
	c := cell{span: place}
	before, after := t.text[:place.offset], t.text[place.end():]
	followsQuote := strings.HasSuffix(before, `"`) || strings.HasSuffix(before, "'")
	c.isQuoted = followsQuote && strings.HasPrefix(after, before[len(before)-1:])
	c.isBare = t.inLists && !followsQuote && (c.holdsNumber() || bitOf(c.text) != 0)
	return c
}

// A Source is one puzzle's part of a file. It implements build.Source.
type Source struct {
	file  view
	index int
}

// Rewrite returns the whole file with these rows in place of the puzzle's cells.
// It reads the result again, and reports false unless that gives the same rows.
func (s Source) Rewrite(rows [][]string) (text string, ok bool) {
	isIncomplete := func(row []string) bool { return len(row) == 0 || slices.Contains(row, "") }
	if len(rows) == 0 || slices.ContainsFunc(rows, isIncomplete) {
		return "", false
	}
	t := s.file.table(s.index)
	// The file's style can change what the text means: a blank column may pass for a margin, for example.
	for _, followsStyle := range []bool{true, false} {
		text = t.orderMark + t.rewrite(rows, bounds{0, len(t.text)}, followsStyle)
		again, err := s.file.reread(text)
		if err == nil && again.Len() == s.file.Len() && slices.EqualFunc(again.values(s.index), rows, slices.Equal) {
			return text, true
		}
	}
	return "", false
}
