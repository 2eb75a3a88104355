package scan

import (
	"regexp"
	"sort"
	"strings"
	"sync"
)

// A source is an input in two forms: as it was saved, and as it is read.
type source struct {
	// text has plain line ends and plain spaces. All offsets in this package count its bytes.
	text string
	// original is the text as it was saved, but in UTF-8 and without its byte order mark.
	original string
	// orderMark is that mark, or "" if there was none.
	orderMark string
	// shifts map offsets from text to original. They are found on first use.
	shifts func() []shift
}

// A shift says that from an offset of the plain text on, the original is ahead by some bytes.
type shift struct{ offset, ahead int }

// shortened matches what takes more bytes in the original than in the plain text.
var shortened = regexp.MustCompile(`\r{1,3}\n|[` + strings.Join(noBreakSpaces, "") + `]`)

func newSource(original string, hadOrderMark bool) source {
	s := source{text: UnifyLineEnds(original), original: original}
	if hadOrderMark {
		s.orderMark = "\uFEFF"
	}
	s.shifts = sync.OnceValue(func() []shift {
		shifts := []shift{{}}
		ahead := 0
		for _, match := range shortened.FindAllStringIndex(original, -1) {
			ahead += match[1] - match[0] - 1
			shifts = append(shifts, shift{match[1] - ahead, ahead})
		}
		return shifts
	})
	return s
}

// between returns the part of the original that lies between two offsets of the plain text.
func (s *source) between(from, to int) string {
	return s.original[s.offsetOf(min(from, to)):s.offsetOf(to)]
}

func (s *source) offsetOf(offset int) int {
	shifts := s.shifts()
	next := sort.Search(len(shifts), func(i int) bool { return shifts[i].offset > offset })
	return offset + shifts[next-1].ahead
}
