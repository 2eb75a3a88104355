package dot

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// maxChain bounds a -> b -> c -> …, which the parser checks by recursion.
const maxChain = 1_000_000

// A source is the text of a file. gonum's syntax tree holds no positions, so an
// error finds its line and column by searching the source.
type source struct {
	text string
	// prepared is the text for the parser. Its lines and columns are those of text.
	prepared []byte
	graphs   []int  // where each graph begins
	edges    int64  // so far in all its graphs, those that a strict one merges included
	split    string // the first word that looks like one name, but is read as two
}

func (s *source) errorAt(offset int, format string, args ...any) error {
	return scan.ErrorAt(s.text, offset, format, args...)
}

// tokens returns each token from an offset on, with its offset. Spaces and comments are tokens too.
func (s *source) tokens(offset int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for offset < len(s.text) {
			token := s.text[offset : offset+tokenLength(s.text[offset:])]
			if !yield(offset, token) {
				return
			}
			offset += len(token)
		}
	}
}

// tokenLength measures the token that text begins with. A string or a comment
// that is never closed runs to the end.
func tokenLength(text string) int {
	through := func(end string, from int) int {
		if i := strings.Index(text[from:], end); i >= 0 {
			return from + i + len(end)
		}
		return len(text)
	}
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case first == '#' || strings.HasPrefix(text, "//"):
		return through("\n", 1)
	case strings.HasPrefix(text, "/*"):
		return through("*/", 2)
	case strings.HasPrefix(text, "->") || strings.HasPrefix(text, "--"):
		return 2
	case first == '"' || first == '<':
		length, _ := stringLength(text)
		return length
	case isNamePart(first):
		if i := strings.IndexFunc(text, func(r rune) bool { return !isNamePart(r) }); i >= 0 {
			return i
		}
		return len(text)
	}
	return size
}

func isNamePart(r rune) bool {
	return r == '_' || r == '.' || unicode.IsLetter(r) || unicode.IsDigit(r) || r >= utf8.RuneSelf && !unicode.IsSpace(r)
}

// stringLength measures the quoted or HTML string that text begins with.
func stringLength(text string) (length int, closed bool) {
	html, depth := text[0] == '<', 1
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case !html && c == '\\':
			i++
		case html && c == '<':
			depth++
		case html && c == '>' || !html && c == '"':
			depth--
			if depth == 0 {
				return i + 1, true
			}
		}
	}
	return len(text), false
}

func isBlank(token string) bool {
	first, _ := utf8.DecodeRuneInString(token)
	return unicode.IsSpace(first) || first == '#' || first == '/' && len(token) > 1
}

var keywords = []string{"digraph", "edge", "graph", "node", "strict", "subgraph"}

// lowerKeyword puts a keyword in lower case, and leaves any other token as it is.
func lowerKeyword(token string) string {
	for _, keyword := range keywords {
		if len(keyword) == len(token) && strings.EqualFold(keyword, token) {
			return keyword
		}
	}
	return token
}

// prepare does what the parser cannot. It blanks comments and odd spaces, lowers
// keywords, enforces the limits, and explains the forms that only Graphviz reads.
func (s *source) prepare() error {
	s.prepared = make([]byte, 0, len(s.text))
	var depth int // of the braces
	var chain int // the edges so far in a -> b -> c
	var inAttributes bool
	var previous, beforePrevious string
	for offset, token := range s.tokens(0) {
		if isBlank(token) {
			if token[0] == '#' && previous == "=" {
				return s.errorAt(offset, `# begins a comment; put quotes round a colour such as "#ff0000"`)
			}
			if strings.HasPrefix(token, "/*") && (len(token) < 4 || !strings.HasSuffix(token, "*/")) {
				return s.errorAt(offset, "this comment is never closed")
			}
			// One space for each character keeps the lines and columns of the parser's errors right.
			for _, r := range token {
				if r != '\n' {
					r = ' '
				}
				s.prepared = append(s.prepared, byte(r))
			}
			continue
		}
		token = lowerKeyword(token)
		s.prepared = append(s.prepared, token...)

		fault := ""
		switch {
		case token[0] == '"' || token[0] == '<':
			if _, closed := stringLength(token); !closed {
				fault = "this string is never closed"
			}
		case token == "digraph" && depth == 0:
			s.graphs = append(s.graphs, offset)
		case token == "graph" && depth == 0 && (previous == "" || previous == "strict" || previous == "}"):
			fault = "this graph is undirected; write digraph, and each edge as a -> b"
		case token == "--":
			fault = "-- is for undirected graphs; write ->"
		case token == "→" && !inAttributes:
			fault = "→ is not an edge; write ->"
		case token == "+":
			fault = `strings cannot be joined with +; write "ab" for "a"+"b"`
		case token == "," && !inAttributes && depth > 0:
			fault = `a comma cannot part nodes; write {a b} -> c for a,b -> c, and put quotes round a name such as "1,2"`
		case token == "[" || token == "]":
			inAttributes = token == "["
		case token == "}":
			depth--
		case token == "{":
			depth++
			if depth > scan.MaxNesting {
				return s.errorAt(offset, "the subgraphs are nested deeper than the limit of %d levels", scan.MaxNesting)
			}
		case token == "->":
			// A chain goes on after a node, a port or a subgraph.
			if beforePrevious != "->" && beforePrevious != ":" && previous != "}" {
				chain = 0
			}
			chain++
			if chain > maxChain {
				return s.errorAt(offset, "this chain is longer than the limit of %d edges; split it into several statements", maxChain)
			}
		}
		if s.split == "" && !inAttributes {
			s.split = splitName(s.text, offset, token)
		}
		if fault != "" {
			return s.errorAt(offset, "%s", fault)
		}
		previous, beforePrevious = token, previous
	}
	if previous == "" {
		return s.errorAt(0, "the input holds no graph")
	}
	return nil
}

// splitName returns the word at an offset if it is like 2b or b-1, which Graphviz reads as a name and a number.
func splitName(text string, offset int, token string) string {
	isDigit := func(r rune) bool { return '0' <= r && r <= '9' }
	if isDigit(rune(token[0])) && strings.ContainsFunc(token, unicode.IsLetter) {
		return token
	}
	if rest := text[offset+len(token):]; isNamePart(rune(token[0])) && len(rest) > 1 && rest[0] == '-' && isDigit(rune(rest[1])) {
		return token + rest[:1+tokenLength(rest[1:])]
	}
	return ""
}

// findAttribute returns the offset of the value in the first key=value from an offset on.
func (s *source) findAttribute(from int, key, value string) int {
	var previous, beforePrevious string
	for offset, token := range s.tokens(from) {
		if isBlank(token) {
			continue
		}
		if previous == "=" && unquote(beforePrevious) == key {
			beginsNegative := token == "-" && strings.HasPrefix(s.text[offset:], value)
			if unquote(token) == value || beginsNegative {
				return offset
			}
		}
		previous, beforePrevious = token, previous
	}
	return from
}

// unquote returns the name that an ID stands for, so that "a", <a> and a are one node.
func unquote(id string) string {
	switch {
	case len(id) < 2:
		return id
	case id[0] == '<':
		return id[1 : len(id)-1]
	case id[0] == '"' && strings.Contains(id, `\`):
		return unescaper.Replace(id[1 : len(id)-1])
	case id[0] == '"':
		return id[1 : len(id)-1]
	}
	return id
}

// Graphviz reads \" as a quote, but keeps \\ as two characters. The first pair is
// here so that the second backslash of \\ is not taken to escape a quote.
var unescaper = strings.NewReplacer(`\\`, `\\`, `\"`, `"`)
