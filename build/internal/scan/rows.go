package scan

import (
	"regexp"
	"slices"
	"strings"
)

// A table is lines of numbers, before it is known what the lines stand for.
type table struct {
	text   string
	values []int64
	lines  []extent
	ends   []int32 // row i ends at values[ends[i]]
}

func (t *table) row(i int) []int64 {
	start := int32(0)
	if i > 0 {
		start = t.ends[i-1]
	}
	return t.values[start:t.ends[i]:t.ends[i]]
}

func (t *table) line(i int) span { return t.lines[i].in(t.text) }

func (t *table) series(i int) Series { return Series{t.row(i), t.line(i).line, t.lines[i : i+1]} }

var assignment = regexp.MustCompile(`^\s*[A-Za-z][^=]*=\s*`)

// numberRows reads numbers that are not in lists, and decides what their lines mean.
func (s *scanner) numberRows() (all []Series, judge bool, err error) {
	most := min(strings.Count(s.text, "\n")+1, maxNumbers)
	t := table{text: s.text, lines: make([]extent, 0, most), ends: make([]int32, 0, most)}
	var gap span // the first empty line that has a row after it
	var lastEmpty span
	for line := range s.lines() {
		if strings.IndexByte(line.text, '=') >= 0 && codeWithNumbers.MatchString(line.text) {
			line = line.from(len(assignment.FindString(line.text)))
		}
		before := len(t.values)
		t.values, err = s.appendNumbers(t.values, line)
		if err != nil {
			return nil, false, err
		}
		if len(t.values) == before {
			lastEmpty = line
			continue
		}
		if gap.line == 0 {
			gap = lastEmpty
		}
		t.lines = append(t.lines, line.extent())
		t.ends = append(t.ends, int32(len(t.values)))
	}
	if len(t.lines) == 0 {
		return nil, false, nil
	}

	if isColumn := len(t.values) == len(t.lines); isColumn {
		if strings.Trim(gap.text, separators) != "" { // Programs write a missing value as "".
			return nil, false, s.errorAt(gap.offset, "an empty cell comes before the column's last number; fill it or remove it")
		}
		if gap.line > 0 {
			s.note("the column has an empty row, first on line %d, which is not read as a cell", gap.line)
		}
		return s.column(&t)
	}
	if len(t.row(0)) == 1 {
		all, err = s.judgeFormat(&t)
		return all, true, err
	}
	if i := slices.IndexFunc(s.titles, t.isHeader); i >= 0 {
		return nil, false, s.errorAt(s.titles[i].offset,
			"this is a header of several columns, so the rows below may not be instances; keep only the column to read, or remove the header")
	}
	for i := range t.lines {
		all = append(all, t.series(i))
	}
	return all, false, nil
}

// column reads lines of one number each.
func (s *scanner) column(t *table) (all []Series, judge bool, err error) {
	rest := int64(len(t.values) - 1) // how many numbers follow the first
	if rest > 0 && rest == 2*t.values[0] {
		if all, err := s.judgeFormat(t); err == nil {
			s.note("read as the judge format, with one number in each instance; if it is one instance, write it on one line")
			return all, true, nil
		}
	}
	if rest > 0 && rest == t.values[0] {
		s.note("the first number, %d, is read as data, though it equals the count of the rest; if it is a count, remove it", rest)
	}
	return []Series{{t.values, t.line(0).line, t.lines}}, false, nil
}

// judgeFormat reads T and then T times N and a line of N numbers, or one N and its line.
func (s *scanner) judgeFormat(t *table) (all []Series, err error) {
	const remedy = "after a first line of one number comes a column, or the judge format: T, then T times N and a line of N numbers"
	next, instances := 1, t.values[0]
	if len(t.row(1)) > 1 {
		next, instances = 0, 1
	}
	for ; int64(len(all)) < instances; next += 2 {
		if next == len(t.lines) {
			return nil, s.errorAt(t.line(0).offset, "this line announces %d instances, but the input holds %d", instances, len(all))
		}
		count := t.row(next)
		switch {
		case len(count) > 1:
			return nil, s.errorAt(t.line(next).offset, "expected a count on a line of its own: %s", remedy)
		case next+1 == len(t.lines):
			return nil, s.errorAt(t.line(next).offset, "no line of numbers follows this count: %s", remedy)
		case int64(len(t.row(next+1))) != count[0]:
			return nil, s.errorAt(t.line(next+1).offset, "line %d announces %d numbers, but this line has %d: %s",
				t.line(next).line, count[0], len(t.row(next+1)), remedy)
		}
		all = append(all, t.series(next+1))
	}
	if next < len(t.lines) {
		return nil, s.errorAt(t.line(next).offset, "this line is more than line %d announces: %s", t.line(0).line, remedy)
	}
	return all, nil
}

// isHeader reports whether a title names columns, as "index,cost" does. The
// instance is then more likely a column than each of the rows.
func (t *table) isHeader(title span) bool {
	if len(t.lines) < 2 {
		return false
	}
	separator := separatorOf(strings.TrimSpace(t.line(0).text))
	names := 0
	for cell := range title.cells(separator) {
		if cell.unquote().text != "" {
			names++
		}
	}
	// A data frame numbers its rows from 0 or 1, in a column that has no name. Two
	// rows prove that only if they are pairs, since longer ones may count up by chance.
	numbered := t.row(0)[0] <= 1 && (len(t.lines) > 2 || len(t.row(0)) == 2)
	for i := 1; i < len(t.lines); i++ {
		if len(t.row(i)) != len(t.row(0)) {
			return names > 1 && separator != ' '
		}
		numbered = numbered && t.row(i)[0] == t.row(i - 1)[0]+1
	}
	if separator != ' ' {
		return numbered || names > 1
	}
	// Ordinary titles have spaces too. So a header must have a word for each
	// column, and stand right above the first row.
	return numbered || names == len(t.row(0)) && title.line+1 == t.line(0).line
}
