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

// lineEnds has the escaped backslash so that the n in \\n ends no line.
var lineEnds = strings.NewReplacer(`\\`, `\\`, `\n`, "\n", `\l`, "\n", `\r`, "\n")

func splitLines(text string) []string { return strings.Split(lineEnds.Replace(text), "\n") }

var (
	styleTag = regexp.MustCompile(`(?i)</?(b|i|u|o|s|sub|sup|font)\b[^>]*>`)
	otherTag = regexp.MustCompile(`(?s)<!--.*?-->|<[^>]*>`)
)

// htmlLabel drops the tags. A change of style may come inside a word, but a cell or a line ends one.
func htmlLabel(label string) string {
	return asOneLine(otherTag.ReplaceAllString(styleTag.ReplaceAllString(label, ""), " "))
}

func firstHTMLLine(label string) string {
	for _, line := range otherTag.Split(styleTag.ReplaceAllString(label, ""), -1) {
		if shown := asOneLine(line); shown != "" {
			return shown
		}
	}
	return ""
}

var recordSign = regexp.MustCompile(`(?s)\\.|<[^>]*>|[{}]`)

// recordFields drops the ports and braces of a record, and returns the fields that hold text.
func recordFields(label string) []string {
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
	return fields
}

// asOneLine also replaces entities such as &amp;, as Graphviz does in every kind of label.
func asOneLine(text string) string {
	return strings.Join(strings.Fields(entity.ReplaceAllStringFunc(text, html.UnescapeString)), " ")
}

// entity needs the semicolon. Without it html.UnescapeString would change "a&copy".
var entity = regexp.MustCompile(`&#?\w+;`)
