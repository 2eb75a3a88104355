package scan

import (
	"regexp"
	"strings"
)

// A problem's page, as LeetCode's, gives its examples in sections. Only those headed Input hold data.

var sectionHeading = regexp.MustCompile(
	`(?i)^[\s*#>_]*(?:sample |example )?(input|output|explanation|example|constraints|note)(?: ?#?\d+)?[*_ ]*(?::[*_]*|$)`)

// findExamples makes the scanner read only the Input sections, if the text has those and Output ones.
// It returns the headings of the former.
func (s *scanner) findExamples() (inputs []span) {
	if !strings.Contains(s.text, "utput") && !strings.Contains(s.text, "UTPUT") {
		return nil
	}
	hasOutput := false
	ahead := *s
	for line := range ahead.lines() {
		switch name, _ := sectionOf(line); name {
		case "input":
			inputs = append(inputs, line)
		case "output":
			hasOutput = true
		}
	}
	if !hasOutput || inputs == nil {
		return nil
	}
	s.onlyInputs = true
	s.notes.Add(inputs[0].line, "read only the parts marked Input, starting on line %d, and skipped the Output and all other text", inputs[0].line)
	return inputs
}

// sectionOf returns the name of the section that a line begins, if any, and the rest of the line.
func sectionOf(line span) (name string, rest span) {
	match := sectionHeading.FindStringSubmatch(line.text)
	if match == nil {
		return "", line
	}
	return strings.ToLower(match[1]), line.from(len(match[0]))
}

// inputOf returns what a line of a problem's page holds of an Input section.
func (s *scanner) inputOf(line span) (input span, isInput bool) {
	name, rest := sectionOf(line)
	if name != "" {
		s.inInput = name == "input"
	}
	return rest, s.inInput && (name == "" || rest.text != "")
}
