package edges

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

const unclosedQuote = "this quote is never closed"

// unquoteWord reads the name in quotes with which a text begins. length is 0 if the quote is not closed.
func unquoteWord(text string) (name string, length int) {
	if quoted, err := strconv.QuotedPrefix(text); err == nil {
		name, _ = strconv.Unquote(quoted)
		if utf8.ValidString(name) {
			return name, len(quoted)
		}
	}
	// The backslashes are no escapes then, as in "C:\My files".
	name, _, isClosed := strings.Cut(text[1:], `"`)
	if !isClosed {
		return "", 0
	}
	return name, len(name) + 2
}

// unquoteCSV is like unquoteWord, for a cell in which a quote is written twice.
func unquoteCSV(text string) (name string, length int) {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] != '"':
		case strings.HasPrefix(text[i:], `""`):
			i++
		default:
			return unprotect(strings.ReplaceAll(text[1:i], `""`, `"`)), i + 1
		}
	}
	return "", 0
}

// isProtected reports whether a text has the apostrophe that keeps a spreadsheet from running it as a formula.
func isProtected(text string) bool {
	return len(text) > 1 && text[0] == '\'' && strings.IndexByte("=+-@\t\n", text[1]) >= 0
}

// unprotect undoes export.SpreadsheetText.
func unprotect(text string) string {
	if isProtected(text) {
		return text[1:]
	}
	return text
}

// bracketsLength measures the value in brackets with which a text of Python begins. It is 0 if they are not closed.
func bracketsLength(text string) int {
	end := 1 + indexOutside(text[1:], ")]}")
	if end == len(text) {
		return 0
	}
	return end + 1
}

// indexOutside finds the first of some signs that is outside all strings and brackets. Without one it returns len(text).
func indexOutside(text, signs string) int {
	depth := 0
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
		case depth == 0 && strings.IndexByte(signs, c) >= 0:
			return i
		case c == '\'' || c == '"':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		}
	}
	return len(text)
}
