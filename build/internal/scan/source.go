package scan

import (
	"regexp"
	"sort"
	"strings"
	"sync"
)

// A source is an input as it was saved. The scanner's text is shorter where that had a
// Windows line end or a no-break space, so the offsets in the two differ.
type source struct {
	text      string
	orderMark string
	shifts    func() []shift
}

// A shift says that from an offset of the scanner's text on, the source is ahead by some bytes.
type shift struct{ offset, ahead int }

var shortened = regexp.MustCompile(`\r{1,3}\n|[` + strings.Join(noBreakSpaces, "") + `]`)

func newSource(s *scanner) *source {
	src := &source{text: s.original}
	if s.hadOrderMark {
		src.orderMark = "\uFEFF"
	}
	src.shifts = sync.OnceValue(func() []shift {
		shifts := []shift{{}}
		ahead := 0
		for _, match := range shortened.FindAllStringIndex(src.text, -1) {
			ahead += match[1] - match[0] - 1
			shifts = append(shifts, shift{match[1] - ahead, ahead})
		}
		return shifts
	})
	return src
}

// between returns the part that lies between two offsets of the scanner's text.
func (s *source) between(from, to int) string { return s.text[s.offsetOf(from):s.offsetOf(to)] }

func (s *source) offsetOf(offset int) int {
	shifts := s.shifts()
	next := sort.Search(len(shifts), func(i int) bool { return shifts[i].offset > offset })
	return offset + shifts[next-1].ahead
}
