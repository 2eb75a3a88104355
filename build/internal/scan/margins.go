package scan

import (
	"slices"
	"strings"
)

// Where spaces are the floor, spaces around a grid would open a way around its walls. These tell the two apart.

// dropMargins removes the spaces outside a grid's corners. A copy from a page often has those.
// Other columns of spaces at the edge may be floor, so they stay and get a note.
func (s *scanner) dropMargins(lines []span) {
	top, bottom := lines[0], lines[len(lines)-1]
	indent, end := indentOf(top), endOf(top)
	hasLeftCorners := len(lines) > 1 && indentOf(bottom) == indent && !isAllSpaces(top) && !isAllSpaces(bottom)
	hasRightCorners := len(lines) > 1 && endOf(bottom) == end && isRectangle(lines)
	for _, line := range lines {
		hasLeftCorners = hasLeftCorners && indentOf(line) >= indent
		hasRightCorners = hasRightCorners && endOf(line) <= end
	}
	if hasRightCorners && end < widthOf(top.text) {
		s.notes.Add(0, "skipped the spaces after every row; if they are cells, write . for them")
		margin := widthOf(top.text) - end
		for i, line := range lines {
			lines[i] = line.slice(0, len(line.text)-margin)
		}
	}
	if hasLeftCorners && indent > 0 {
		s.notes.Add(0, "skipped the spaces before every row; if they are cells, write . for them")
		for i, line := range lines {
			lines[i] = line.from(indent)
		}
	}
	s.noteBlankEdges(lines)
}

// endOf returns the width of a line without the spaces at its end.
func endOf(line span) int { return widthOf(strings.TrimRight(line.text, " ")) }

func (s *scanner) noteBlankEdges(lines []span) {
	const note = "every row %s with a space, which is read as a cell; remove those spaces if they are not part of the grid"
	if !slices.ContainsFunc(lines, func(line span) bool { return !strings.HasPrefix(line.text, " ") }) {
		s.notes.Add(0, note, "begins")
	}
	if isRectangle(lines) && !slices.ContainsFunc(lines, func(line span) bool { return !strings.HasSuffix(line.text, " ") }) {
		s.notes.Add(0, note, "ends")
	}
}

// checkEndsAreRows rejects words above or below a grid whose characters are not known. Padding would make a row of them.
func (s *scanner) checkEndsAreRows(lines []span) error {
	last := len(lines) - 1
	if s.known != nil || last < 2 {
		return nil
	}
	for _, end := range []struct {
		line span
		rest []span
	}{{lines[0], lines[1:]}, {lines[last], lines[:last]}} {
		hasTheOnlySpaces := !spacesAreCells(end.rest) && longestWord(end.line.text) >= 2
		if hasTheOnlySpaces || strings.Contains(end.line.text, " ") && isWordsOver(end.line, lines[1]) {
			return s.errorAt(end.line.offset, "this line looks like words; remove it, or write . for its spaces if it is a row")
		}
	}
	return nil
}
