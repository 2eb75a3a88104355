package scan

import (
	"cmp"
	"io"
	"iter"
	"regexp"
	"strings"
)

// A scanner walks the lines of an input. To look ahead, copy it and read from the copy.
type scanner struct {
	source
	// offset is where the next line begins.
	offset int
	// line is the number of the next line.
	line int
	// titles are the lines that were skipped as titles.
	titles []span
	notes  Notes

	// hashComments makes a lone # begin a comment.
	hashComments bool
	// isLevel is set for a level, which may have comments that begin with META.
	isLevel bool
	// onlyInputs skips all but the Input sections of a problem's page.
	onlyInputs bool
	// inInput is set inside such a section.
	inInput bool
	// inList is set once the cells are known to stand in brackets.
	inList bool

	// known lists the cells that a grid should have, or is nil.
	known []string
	// signed allows negative numbers.
	signed bool
	// numbersRead counts the numbers so far, for the limit.
	numbersRead int
	// groupedAt is the offset of each number whose digits seem to be grouped by no-break spaces.
	groupedAt []int
}

func newScanner(r io.Reader) (*scanner, error) {
	text, hadOrderMark, err := decode(r, MaxInput)
	if err := cmp.Or(err, checkUTF8(text)); err != nil {
		return nil, err
	}
	s := &scanner{source: newSource(text, hadOrderMark), line: 1}
	s.replaceNoBreakSpaces()
	return s, nil
}

func (s *scanner) errorAt(offset int, format string, args ...any) *Error {
	return ErrorAt(s.text, offset, format, args...)
}

var codeFence = regexp.MustCompile("^ *(```+|~~~+) *([A-Za-z][\\w+-]*)?[\t;, ]*$")

// next returns the next line without its comment and trailing spaces. It skips
// code fences and lines that are all comment, but not blank lines.
func (s *scanner) next() (span, bool) {
	for s.offset < len(s.text) {
		text, _, _ := strings.Cut(s.text[s.offset:], "\n")
		line := span{text, s.offset, s.line}
		s.offset += len(text) + 1
		s.line++

		data := s.withoutComment(text)
		line.text = strings.TrimRight(data, " ")
		allComment := len(data) < len(text) && strings.TrimSpace(data) == ""
		// Contains spares nearly all lines the regular expression, which would double
		// the time for a column in BenchmarkNumbers.
		fence := (strings.Contains(text, "```") || strings.Contains(text, "~~~")) && codeFence.MatchString(text)
		wanted := !allComment && !fence
		if wanted && s.onlyInputs {
			line, wanted = s.inputOf(line)
		}
		if wanted {
			return line, true
		}
	}
	return span{}, false
}

// lines returns the lines that remain.
func (s *scanner) lines() iter.Seq[span] {
	return func(yield func(span) bool) {
		for {
			line, ok := s.next()
			if !ok || !yield(line) {
				return
			}
		}
	}
}

// rawLines returns every line of a text as it stands, but without its end.
func rawLines(text string) iter.Seq[span] {
	return func(yield func(span) bool) {
		offset, number := 0, 1
		for line := range strings.Lines(text) {
			if !yield(span{strings.TrimSuffix(line, "\n"), offset, number}) {
				return
			}
			offset += len(line)
			number++
		}
	}
}

func (s *scanner) withoutComment(line string) string {
	if s.isLevel && isMeta(line) {
		return ""
	}
	line, _, _ = strings.Cut(line, "//")
	if !s.hashComments || strings.IndexByte(line, '#') < 0 {
		return line
	}
	blank := func(i int) bool { return i < 0 || i == len(line) || line[i] == ' ' || line[i] == '\t' }
	for i := range len(line) {
		// Only a lone # counts: #N/A is a spreadsheet's word for a missing number.
		if line[i] == '#' && blank(i-1) && blank(i+1) {
			return line[:i]
		}
	}
	return line
}

// Lines calls use on each line that is not blank, a comment or a title. An error
// from use is placed at the start of its line.
func Lines(r io.Reader, readsAsData func(string) bool, use func(line int, text string) error) (notes Notes, err error) {
	s, err := newScanner(r)
	if err != nil {
		return nil, err
	}
	s.hashComments = true
	isData := func(line span) bool { return readsAsData(line.trim(separators).text) }
	if _, err := s.skipTitles("entries", false, isData); err != nil {
		return nil, err
	}
	for line := range s.lines() {
		line = line.trim(separators)
		if line.text == "" {
			continue
		}
		if err := use(line.line, line.text); err != nil {
			return nil, s.errorAt(line.offset, "%v", err)
		}
	}
	return s.notes, nil
}
