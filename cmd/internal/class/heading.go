package class

import (
	"slices"
	"strings"
	"unicode"
)

// These tell whether the first line of a plain roster is a student.

var headingWords = strings.Fields(
	"id netid name student email e-mail user username login participant roster class course week list matrikelnummer teilnehmer")

// headingWordsIn counts the words that headings have, and the second line lacks. "Student 1" may be an id.
// others counts the rest, apart from numbers.
func headingWordsIn(first, second string) (count, others int) {
	wordsOf := func(line string) []string { return strings.Fields(strings.ToLower(strings.TrimSuffix(line, ":"))) }
	for _, word := range wordsOf(first) {
		isKnown := slices.Contains(headingWords, word) || slices.Contains(headingWords, strings.TrimSuffix(word, "s"))
		switch {
		case isKnown && !slices.Contains(wordsOf(second), word):
			count++
		case strings.ContainsFunc(word, unicode.IsLetter):
			others++
		}
	}
	return count, others
}

// isHeading reports whether the first line has only the words of headings. "Anna Week" is a student.
func isHeading(first, second string) bool {
	count, others := headingWordsIn(first, second)
	return count > 0 && others == 0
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
	func(line string) bool { return strings.ContainsFunc(line, unicode.IsUpper) },
	func(line string) bool { return strings.ContainsFunc(line, unicode.IsLetter) },
}

// standsOut reports whether the first row has a word of headings, or a sign of a title that more than two thirds of the others lack.
func standsOut(rows []row) bool {
	if len(rows) < 2 {
		return false
	}
	count, _ := headingWordsIn(rows[0].cell(0), rows[1].cell(0))
	return count > 0 || slices.ContainsFunc(signsOfATitle, func(hasSign func(string) bool) bool {
		alike := 0
		for _, r := range rows[1:] {
			if hasSign(r.cell(0)) {
				alike++
			}
		}
		return hasSign(rows[0].cell(0)) && 3*alike < len(rows)-1
	})
}
