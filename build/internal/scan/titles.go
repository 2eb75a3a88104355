package scan

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A title is a line above the data. Numbers and tiles have few letters, so there a title is a line that
// is mostly letters: see skipTitles. In a grid of any characters that is not enough: see withoutCellTitles.

// skipTitles moves to the first line of data, and notes the titles above it. It
// returns the first line of data that is not empty.
//
// A spreadsheet saves an empty row as a line of separators. With emptyRows set, such
// a line is data, unless a title comes after it.
func (s *scanner) skipTitles(wanted string, emptyRows bool, readsAsData func(span) bool) (span, error) {
	var data *scanner // the scanner as it stood before the first line of data
	for {
		before := *s
		line, ok := s.next()
		empty := strings.Trim(line.text, separators) == ""
		switch {
		case !ok && len(s.titles) == 0:
			return line, s.errorAt(0, "the input contains no %s", wanted)
		case !ok:
			return line, s.errorAt(s.titles[len(s.titles)-1].offset, "the input contains no %s; this line is mostly letters, so it was read as a title", wanted)
		case !empty && mostlyLetters(line.text) && !readsAsData(line):
			s.titles = append(s.titles, line)
			data = nil
			continue
		case data == nil && (!empty || emptyRows && line.text != ""):
			data = new(before)
		}
		if !empty {
			*s = *data
			s.noteTitles()
			return line, nil
		}
	}
}

func (s *scanner) noteTitles() {
	if len(s.titles) == 0 {
		return
	}
	first := s.titles[0].trim(separators)
	last := s.titles[len(s.titles)-1]
	if first.line == last.line {
		s.notes.Add(first.line, "skipped the title %s on line %d", Quote(first.text), first.line)
	} else {
		s.notes.Add(first.line, "skipped the title %s on lines %d to %d", Quote(first.text), first.line, last.line)
	}
}

func mostlyLetters(line string) bool {
	const longestTitle = 2000
	if len(line) > longestTitle {
		return false
	}
	lead := 0 // of letters over other characters
	for _, r := range line {
		switch {
		case unicode.IsLetter(r):
			lead++
		case !strings.ContainsRune(separators+bars+`"*=`, r): // These only pad or adorn a title.
			lead--
		}
	}
	return lead > 0
}

// movingAIHeader matches the lines above a map of the Moving AI Lab's benchmarks.
var movingAIHeader = regexp.MustCompile(`^(type \w+|height \d+|width \d+|map) *$`)

// withoutCellTitles also drops a spreadsheet's empty rows around a title. Elsewhere those are rows of the grid.
func (s *scanner) withoutCellTitles(lines []span) []span {
	isEmpty := func(line span) bool { return strings.Trim(line.text, separators) == "" }
	written := slices.DeleteFunc(slices.Clone(lines), isEmpty)
	for len(written) > 1 && s.isTitleOver(written[0], written[1:]) {
		s.titles = append(s.titles, written[0])
		written = written[1:]
	}
	if s.titles == nil {
		return lines
	}
	s.noteTitles()
	lastTitle := s.titles[len(s.titles)-1]
	return slices.DeleteFunc(lines, func(line span) bool {
		return line.line <= lastTitle.line || line.line < written[0].line && !isAllSpaces(line)
	})
}

func (s *scanner) isTitleOver(line span, rows []span) bool {
	const mostTitles = 100
	switch {
	case len(s.titles) == mostTitles:
		return false
	case s.known != nil:
		return s.isOfOtherCharacters(line) && !s.isRowWithSlips(line, rows[0]) && slices.ContainsFunc(rows, s.hasKnownCharacter)
	case movingAIHeader.MatchString(line.text):
		return line.text != "map" || s.titles != nil
	}
	return isWordsOver(line, rows[len(rows)-1]) || !s.isLevel && isSizeOver(line, rows)
}

// isOfOtherCharacters also accepts words that share a few characters with the cells, as "Stage 1" shares the S.
func (s *scanner) isOfOtherCharacters(line span) bool {
	const fewestLetters = 3
	otherLetters := map[rune]bool{}
	for _, r := range line.text {
		if unicode.IsLetter(r) && !s.isKnownCharacter(r) {
			otherLetters[r] = true
		}
	}
	return !s.hasKnownCharacter(line) || len(otherLetters) >= fewestLetters && longestWord(line.text) >= fewestLetters
}

// isRowWithSlips reports whether a line is as wide as the next, and has a sign of the grid, such as a dot, but no space.
func (s *scanner) isRowWithSlips(line, next span) bool {
	isKnownSign := func(r rune) bool { return s.isKnownCharacter(r) && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return widthOf(line.text) == widthOf(next.text) && strings.ContainsFunc(line.text, isKnownSign) && !strings.Contains(line.text, " ")
}

func (s *scanner) hasKnownCharacter(line span) bool {
	return strings.ContainsFunc(line.text, func(r rune) bool { return r != ' ' && s.isKnownCharacter(r) })
}

func (s *scanner) isKnownCharacter(r rune) bool {
	return slices.ContainsFunc(s.known, func(cell string) bool { return strings.ContainsRune(cell, r) })
}

// isWordsOver reports whether a line is words that could not be a row like the last.
func isWordsOver(line, last span) bool {
	text, lastText := strings.TrimSpace(line.text), strings.TrimSpace(last.text)
	isAsWide := widthOf(line.text) == widthOf(last.text) || widthOf(text) == widthOf(lastText)
	word := longestWord(text)
	switch {
	case !mostlyLetters(text):
		return false
	case holdsSeparator(lastText):
		return word >= 3 && longestWord(lastText) < 3
	case strings.Contains(text, " "):
		return word >= 3 || word == 2 && !isAsWide
	}
	return word >= 3 && strings.ContainsFunc(text, unicode.IsLower) && !isAsWide && !mostlyLetters(lastText)
}

// isSizeOver reports whether a line is numbers with spaces, as in "5 7", above rows that have no digits.
func isSizeOver(line span, rows []span) bool {
	const digits = "0123456789"
	hasDigit := func(row span) bool { return strings.ContainsAny(row.text, digits) }
	return strings.Trim(line.text, digits+" ") == "" && widthOf(line.text) != widestOf(rows) && !slices.ContainsFunc(rows, hasDigit)
}

// longestWord returns the most different letters that stand in one run. A wall of letters has only one.
func longestWord(text string) (longest int) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters := []rune(word)
		slices.Sort(letters)
		longest = max(longest, len(slices.Compact(letters)))
	}
	return longest
}
