package dot

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a word or a sign of the file: text[start:end].
type token struct {
	kind       tokenKind
	start, end int
}

// A tokenKind is one of these, or else the sign itself, such as '{'.
type tokenKind uint8

const (
	endOfFile tokenKind = iota
	word                // a name or a keyword without quotes
	numeral
	quoted // in "" or, as HTML, in <>
	arrow  // ->
	dashes // --
	unclosedString
	unclosedComment
	stray // a character that begins no token
)

// isID reports whether a token can be a name or a value, if it is no keyword.
func (k tokenKind) isID() bool { return k == word || k == numeral || k == quoted }

// lex returns the first token from an offset on.
func lex(text string, offset int) token {
	start := offset
	if start < len(text) && mayBeginBlank[text[start]] { // Most tokens follow the last at once.
		var closed bool
		start, closed = skipBlanks(text, start)
		if !closed {
			return token{unclosedComment, start, len(text)}
		}
	}
	rest := text[start:]
	kind, length := stray, 1
	switch {
	case rest == "":
		kind, length = endOfFile, 0
	case isSign[rest[0]]:
		kind = tokenKind(rest[0])
	case isLetter[rest[0]]:
		kind, length = word, wordLength(rest)
	case rest[0] == '"' || rest[0] == '<':
		kind, length = lexString(rest)
	case strings.HasPrefix(rest, "->"):
		kind, length = arrow, 2
	case strings.HasPrefix(rest, "--"):
		kind, length = dashes, 2
	default:
		if digits := numeralLength(rest); digits > 0 {
			kind, length = numeral, digits
		}
	}
	return token{kind, start, start + length}
}

var mayBeginBlank = byteSet(func(c byte) bool { return c <= ' ' || c == '#' || c == '/' || c >= utf8.RuneSelf })

// skipBlanks skips spaces and comments. It stops at a comment that is never closed.
func skipBlanks(text string, offset int) (next int, closed bool) {
	for offset < len(text) && mayBeginBlank[text[offset]] {
		rest := text[offset:]
		switch c := rest[0]; {
		case c == ' ' || '\t' <= c && c <= '\r':
			offset++
		case c == '#' || c == '/' && strings.HasPrefix(rest, "//"):
			comment, _, _ := strings.Cut(rest, "\n")
			offset += len(comment)
		case c == '/' && strings.HasPrefix(rest, "/*"):
			comment, _, closed := strings.Cut(rest[2:], "*/")
			if !closed {
				return offset, false
			}
			offset += len(comment) + len("/**/")
		case c >= utf8.RuneSelf && wideSpaceLength(rest) > 0:
			offset += wideSpaceLength(rest)
		default:
			return offset, true
		}
	}
	return offset, true
}

// wideSpaceLength measures a space beyond ASCII, such as the no-break space of pasted
// text. Graphviz makes it part of a name, where nobody can see it.
func wideSpaceLength(text string) int {
	const byteOrderMark = '\uFEFF' // Files that were joined have one in the middle.
	if r, size := utf8.DecodeRuneInString(text); unicode.IsSpace(r) || r == byteOrderMark {
		return size
	}
	return 0
}

// byteSet makes a table of a test, which is quicker to ask.
func byteSet(has func(c byte) bool) (set [256]bool) {
	for c := range set {
		set[c] = has(byte(c))
	}
	return set
}

var (
	// isLetter tells the bytes that may begin a word. As in Graphviz, all beyond ASCII may.
	isLetter   = byteSet(func(c byte) bool { return c == '_' || c >= utf8.RuneSelf || unicode.IsLetter(rune(c)) })
	isWordPart = byteSet(func(c byte) bool { return isLetter[c] || isDigit(c) })
	isSign     = byteSet(func(c byte) bool { return strings.IndexByte("{}[];,:=+", c) >= 0 })
)

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func wordLength(text string) int {
	for i := range len(text) {
		c := text[i]
		if !isWordPart[c] || c >= utf8.RuneSelf && wideSpaceLength(text[i:]) > 0 {
			return i
		}
	}
	return len(text)
}

func skipDigits(text string, i int) int {
	for i < len(text) && isDigit(text[i]) {
		i++
	}
	return i
}

// numeralLength measures a number such as -1, 2. or .5. It is 0 if text begins with none.
func numeralLength(text string) int {
	first := 0
	if strings.HasPrefix(text, "-") {
		first = 1
	}
	point := skipDigits(text, first)
	end := point
	if strings.HasPrefix(text[point:], ".") {
		end = skipDigits(text, point+1)
	}
	if point == first && end <= point+1 {
		return 0
	}
	return end
}

// exponentLength measures an exponent such as e-05. It is 0 if text begins with none.
func exponentLength(text string) int {
	if len(text) < 2 || text[0] != 'e' && text[0] != 'E' {
		return 0
	}
	first := 1
	if text[1] == '+' || text[1] == '-' {
		first = 2
	}
	if end := skipDigits(text, first); end > first {
		return end
	}
	return 0
}

// lexString measures the quoted or HTML string that text begins with.
func lexString(text string) (kind tokenKind, length int) {
	if text[0] == '<' {
		return lexHTML(text)
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return quoted, i + 1
		}
	}
	return unclosedString, len(text)
}

func lexHTML(text string) (kind tokenKind, length int) {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '<':
			depth++
		case '>':
			depth--
		}
		if depth == 0 {
			return quoted, i + 1
		}
	}
	return unclosedString, len(text)
}

// unquote returns the text that an ID stands for, so that "a", <a> and a are one name.
func unquote(id string) string {
	switch {
	case id[0] == '"' && strings.IndexByte(id, '\\') >= 0:
		return unescaper.Replace(id[1 : len(id)-1])
	case id[0] == '"' || id[0] == '<':
		return id[1 : len(id)-1]
	}
	return id
}

// Graphviz reads \" as a quote and joins a line that ends in \, but keeps \\ as two
// characters. That pair is here so that its second backslash escapes nothing.
var unescaper = strings.NewReplacer(`\\`, `\\`, `\"`, `"`, "\\\n", "")
