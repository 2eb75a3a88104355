package scan

import (
	"io"
	"regexp"
	"strings"
)

// A Series is the numbers of one instance.
type Series struct {
	Values []int64
	Line   int
	parts  []extent // the text that the values were read from
}

// A NumberFile is all the series of one input.
type NumberFile struct {
	Series  []Series
	Judge   bool // the series came with their counts, as a judge gives them
	Notes   []string
	text    string
	locator locator
}

// Numbers reads lists, rows, a column or the judge format.
func Numbers(r io.Reader) (*NumberFile, error) {
	s, err := newScanner(r)
	if err != nil {
		return nil, err
	}
	s.hashComments = true
	isData := func(line span) bool { return codeWithNumbers.MatchString(line.text) }
	if _, err := s.skipTitles("numbers", false, isData); err != nil {
		return nil, err
	}

	file := &NumberFile{text: s.text}
	if s.bracketsAhead() {
		file.Series, err = s.numberLists()
	} else {
		file.Series, file.Judge, err = s.numberRows()
	}
	if err != nil {
		return nil, err
	}
	if len(file.Series) == 0 {
		return nil, s.errorAt(0, "the input holds no numbers")
	}
	file.Notes = s.notes
	return file, nil
}

// ErrorAt returns an error at value i of a series of this file.
func (f *NumberFile) ErrorAt(series Series, i int, cause string) *Error {
	for _, where := range series.parts {
		part := where.in(f.text)
		part.text = strings.TrimRight(part.text, " \t")
		for cell := range part.cells(separatorOf(part.text)) {
			cell = cell.unquote()
			if cell.text == "" {
				continue
			}
			i--
			if i < 0 {
				return f.locator.errorAt(f.text, cell.offset, cause)
			}
		}
	}
	return &Error{Line: series.Line, Column: 1, Cause: cause}
}

// codeWithNumbers tells a line with data in it, which may well be mostly letters, from a title.
var codeWithNumbers = regexp.MustCompile(strings.Join([]string{
	`=.*[\[{(]`,              // int[] stones = {0}
	`=\s*\d+[\t;, ]+\d`,      // stones = 0 1 3
	`\d+([\t;, ]+\d+){2}`,    // Board one: 0 5 7
	`[\[{]\s*\d+\s*[,\]}]`,   // Input: [0, 1]
	`\w\(\s*\d+\s*,`,         // List.of(0, 1)
	`[(\]][\[{]\s*\d`,        // canCross([0])
	`[\[{(]\s*$|[\w\]]\s*=$`, // the list is on the next line
}, "|"))

func (s *scanner) bracketsAhead() bool {
	ahead := *s
	for line := range ahead.lines() {
		for _, opener := range []byte(openers) {
			if strings.IndexByte(line.text, opener) >= 0 {
				return true
			}
		}
	}
	return false
}

func (s *scanner) numberLists() (all []Series, err error) {
	err = s.lists(func(list bracketed) error {
		series := Series{Line: list.opener.line}
		for _, part := range list.parts {
			series.parts = append(series.parts, part.extent())
			series.Values, err = s.appendNumbers(series.Values, part)
			if err != nil {
				return err
			}
		}
		if len(series.Values) == 0 {
			return s.errorAt(list.opener.offset, "the list is empty")
		}
		all = append(all, series)
		return nil
	})
	return all, err
}

// IsColumn reports whether the series has several values, each on a line of its own.
func (s Series) IsColumn() bool { return len(s.parts) > 1 && len(s.parts) == len(s.Values) }
