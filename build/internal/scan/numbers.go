package scan

import (
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Series is the numbers of one instance.
type Series struct {
	Values []int64
	Line   int
	parts  []extent // the text that the values were read from
}

// A NumberFile is all the series of one input.
//
// It has been checked whole, but keeps only where each series stands, and the values of one.
// So a file of a million small puzzles takes little more memory than its text.
type NumberFile struct {
	// Judge reports that the series came with their counts, as in the judge format.
	Judge bool
	Notes Notes

	source
	// parts are the lines, or the parts of lines, that have numbers.
	parts []extent
	// ends has for each series the index in parts at which it ends. It is nil if each has one part.
	ends []int32
	// counts are the lines that announce the length of each series in the judge format.
	counts []extent
	// last has the values of the last series.
	last []int64
	// inLists reports that the numbers stand in brackets.
	inLists bool
	// signed allows negative numbers.
	signed  bool
	locator locator
}

// Numbers reads lists, rows, a column or the judge format.
func Numbers(r io.Reader) (*NumberFile, error) { return readNumbers(r, false) }

// SignedNumbers is like [Numbers], but takes negative ones too.
func SignedNumbers(r io.Reader) (*NumberFile, error) { return readNumbers(r, true) }

func readNumbers(r io.Reader, signed bool) (*NumberFile, error) {
	s, err := newScanner(r)
	if err != nil {
		return nil, err
	}
	s.signed = signed
	s.hashComments = true
	s.text = blankNumpyWords(s.text)
	s.findExamples()
	isData := func(line span) bool { return codeWithNumbers.MatchString(line.text) }
	if _, err := s.skipTitles("numbers", false, isData); err != nil {
		return nil, err
	}

	file := &NumberFile{source: s.source, inLists: s.bracketsAhead(), signed: signed}
	if file.inLists {
		err = s.numberLists(file)
	} else {
		err = s.numberRows(file)
	}
	if err != nil {
		return nil, err
	}
	if file.Len() == 0 {
		return nil, s.errorAt(0, "the input contains no numbers")
	}
	file.Notes = s.notes
	return file, nil
}

// Len returns the number of series.
func (f *NumberFile) Len() int {
	if f.ends == nil {
		return len(f.parts)
	}
	return len(f.ends)
}

// Series returns one of them, counted from 0.
func (f *NumberFile) Series(index int) Series {
	parts := f.partsOf(index)
	series := Series{Values: f.last, Line: int(parts[0].line), parts: parts}
	if index < f.Len()-1 {
		series.Values = f.parse(parts)
	}
	return series
}

func (f *NumberFile) partsOf(index int) []extent {
	switch {
	case f.ends == nil:
		return f.parts[index : index+1]
	case index == 0:
		return f.parts[:f.ends[0]]
	}
	return f.parts[f.ends[index-1]:f.ends[index]]
}

// parse meets no errors, since the whole file has been read before.
func (f *NumberFile) parse(parts []extent) (numbers []int64) {
	again := scanner{source: f.source, inList: f.inLists, signed: f.signed}
	for _, part := range parts {
		numbers, _ = again.appendNumbers(numbers, part.in(f.text))
	}
	return numbers
}

// places returns where the numbers of some parts of the text stand.
func (f *NumberFile) places(parts []extent) iter.Seq[span] {
	return func(yield func(span) bool) {
		for _, where := range parts {
			part := rowOfNumbers(where.in(f.text))
			for place := range part.cells(separatorOf(part.text)) {
				if place := place.unquote(); place.text != "" && !yield(place) {
					return
				}
			}
		}
	}
}

// ErrorAt returns an error at value i of a series of this file.
func (f *NumberFile) ErrorAt(series Series, i int, cause string) *Error {
	for place := range f.places(series.parts) {
		if i == 0 {
			return f.locator.errorAt(f.text, place.offset, cause)
		}
		i--
	}
	return &Error{Line: series.Line, Column: 1, Cause: cause}
}

// Source returns the part of the file that has a series. Its table is one row.
func (f *NumberFile) Source(index int) Source { return Source{f, index} }

func (f *NumberFile) reread(text string) (view, error) {
	return readNumbers(strings.NewReader(text), f.signed)
}

// values parses the text again, since the caller may have changed the slice that it got from [NumberFile.Series].
func (f *NumberFile) values(index int) [][]string {
	digitsOf := func(number int64) string { return strconv.FormatInt(number, 10) }
	return [][]string{words.Map(f.parse(f.partsOf(index)), digitsOf)}
}

func (f *NumberFile) table(index int) *table {
	t := &table{source: &f.source, cells: make([][]cell, 1), values: f.values(index), separator: " ", inLists: f.inLists}
	if f.inLists {
		t.separator = ", "
	}
	for place := range f.places(f.partsOf(index)) {
		t.cells[0] = append(t.cells[0], t.separateCell(place))
	}
	if f.Judge {
		t.count = &cell{span: slices.Collect(f.places(f.counts[index : index+1]))[0]}
	}
	return t
}

// codeWithNumbers tells a line with data in it, which may well be mostly letters, from a title.
var codeWithNumbers = regexp.MustCompile(strings.Join([]string{
	`=.*[\[{(]`,              // int[] stones = {0}
	`=\s*\d+[\t;, ]+\d`,      // stones = 0 1 3
	`\d+([\t;,| ]+\d+){2}`,   // Board one: 0 5 7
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

func (s *scanner) numberLists(file *NumberFile) error {
	s.inList = true
	file.ends = []int32{}
	return s.lists(func(list bracketed) (err error) {
		if list.parts[0].line > list.opener.line { // A series begins on the line of its bracket.
			file.parts = append(file.parts, list.opener.from(1).extent())
		}
		file.last = file.last[:0]
		for _, part := range list.parts {
			file.parts = append(file.parts, part.extent())
			file.last, err = s.appendNumbers(file.last, part)
			if err != nil {
				return err
			}
		}
		if len(file.last) == 0 {
			return s.errorAt(list.opener.offset, "the list is empty")
		}
		file.ends = append(file.ends, int32(len(file.parts)))
		return nil
	})
}

// IsColumn reports whether the series has several values, each on a line of its own.
func (s Series) IsColumn() bool {
	return len(s.parts) > 1 && len(s.parts) == len(s.Values) && s.parts[0].length > 0
}
