package custom

import (
	"regexp"
	"strings"
	"sync"
)

// bracketOrText matches a bracket, and the comments and strings in which brackets do not count.
var bracketOrText = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`#.*|(?s:"""(\\.|.)*?"""|'''(\\.|.)*?''')|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'|[][(){}]`)
})

// unclosedBracket returns the offset of a bracket that is never closed. The parser would
// read on for lines after it, and complain about something else.
func unclosedBracket(source string) (offset int, found bool) {
	const openers, closers = "([{", ")]}"
	var open []int
	for _, match := range bracketOrText().FindAllStringIndex(source, -1) {
		sign := source[match[0]]
		kind := strings.IndexByte(closers, sign)
		switch {
		case strings.IndexByte(openers, sign) >= 0:
			open = append(open, match[0])
		case kind < 0:
		case len(open) == 0:
			return 0, false // The parser reports this one in the right place.
		case source[open[len(open)-1]] != openers[kind]:
			return open[len(open)-1], true
		default:
			open = open[:len(open)-1]
		}
	}
	if len(open) == 0 {
		return 0, false
	}
	return open[0], true
}
