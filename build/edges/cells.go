package edges

import (
	"strconv"
	"strings"
)

// Package csv cannot split these lines: it knows no runs of spaces, no brackets and no comments after the data.
// It also allocates memory for each line.

// A cell is a name or a value, without its quotes and the spaces around it.
type cell struct {
	text     string
	offset   int
	isQuoted bool
}

const maxCells = 100_000

// A splitError becomes a real error only if the line is needed. Finding its line number takes time.
type splitError struct {
	offset int
	cause  string
}

func (s *scanner) explain(e *splitError) error { return s.errorAt(e.offset, "%s", e.cause) }

// split returns the cells of the line, without the empty ones at its end. It uses the memory of buffer.
// A cell in quotes can contain a line end, and the line then grows.
func (s *scanner) split(buffer []cell) ([]cell, *splitError) {
	cells := buffer[:0]
	for i := s.skipPadding(s.start); i < s.end && !s.isCommentAt(i, len(cells)); {
		if len(cells) == maxCells {
			return nil, &splitError{i, "this line has more than the limit of " + strconv.Itoa(maxCells) + " cells"}
		}
		c, end, err := s.cellAt(i, len(cells))
		if err != nil {
			return nil, err
		}
		cells = append(cells, c)
		if end < s.end && s.text[end] == s.separator {
			end++
		}
		i = s.skipPadding(end)
	}
	for len(cells) > 0 && cells[len(cells)-1].text == "" {
		cells = cells[:len(cells)-1]
	}
	if s.indent > 0 && emptyCellsBefore(cells) >= s.indent {
		cells = append(cells[:0], cells[s.indent:]...)
	}
	return cells, nil
}

// cells is for looking at a line. It returns nil if the line cannot be split.
func (s scanner) cells() []cell {
	cells, _ := s.split(nil)
	return cells
}

func emptyCellsBefore(cells []cell) (count int) {
	for count < len(cells) && cells[count].text == "" {
		count++
	}
	return count
}

func (s *scanner) skipPadding(i int) int {
	for i < s.end && (s.text[i] == ' ' || s.text[i] == '\t' && s.separator != '\t') {
		i++
	}
	return i
}

// isCommentAt reports whether a comment begins at the place of a cell.
func (s *scanner) isCommentAt(i, column int) bool {
	rest := s.text[i:s.end]
	if column == 0 || commentSign(rest) == "" || s.isTable || !isBlank(s.text[i-1]) {
		return false
	}
	return column >= 2 || isClearComment(rest)
}

// cellAt reads the cell that begins at i, and returns the offset of what comes after it.
func (s *scanner) cellAt(i, column int) (c cell, end int, err *splitError) {
	end = i
	switch first := s.text[i]; {
	case first == '"':
		return s.quotedCellAt(i)
	case s.isTable:
	case first == '\'':
		closing := i + 1 + strings.IndexByte(s.text[i+1:s.end], '\'')
		if closing > i && s.endsCell(closing+1) && !isProtected(s.text[i:closing]) {
			return cell{s.text[i+1 : closing], i, true}, s.skipPadding(closing + 1), nil
		}
	case first == '(' && column < 2 || first == '{' && column == 2: // a tuple or a dictionary of Python
		end += bracketsLength(s.text[i:s.end])
	}
	end = s.endOfCell(end)
	if s.separator == ' ' {
		return cell{s.text[i:end], i, false}, end, nil
	}
	return cell{unprotect(strings.TrimRight(s.text[i:end], " \t")), i, false}, end, nil
}

func (s *scanner) endOfCell(i int) int {
	if s.separator == ' ' {
		for i < s.end && !isBlank(s.text[i]) {
			i++
		}
		return i
	}
	for ; i < s.end && s.text[i] != s.separator; i++ {
		if s.text[i] == ' ' && !s.isTable && isClearComment(s.text[i+1:s.end]) {
			break
		}
	}
	return i
}

// endsCell reports whether a separator, a comment or the end of the line comes at i.
func (s *scanner) endsCell(i int) bool {
	if s.separator == ' ' {
		return i == s.end || isBlank(s.text[i])
	}
	i = s.skipPadding(i)
	return i == s.end || s.text[i] == s.separator || s.isCommentAt(i, 1)
}

// quotedCellAt reads the escapes of Go between spaces, and those of CSV between other separators.
func (s *scanner) quotedCellAt(i int) (c cell, end int, err *splitError) {
	var text string
	var length int
	if s.separator == ' ' {
		text, length = unquoteWord(s.text[i:s.end])
	} else {
		text, length = unquoteCSV(s.text[i:])
	}
	if length == 0 {
		return c, 0, &splitError{i, unclosedQuote}
	}
	end = i + length
	if end > s.end {
		s.end = s.endOfLine(end)
	}
	if !s.endsCell(end) {
		return c, 0, &splitError{end, "there is more text after the closing quote; put the whole name in quotes"}
	}
	return cell{text, i, true}, s.skipPadding(end), nil
}
