package build

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A SyntaxError is an error at one place in the input.
type SyntaxError struct {
	// Line counts from 1.
	Line int
	// Column counts characters from 1.
	Column int
	// Text is the whole line.
	Text string
	// Offset is the same place as Column, but as a byte index into Text.
	Offset int
	// Cause says what is wrong, and how to fix it if that is known.
	Cause string
	// Err is the kind of error, such as mario.ErrUnknownTile. It is usually nil.
	Err error
}

// Error returns "line:column: cause".
func (e *SyntaxError) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Cause) }

// Unwrap returns Err.
func (e *SyntaxError) Unwrap() error { return e.Err }

// Excerpt returns two lines: the text, shortened if it is long, and a caret under the place.
func (e *SyntaxError) Excerpt() string {
	const before, width = 40, 72
	first, caret := e.Offset, 0
	for ; first > 0 && caret < before; caret++ {
		_, size := utf8.DecodeLastRuneInString(e.Text[:first])
		first -= size
	}
	shown := words.Shorten(e.Text[first:], width)
	if first > 0 {
		shown = "…" + words.Shorten(e.Text[first:], width-1)
		caret++
	}
	return strings.Map(printable, shown) + "\n" + strings.Repeat(" ", caret) + "^"
}

// printable keeps control codes from reaching the terminal.
func printable(r rune) rune {
	switch {
	case r == '\t':
		return ' '
	case !unicode.IsGraphic(r):
		return utf8.RuneError
	}
	return r
}
