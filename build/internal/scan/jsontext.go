package scan

import "strings"

// withOnlyJSON returns a scanner in whose text spaces stand for the titles, comments and code
// fences around some JSON. All else keeps its place. tiles tell a title from a row.
func (s *scanner) withOnlyJSON(tiles string) *scanner {
	only := *s
	var blanked []byte // nil until there is something to blank
	hasBegun := false
	for line := range rawLines(s.text) {
		kept := len(withoutJSONComment(line.text))
		data := strings.TrimSpace(line.text[:kept])
		switch {
		case data == "":
		case isMeta(line.text) || strings.IndexByte("`~", data[0]) >= 0 && codeFence.MatchString(line.text):
			kept = 0
		case hasBegun || beginsLikeJSON(data):
			hasBegun = true
		case mostlyLetters(data) && strings.Trim(data, tiles) != "" && !strings.ContainsAny(data, "[{"):
			only.titles = append(only.titles, line)
			kept = 0
		default:
			return s
		}
		if kept < len(line.text) && blanked == nil {
			blanked = []byte(s.text)
		}
		for i := kept; i < len(line.text); i++ {
			blanked[line.offset+i] = ' '
		}
	}
	if blanked != nil {
		only.text = string(blanked)
	}
	only.noteTitles()
	return &only
}

// withoutJSONComment leaves the // inside a string alone, as in an address.
func withoutJSONComment(line string) string {
	if !strings.Contains(line, "//") {
		return line
	}
	inString := false
	for i := 0; i < len(line); i++ {
		switch {
		case inString && line[i] == '\\':
			i++
		case line[i] == '"':
			inString = !inString
		case !inString && strings.HasPrefix(line[i:], "//"):
			return line[:i]
		}
	}
	return line
}
