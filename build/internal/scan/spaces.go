package scan

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// In a grid of any characters, a space may separate two cells, or be a cell itself, as the floor of most mazes is.

// spacesSeparate decides between the two, for lines that all have spaces in them.
func (s *scanner) spacesSeparate(lines []span) bool {
	hasSameCount, hasSingleGaps := true, true
	var hasPlainWord, hasLongWord, hasWall bool
	count := len(strings.Fields(lines[0].text))
	for _, line := range lines {
		words := strings.Fields(line.text)
		hasSameCount = hasSameCount && len(words) == count
		hasSingleGaps = hasSingleGaps && indentOf(line) == indentOf(lines[0]) && !strings.Contains(line.trim(" ").text, "  ")
		for _, word := range words {
			isPlain := word == "." || isNumber(word)
			hasPlainWord = hasPlainWord || isPlain
			hasLongWord = hasLongWord || !isPlain && widthOf(word) > 1
		}
		hasWall = hasWall || hasWallAmong(words)
	}
	switch {
	case hasWall || hasLongWord && s.knowsOnlyCharacters():
		return false
	case hasPlainWord && !hasLongWord:
		return true // If the counts differ, a row has a slip in it, and gets an error.
	}
	return hasSameCount && (hasSingleGaps || hasPlainWord)
}

// hasWallAmong reports whether a word is a run of one sign, as ### is, beside a word of another width.
func hasWallAmong(words []string) bool {
	const shortest = 3
	isWall := func(word string) bool {
		sign, _ := utf8.DecodeRuneInString(word)
		return widthOf(word) >= shortest && strings.Trim(word, string(sign)) == "" && !unicode.IsLetter(sign) && !unicode.IsDigit(sign)
	}
	isUnlikeFirst := func(word string) bool { return widthOf(word) != widthOf(words[0]) }
	return slices.ContainsFunc(words, isWall) && slices.ContainsFunc(words, isUnlikeFirst)
}

func (s *scanner) knowsOnlyCharacters() bool {
	return s.known != nil && !slices.ContainsFunc(s.known, func(cell string) bool { return widthOf(cell) > 1 })
}

func widthOf(text string) int { return utf8.RuneCountInString(text) }

func indentOf(line span) int { return len(line.text) - len(strings.TrimLeft(line.text, " ")) }

func isAllSpaces(line span) bool { return indentOf(line) == len(line.text) }

// blankTest returns a test for the lines that are no rows. A line of spaces is a row
// if it is just as wide as the grid, unless the grid writes its floor as dots.
func (s *scanner) blankTest(lines []span) func(span) bool {
	written := slices.DeleteFunc(slices.Clone(lines), isAllSpaces)
	if separator := commonSeparator(written); s.isLevel || separator != noSeparator && separator != ' ' {
		return isAllSpaces
	}
	hasDot := func(line span) bool { return strings.Contains(line.text, ".") }
	if slices.ContainsFunc(written, hasDot) && !spacesAreCells(written) {
		return isAllSpaces
	}
	width := widestOf(written)
	return func(line span) bool { return isAllSpaces(line) && len(line.text) != width }
}

func widestOf(lines []span) (width int) {
	for _, line := range lines {
		width = max(width, widthOf(line.text))
	}
	return width
}

func isRectangle(lines []span) bool {
	width := widestOf(lines)
	return !slices.ContainsFunc(lines, func(line span) bool { return widthOf(line.text) != width })
}

// rowsSideBySide reads each character as a cell. If spaces are cells it pads short rows, since editors drop the spaces at a line's end.
func (s *scanner) rowsSideBySide(lines []span) (rows []Row, err error) {
	for i, line := range lines {
		lines[i] = withoutQuotes(line)
	}
	isPadded := spacesAreCells(lines)
	if isPadded {
		if err := s.checkEndsAreRows(lines); err != nil {
			return nil, err
		}
		s.dropMargins(lines)
	}
	keepsEnds := isPadded && isRectangle(lines)
	for i, line := range lines {
		if !keepsEnds {
			lines[i].text = strings.TrimRight(line.text, " \t")
		}
		if !isPadded {
			lines[i] = lines[i].trim(" \t")
		}
		if tab := strings.IndexByte(lines[i].text, '\t'); tab >= 0 {
			return nil, s.errorAt(lines[i].offset+tab, "only some rows have tabs; put one between all cells, or write spaces")
		}
	}
	width := widestOf(lines)
	if width*len(lines) > maxCells {
		return nil, s.tooManyCells(lines[0])
	}
	for _, line := range lines {
		row := splitCells(line, noSeparator)
		for isPadded && len(row.Cells) < width {
			row.Cells = append(row.Cells, " ")
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// spacesAreCells is false for a grid whose only spaces are an even indent, or stray ones after its rows.
func spacesAreCells(lines []span) bool {
	bare := make([]span, len(lines))
	for i, line := range lines {
		bare[i] = line.trim(" \t")
		if strings.Contains(bare[i].text, " ") || indentOf(line) != indentOf(lines[0]) {
			return true
		}
	}
	return isRectangle(lines) && !isRectangle(bare)
}

// withoutQuotes is for a row in the first cell of a spreadsheet.
func withoutQuotes(line span) span {
	if bare := line.trim(separators); len(bare.text) > 2 && bare.text[0] == '"' && strings.HasSuffix(bare.text, `"`) {
		return bare.slice(1, len(bare.text)-1)
	}
	return line
}
