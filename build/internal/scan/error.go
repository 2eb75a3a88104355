package scan

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Error is a fault at one place in the input.
type Error struct {
	Line, Column int    // from 1; columns count characters
	Text         string // the whole line
	Cause        string // with the remedy, where there is one
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Cause) }

// Excerpt returns two lines: the text, shortened if it is long, and a caret under the place.
func (e *Error) Excerpt() string {
	const before, width = 40, 72
	var shown []rune
	first, column := max(e.Column-before, 1), 0
	if first > 1 {
		shown = append(shown, '…')
	}
	caret := len(shown) + e.Column - first
	for _, r := range e.Text {
		if column++; column < first {
			continue
		}
		if len(shown) == width {
			shown = append(shown, '…')
			break
		}
		switch {
		case r == '\t':
			r = ' '
		case !unicode.IsGraphic(r):
			r = utf8.RuneError // Control codes must not reach the terminal.
		}
		shown = append(shown, r)
	}
	return string(shown) + "\n" + strings.Repeat(" ", caret) + "^"
}

// ErrorAt returns an error at a byte offset of text.
func ErrorAt(text string, offset int, format string, args ...any) *Error {
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	line, _, _ := strings.Cut(text[start:], "\n")
	whole := span{line, start, strings.Count(text[:start], "\n") + 1}
	return whole.errorAt(offset, fmt.Sprintf(format, args...))
}

// errorAt returns an error at an offset that lies in this line.
func (line span) errorAt(offset int, cause string) *Error {
	column := utf8.RuneCountInString(line.text[:offset-line.offset]) + 1
	return &Error{line.line, column, line.text, cause}
}

// Quote puts a piece of input in quotes for a message, shortened if it is long.
func Quote(text string) string {
	if short := fmt.Sprintf("%.30s", text); len(short) < len(text) {
		text = short + "…"
	}
	return strconv.Quote(text)
}
