package export

import (
	"strconv"
	"strings"

	"github.com/awalterschulze/gographviz/ast"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

// attributes holds each one as its finished text, key=value.
type attributes []string

func (a *attributes) add(key, value string) {
	attr := ast.Attr{Field: ast.ID(key), Value: ast.ID(value)}
	*a = append(*a, attr.String())
}

func (a *attributes) addIf(condition bool, key, value string) {
	if condition {
		a.add(key, value)
	}
}

// quote writes any text as one DOT string. gographviz's escaper leaves too much bare.
func quote(text string) string {
	return `"` + strings.ReplaceAll(evenBackslashes(text), `"`, `\"`) + `"`
}

// evenBackslashes keeps a backslash from escaping what follows it. Where an odd number
// of them come before a quote, a line's end or the string's end, it adds one more.
func evenBackslashes(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var even strings.Builder
	odd := false
	for _, c := range []byte(text + `"`) {
		if odd && (c == '"' || c == '\n') {
			even.WriteByte('\\')
		}
		odd = c == '\\' && !odd
		even.WriteByte(c)
	}
	return strings.TrimSuffix(even.String(), `"`)
}

// labelEscaper keeps Graphviz from reading \N or &amp; in a label as anything but text.
var labelEscaper = strings.NewReplacer(`\`, `\\`, "&", "&amp;")

func quoteLabel(text string) string { return quote(labelEscaper.Replace(text)) }

// number writes a length with at most two decimals, and never with an exponent.
func number(value float64) string { return strconv.FormatFloat(shape.Round(value), 'f', -1, 64) }

// longString joins words into one DOT string, with perLine on each line. Graphviz
// 2.43 rejects a string that runs for more than 16,384 bytes without a break.
func longString(words []string, perLine int) string {
	var text strings.Builder
	text.WriteByte('"')
	for i, word := range words {
		if i > 0 {
			text.WriteByte(' ')
		}
		if i > 0 && i%perLine == 0 {
			text.WriteString("\\\n")
		}
		text.WriteString(word)
	}
	return text.String() + `"`
}
