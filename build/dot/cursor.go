package dot

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// A cursor goes through the tokens of a file, and words the errors about them.
//
// The first error is kept, and from then on the file seems to have ended. So every
// loop of the parser stops by itself, and need not test for an error after each step.
type cursor struct {
	text string
	next token
	err  error
}

func (c *cursor) advance() { c.moveTo(c.next.end) }

func (c *cursor) moveTo(offset int) {
	if c.err == nil {
		c.next = lex(c.text, offset)
	}
}

// accept takes the next token if it is of this kind.
func (c *cursor) accept(kind tokenKind) bool {
	if c.next.kind != kind {
		return false
	}
	c.advance()
	return true
}

func (c *cursor) expect(sign tokenKind) {
	if !c.accept(sign) {
		c.unexpected(string(rune(sign)))
	}
}

func (c *cursor) textOf(t token) string { return c.text[t.start:t.end] }

var keywords = []string{"digraph", "edge", "graph", "node", "strict", "subgraph"}

var mayBeginKeyword = byteSet(func(c byte) bool { return strings.IndexByte("degnsDEGNS", c) >= 0 })

// keyword returns the next token in lower case if it is a keyword, and otherwise "".
func (c *cursor) keyword() string {
	if c.next.kind != word || !mayBeginKeyword[c.text[c.next.start]] {
		return ""
	}
	text := c.textOf(c.next)
	for _, keyword := range keywords {
		if len(keyword) == len(text) && strings.EqualFold(keyword, text) {
			return keyword
		}
	}
	return ""
}

func (c *cursor) atID() bool { return c.next.kind.isID() && c.keyword() == "" }

// id takes a name or a value, and joins the parts of "a" + "b". what is for the error.
func (c *cursor) id(what string) string {
	if !c.atID() {
		c.unexpected(what)
		return ""
	}
	first := c.next
	c.advance()
	if first.kind != quoted || c.next.kind != '+' {
		return unquote(c.textOf(first))
	}
	parts := []string{unquote(c.textOf(first))}
	for c.accept('+') {
		if c.next.kind != quoted {
			c.unexpected("a string in quotes after +")
			return ""
		}
		parts = append(parts, unquote(c.textOf(c.next)))
		c.advance()
	}
	return strings.Join(parts, "")
}

// listedValue is id for a value between [ and ]. There it also takes a number such as
// 1e-05. Programs write those without quotes, though Graphviz rejects them.
func (c *cursor) listedValue() string {
	if c.next.kind == numeral {
		start := c.next.start
		end := c.next.end + exponentLength(c.text[c.next.end:])
		if end > c.next.end && lex(c.text, end).kind != '=' {
			c.moveTo(end)
			return c.text[start:end]
		}
	}
	return c.id("a value")
}

func (c *cursor) fail(offset int, format string, args ...any) {
	if c.err == nil {
		c.err = scan.ErrorAt(c.text, offset, format, args...)
		c.next = token{endOfFile, len(c.text), len(c.text)}
	}
}

// unexpected fails at the next token, with the likeliest cause.
func (c *cursor) unexpected(wanted string) {
	at := c.next.start
	found := scan.Quote(c.textOf(c.next))
	switch {
	case c.next.kind == endOfFile:
		c.fail(len(strings.TrimRight(c.text, " \t\n")), "the file ends too soon; is a } or a ] missing?")
	case c.next.kind == unclosedString:
		c.fail(at, "this string is never closed")
	case c.next.kind == unclosedComment:
		c.fail(at, "this comment is never closed")
	case c.next.kind == stray:
		c.fail(at, "unexpected %s; put quotes around a name or a value that contains one", found)
	case c.keyword() != "":
		c.fail(at, "unexpected keyword %s; expected %s, and a keyword needs quotes to be used as a name", found, wanted)
	default:
		c.fail(at, "unexpected %s; expected %s", found, wanted)
	}
}
