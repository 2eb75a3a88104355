package class

import (
	"slices"
	"strings"
	"unicode"
)

// These tell whether the first line of a plain roster is a student.

var headingWords = strings.Fields("id ids name names student students email e-mail user username login roster class course week matrikelnummer")

// isHeading reports whether the first line has a word that headings have, and the second lacks. "Student 1" may be an id.
func isHeading(first, second string) bool {
	wordsOf := func(line string) []string { return strings.Fields(strings.ToLower(strings.TrimSuffix(line, ":"))) }
	return slices.ContainsFunc(wordsOf(first), func(word string) bool {
		return slices.Contains(headingWords, word) && !slices.Contains(wordsOf(second), word)
	})
}

// signsOfATitle are the ways in which a title may differ from the ids below it.
var signsOfATitle = []func(line string) bool{
	func(line string) bool { return strings.Contains(line, " ") },
	func(line string) bool { return !strings.Contains(line, " ") },
	func(line string) bool { return !strings.Contains(line, "@") },
	func(line string) bool { return !strings.ContainsFunc(line, unicode.IsDigit) },
	func(line string) bool {
		return strings.Contains(line, " ") && strings.ContainsFunc(line, unicode.IsDigit)
	},
	func(line string) bool {
		return strings.ContainsFunc(line, unicode.IsUpper) && strings.ContainsFunc(line, unicode.IsLower)
	},
	func(line string) bool { return strings.ContainsFunc(line, unicode.IsLetter) },
}

// standsOut reports whether the first row has a sign of a title that more than two thirds of the others lack.
func standsOut(rows []row) bool {
	return len(rows) > 1 && slices.ContainsFunc(signsOfATitle, func(hasSign func(string) bool) bool {
		alike := 0
		for _, r := range rows[1:] {
			if hasSign(r.cell(0)) {
				alike++
			}
		}
		return hasSign(rows[0].cell(0)) && 3*alike < len(rows)-1
	})
}
