package scan

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

// An Error is an error at one place in the input. It has the fields of build.SyntaxError, which
// describes them. Readers convert it to that type with input.Error.
type Error struct {
	Line   int
	Column int
	Text   string
	Offset int
	Cause  string
	Err    error
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Cause) }

// Wrapping sets the kind of the error, and returns the error.
func (e *Error) Wrapping(kind error) *Error {
	e.Err = kind
	return e
}

// A Note tells what was skipped or assumed.
type Note struct {
	Text string
	// Line is 0 for a note that is not about one line.
	Line int
}

// Notes are those of one file or one puzzle.
type Notes []Note

// Add appends a note about a line, which may be 0.
func (n *Notes) Add(line int, format string, args ...any) {
	*n = append(*n, Note{fmt.Sprintf(format, args...), line})
}

// ErrorAt returns an error at a byte offset of text.
func ErrorAt(text string, offset int, format string, args ...any) *Error {
	return new(locator).errorAt(text, offset, fmt.Sprintf(format, args...))
}

// A locator turns offsets into lines and columns. It counts on from its last error,
// so a file with an error on every line is still gone through only once.
type locator struct {
	offset int
	last   Error
}

func (l *locator) errorAt(text string, offset int, cause string) *Error {
	if offset < l.offset {
		*l = locator{}
	}
	e, passed := l.last, text[l.offset:offset]
	if breaks := strings.Count(passed, "\n"); breaks > 0 || e.Line == 0 {
		start := strings.LastIndexByte(text[:offset], '\n') + 1
		e = Error{Line: max(e.Line, 1) + breaks, Column: 1}
		passed = text[start:offset]
		e.Text, _, _ = strings.Cut(text[start:], "\n")
	}
	e.Column += utf8.RuneCountInString(passed)
	e.Offset += len(passed)
	e.Cause = cause
	*l = locator{offset, e}
	return &e
}

// Quote puts a piece of input in quotes for a message, shortened if it is long.
func Quote(text string) string { return strconv.Quote(words.Shorten(text, 30)) }
