package verify

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// These read an answer as a student types it.

var waysToSayNoPath = []string{"no path", "none", "false", "no route", "no", "no solution", "impossible", "not possible", "unsolvable", "unreachable"}

// saysNoPath leaves a word alone that the graph has a use for.
func (gr *Grader) saysNoPath(typed string) bool {
	words := strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`-_.!"'`, r) })
	phrase := strings.Join(words, " ")
	if !slices.Contains(waysToSayNoPath, strings.TrimPrefix(phrase, "there is ")) {
		return false
	}
	_, isVertex := gr.graph.Find(strings.TrimSpace(typed))
	isNoMove := func(word string) bool { return !isOneOf(gr.graph.Moves(), word) }
	return !isVertex && isNoMove(phrase) && slices.ContainsFunc(words, isNoMove)
}

// splitMoves takes commas, semicolons, spaces and arrows between moves, and the brackets and quotes of a printed list.
func (gr *Grader) splitMoves(typed string) (moves []string) {
	names := gr.graph.Moves()
	isPunctuation := func(r rune) bool { return strings.ContainsRune(`-–—[](){}"'“”‘’.`, r) }
	for word := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		if isOneOf(names, word) { // The name of a move may have any of those signs.
			moves = append(moves, word)
			continue
		}
		for part := range strings.FieldsSeq(arrow.ReplaceAllString(word, " ")) {
			if bare := strings.TrimFunc(part, isPunctuation); isOneOf(names, bare) {
				moves = append(moves, bare)
			} else {
				moves = append(moves, strings.FieldsFunc(part, isPunctuation)...)
			}
		}
	}
	moves = withoutFillers(joinNames(moves, names), names)
	if gr.Initials {
		return expandInitials(moves, names)
	}
	return moves
}

// joinNames puts together the words of a name that has spaces in it. It prefers the longest.
func joinNames(words, names []string) (moves []string) {
	const mostWords = 6
	for len(words) > 0 {
		count := min(len(words), mostWords)
		for count > 1 && !isOneOf(names, strings.Join(words[:count], " ")) {
			count--
		}
		moves = append(moves, strings.Join(words[:count], " "))
		words = words[count:]
	}
	return moves
}

// withoutFillers drops "then" and "and", unless they are moves.
func withoutFillers(words, names []string) []string {
	return slices.DeleteFunc(words, func(word string) bool { return isOneOf([]string{"then", "and"}, word) && !isOneOf(names, word) })
}

func isOneOf(names []string, word string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
}

// expandInitials turns words such as SJJ into the names of their moves.
func expandInitials(typed, names []string) (moves []string) {
	initials := ""
	nameOf := map[rune]string{}
	for _, name := range names {
		initials += name[:1]
		nameOf[rune(name[0])] = name
	}
	for _, word := range typed {
		lower := strings.ToLower(word)
		// A word that is neither all capitals nor all initials is meant as a name, even if it is misspelt.
		isName := slices.Contains(names, lower) || word != strings.ToUpper(word) && strings.Trim(lower, initials) != ""
		if isName {
			moves = append(moves, word)
			continue
		}
		for _, letter := range word {
			moves = append(moves, cmp.Or(nameOf[unicode.ToLower(letter)], string(letter)))
		}
	}
	return moves
}
