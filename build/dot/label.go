package dot

import (
	"html"
	"regexp"
	"strings"
)

// These turn Graphviz's three kinds of label into one line of text.

var labelEscape = regexp.MustCompile(`(?s)\\.`)

func plainLabel(label, nodeName, graphName string) string {
	expanded := labelEscape.ReplaceAllStringFunc(label, func(escape string) string {
		switch escape {
		case `\N`:
			return nodeName
		case `\G`:
			return graphName
		case `\n`, `\l`, `\r`:
			return " "
		}
		return escape[1:]
	})
	return asOneLine(expanded)
}

var (
	styleTag = regexp.MustCompile(`(?i)</?(b|i|u|o|s|sub|sup|font)\b[^>]*>`)
	otherTag = regexp.MustCompile(`(?s)<!--.*?-->|<[^>]*>`)
)

// htmlLabel drops the tags. A change of style may come inside a word, but a cell or a line ends one.
func htmlLabel(label string) string {
	return asOneLine(otherTag.ReplaceAllString(styleTag.ReplaceAllString(label, ""), " "))
}

var recordSign = regexp.MustCompile(`(?s)\\.|<[^>]*>|[{}]`)

// recordLabel drops the ports and braces of a record, and puts a bar between the fields that hold text.
func recordLabel(label string) string {
	bare := recordSign.ReplaceAllStringFunc(label, func(sign string) string {
		if sign[0] == '\\' {
			return strings.Replace(sign, `\|`, "&#124;", 1)
		}
		return ""
	})
	var fields []string
	for field := range strings.SplitSeq(bare, "|") {
		if strings.TrimSpace(field) != "" {
			fields = append(fields, field)
		}
	}
	return strings.Join(fields, " | ")
}

// asOneLine also replaces entities such as &amp;, as Graphviz does in every kind of label.
func asOneLine(text string) string {
	return strings.Join(strings.Fields(entity.ReplaceAllStringFunc(text, html.UnescapeString)), " ")
}

// entity needs the semicolon. Without it html.UnescapeString would change "a&copy".
var entity = regexp.MustCompile(`&#?\w+;`)
