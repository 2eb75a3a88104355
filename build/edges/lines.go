package edges

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// A scanner goes through the lines of a text. To look ahead, copy it and read from the copy.
type scanner struct {
	text string
	// The current line is text[start:end]. It is empty before the first line and after the last.
	start, end int

	// separator is a space if any run of spaces and tabs separates two cells. It is 0 until
	// it is chosen, and in an adjacency list.
	separator byte
	// indent is the number of empty columns before the data.
	indent int
	// isTable is set below the names of the columns. Brackets and # then have no meaning inside a row.
	isTable bool
	// skipped is the offset of the first comment that may have been meant as an edge, plus 1.
	skipped int
}

// sampleSize is the number of lines from which the form of a file is found out.
const sampleSize = 100

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

// line returns the current line without the spaces before it.
func (s *scanner) line() string { return s.text[s.skipBlanks(s.start):s.end] }

func (s *scanner) skipBlanks(i int) int {
	for i < s.end && isBlank(s.text[i]) {
		i++
	}
	return i
}

func (s *scanner) atEnd() bool { return s.start == len(s.text) }

// endOfLine returns where the line ends that contains an offset.
func (s *scanner) endOfLine(offset int) int {
	if length := strings.IndexByte(s.text[offset:], '\n'); length >= 0 {
		return offset + length
	}
	return len(s.text)
}

// nextLine moves to the next line that is not empty.
func (s *scanner) nextLine() bool {
	for s.end < len(s.text) {
		s.start = s.end
		if s.text[s.start] == '\n' {
			s.start++
		}
		s.end = s.endOfLine(s.start)
		if !isEmptyRow(s.line()) {
			return true
		}
	}
	s.start = s.end
	return false
}

// next is like nextLine, but also skips comments and code fences.
func (s *scanner) next() bool {
	for s.nextLine() {
		if !s.atComment() {
			return true
		}
		if s.skipped == 0 && !isClearComment(s.line()) && s.mayBeData() {
			s.skipped = s.start + 1
		}
	}
	return false
}

// nextRow is like next, but stops at a comment whose first cell is a name, such as //lib:a.
func (s *scanner) nextRow(isName func(string) bool) bool {
	for s.nextLine() {
		if !s.atComment() {
			return true
		}
		if cells := s.cells(); len(cells) > 0 && isName(cells[0].text) {
			return true
		}
	}
	return false
}

func (s *scanner) mayBeData() bool {
	if s.separator != 0 {
		return s.atEdge()
	}
	_, _, isAdjacency := s.tail()
	return isAdjacency
}

// atComment is also true for a code fence.
func (s *scanner) atComment() bool {
	line := s.line()
	return commentSign(line) != "" || scan.IsCodeFence(line)
}

// isEmptyRow is also true for a line of separators, which is how a spreadsheet saves an empty row.
func isEmptyRow(line string) bool {
	for _, c := range []byte(line) {
		if !isBlank(c) && c != ',' && c != ';' {
			return false
		}
	}
	return true
}

// commentSign returns the one with which a text begins, or "".
func commentSign(text string) string {
	switch {
	case strings.HasPrefix(text, "#"), strings.HasPrefix(text, "%"):
		return text[:1]
	case strings.HasPrefix(text, "//"):
		return text[:2]
	}
	return ""
}

// isClearComment reports whether a text begins with a comment sign that is not the beginning of a word.
func isClearComment(text string) bool {
	sign := commentSign(text)
	if sign == "" {
		return false
	}
	rest := strings.TrimLeft(text, sign)
	return rest == "" || isBlank(rest[0])
}

// sample returns a copy of the scanner for the current line, and for some lines after it.
func (s scanner) sample() (lines []scanner) {
	for !s.atEnd() && len(lines) < sampleSize {
		lines = append(lines, s)
		s.next()
	}
	return lines
}

func (s *scanner) errorAt(offset int, format string, args ...any) error {
	return scan.ErrorAt(s.text, offset, format, args...)
}

func (s *scanner) lineNumber(offset int) int { return 1 + strings.Count(s.text[:offset], "\n") }
