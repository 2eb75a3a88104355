package scan

import (
	"regexp"
	"slices"
	"strings"
)

// These reject text in which a thousands separator would be taken for the end of a cell.

var noBreakSpaces = []string{"\u00a0", "\u202f", "\u2007"}

var (
	joinedByNoBreakSpaces = regexp.MustCompile(`\d+(?:[` + strings.Join(noBreakSpaces, "") + `]\d+)+`)
	groupedBySpaces       = regexp.MustCompile(`^[1-9]\d{0,2}( \d{3})+$`)
	toPlainSpaces         = strings.NewReplacer(noBreakSpaces[0], " ", noBreakSpaces[1], " ", noBreakSpaces[2], " ")
)

// replaceNoBreakSpaces makes them plain ones, and remembers where they seem to group the digits of a
// number. Pasted text has them between cells too, so they seem to only if all between digits do.
func (s *scanner) replaceNoBreakSpaces() {
	if !slices.ContainsFunc(noBreakSpaces, func(space string) bool { return strings.Contains(s.text, space) }) {
		return
	}
	offset := 0 // in the text with plain spaces
	for rest := s.text; ; {
		match := joinedByNoBreakSpaces.FindStringIndex(rest)
		if match == nil {
			break
		}
		number := toPlainSpaces.Replace(rest[match[0]:match[1]])
		if !groupedBySpaces.MatchString(number) {
			s.groupedAt = nil
			break
		}
		offset += len(toPlainSpaces.Replace(rest[:match[0]]))
		s.groupedAt = append(s.groupedAt, offset)
		offset += len(number)
		rest = rest[match[1]:]
	}
	s.text = toPlainSpaces.Replace(s.text)
}

// checkNoBreakSpaces looks at a line that was split at its spaces.
func (s *scanner) checkNoBreakSpaces(line span) error {
	i, _ := slices.BinarySearch(s.groupedAt, line.offset)
	if i == len(s.groupedAt) || s.groupedAt[i] >= line.offset+len(line.text) {
		return nil
	}
	return s.errorAt(s.groupedAt[i], "the no-break space here could be a thousands separator; remove it, or type a plain space")
}

var groupedByCommas = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)

// checkCommas rejects "5, 1,250, 7", where all commas have a space after them but those that could group digits.
func (s *scanner) checkCommas(line span) error {
	if !strings.Contains(line.text, ", ") {
		return nil
	}
	var first span
	for word := range line.cells(' ') {
		word = word.trim(",")
		switch {
		case !strings.Contains(word.text, ","):
		case !groupedByCommas.MatchString(word.text):
			return nil
		case first.text == "":
			first = word
		}
	}
	if first.text == "" {
		return nil
	}
	return s.errorAt(first.offset, "%s could be one number or several; remove the thousands separator, or put a space after each comma", Quote(first.text))
}

// checkColumn rejects a column in which some numbers have thousands separators.
func (s *scanner) checkColumn(t *numberLines) error {
	first, singles := -1, 0
	for i, count := range t.counts {
		switch {
		case count == 1:
			singles++
		case !groupedByCommas.MatchString(strings.TrimSpace(t.line(i).text)):
			return nil
		case first < 0:
			first = i
		}
	}
	if singles == 0 {
		return nil
	}
	return s.errorAt(t.line(first).offset, "this could be one number of a column, or a row of several; remove the thousands separator")
}
