package edges

import (
	"slices"
	"strings"
)

// A name may contain any separator but the one that its file uses: "New York,Boston" has two names,
// and so has "1,2 2,2". So a file's separator is the one with which its first lines look most like edges.

// separators are in the order that settles a tie.
const separators = "\t;, "

func isSeparator(r rune) bool { return strings.ContainsRune(separators, r) }

var separatorNames = map[byte]string{'\t': "tabs", ';': "semicolons", ',': "commas", ' ': "spaces"}

// These scores say how much a line looks like an edge.
const (
	severalCells = 1
	oddEdge      = 2
	clearEdge    = 4
)

// with returns a copy of the scanner that has a separator, and the indent that goes with it.
func (s scanner) with(separator byte) scanner {
	s.separator = separator
	var indents []int
	ahead := s
	for i := 0; i < sampleSize && !ahead.atEnd(); i++ {
		cells := ahead.cells()
		isTitle := len(cells) == 1 && indents == nil // It may stand to the left of the data.
		if len(cells) > 0 && !isTitle {
			indents = append(indents, emptyCellsBefore(cells))
		}
		ahead.nextLine()
	}
	if indents != nil {
		s.indent = slices.Min(indents)
	}
	return s
}

// chooseSeparator returns a scanner for a list of edges, or an error if two separators fit equally well.
func chooseSeparator(s scanner) (scanner, error) {
	var best scanner
	bestScore := -1
	for _, separator := range []byte(separators) {
		candidate := s.with(separator)
		score := 0
		for _, line := range candidate.sample() {
			score += line.score()
		}
		if score == bestScore && separator == ' ' {
			return settleTie(best, candidate)
		}
		if score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best, nil
}

// settleTie chooses between spaces and another separator.
func settleTie(other, spaces scanner) (scanner, error) {
	sameText := func(a, b cell) bool { return a.text == b.text }
	for _, line := range other.sample() {
		spaced := line
		spaced.separator, spaced.indent = ' ', 0
		words := spaced.cells()
		switch {
		case line.score() < clearEdge || spaced.score() < clearEdge || slices.EqualFunc(line.cells(), words, sameText):
		case areCoordinates(words[0].text) && areCoordinates(words[1].text) && haveSameCommas(words[0], words[1]):
			return spaces, nil
		default:
			const cause = "this line could be separated by %s or by spaces; use only one separator, or put the names in quotes"
			return other, line.errorAt(line.start, cause, separatorNames[other.separator])
		}
	}
	return other, nil
}

func (s *scanner) score() int {
	cells := s.cells()
	switch {
	case len(cells) < 2:
		return 0
	case !isEdge(cells) || hasCommaAtAnEnd(cells[0]):
		return severalCells
	case s.isOddName(cells[0], cells[1]) || s.isOddName(cells[1], cells[0]):
		return oddEdge
	}
	return clearEdge
}

// isOddName reports whether a name looks as if its line was split in the wrong places.
func (s *scanner) isOddName(name, other cell) bool {
	text := name.text
	opened := strings.Count(text, "(") + strings.Count(text, "{")
	closed := strings.Count(text, ")") + strings.Count(text, "}")
	switch {
	case name.isQuoted:
		return false
	case opened != closed || strings.ContainsAny(text, "\";\t") || hasCommaAtAnEnd(name):
		return true
	case s.separator != ' ' || !strings.Contains(text, ","):
		return false
	}
	return text[0] != '(' && !areCoordinates(text) && !haveSameCommas(name, other)
}

func hasCommaAtAnEnd(name cell) bool {
	return !name.isQuoted && strings.Trim(name.text, ",") != name.text
}

// areCoordinates is true for 7 and for 1,2.
func areCoordinates(name string) bool { return strings.Trim(name, "0123456789,-") == "" }

func haveSameCommas(a, b cell) bool { return strings.Count(a.text, ",") == strings.Count(b.text, ",") }
