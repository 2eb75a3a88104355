package scan

import "strings"

// These serve the readers of graph files, which split their lines themselves.

// IsCodeFence reports whether a line begins or ends a block of code in Markdown.
func IsCodeFence(line string) bool {
	return (strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")) && codeFence.MatchString(line)
}

// MayBeTitle reports whether a line is mostly letters.
func MayBeTitle(line string) bool { return mostlyLetters(line) }

// PlainSpaces replaces each no-break space by an ordinary one.
func PlainSpaces(text string) string {
	// Unlike toPlainSpaces, this does not copy a text that has none.
	for _, space := range noBreakSpaces {
		text = strings.ReplaceAll(text, space, " ")
	}
	return text
}

// OnlyJSON returns a text in which spaces stand for the titles, comments and code fences around some JSON.
func OnlyJSON(text string) (string, Notes) {
	s := scanner{source: source{text: text}}
	only := s.withOnlyJSON("")
	return only.text, only.notes
}
