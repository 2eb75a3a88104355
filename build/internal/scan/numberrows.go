package scan

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// numberLines are lines of numbers, before it is known what the lines stand for.
type numberLines struct {
	text string
	// These have an entry for each row: where it stands, how many numbers it has, and the first of them.
	lines  []extent
	counts []int32
	firsts []int64
	last   []int64 // the numbers of the last row
	gap    span    // the first empty line that has a row after it
}

func (t *numberLines) line(i int) span { return t.lines[i].in(t.text) }

var assignment = regexp.MustCompile(`^\s*[A-Za-z][^=]*=\s*`)

func (s *scanner) readNumberLines() (*numberLines, error) {
	most := min(strings.Count(s.text, "\n")+1, maxNumbers)
	t := &numberLines{text: s.text, lines: make([]extent, 0, most), counts: make([]int32, 0, most), firsts: make([]int64, 0, most)}
	var lastEmpty span
	for line := range s.lines() {
		if isRule(line.text) {
			s.dropCountingHeader(t, line)
			continue
		}
		if strings.IndexByte(line.text, '=') >= 0 && codeWithNumbers.MatchString(line.text) {
			line = line.from(len(assignment.FindString(line.text)))
		}
		row, err := s.appendNumbers(t.last[:0], line)
		if err != nil {
			return nil, err
		}
		if len(row) == 0 {
			lastEmpty = line
			continue
		}
		if t.gap.line == 0 && len(t.lines) > 0 {
			t.gap = lastEmpty
		}
		t.last = row
		t.lines = append(t.lines, line.extent())
		t.counts = append(t.counts, int32(len(row)))
		t.firsts = append(t.firsts, row[0])
	}
	return t, nil
}

// isRule tests the end of a line first, which spares nearly all lines the regular expressions.
func isRule(line string) bool {
	return line != "" && !isDigit(line[len(line)-1]) && (markdownRule.MatchString(line) || drawnRule.MatchString(line))
}

// dropCountingHeader is called at a rule. If that lies under the only row so far and
// above another, and the row counts up, it numbers the cells and is no puzzle.
func (s *scanner) dropCountingHeader(t *numberLines, rule span) {
	ahead := *s
	below, _ := ahead.next()
	if len(t.lines) == 1 && hasBar(below.text) && t.line(0).line+1 == rule.line && countedColumns(withTabsForBars(t.line(0))) > 0 {
		s.notes.Add(t.line(0).line, "skipped the header on line %d, which numbers the cells", t.line(0).line)
		t.lines, t.counts, t.firsts = t.lines[:0], t.counts[:0], t.firsts[:0]
	}
}

// numberRows reads numbers that are not in lists, and decides what their lines mean.
func (s *scanner) numberRows(file *NumberFile) error {
	t, err := s.readNumberLines()
	if err != nil || len(t.lines) == 0 {
		return err
	}
	file.last = t.last
	if isColumn := slices.Max(t.counts) == 1; isColumn {
		return s.column(t, file)
	}
	if t.counts[0] == 1 {
		if err := s.judgeFormat(t, file); err != nil {
			return cmp.Or(s.checkColumn(t), err)
		}
		return nil
	}
	if i := slices.IndexFunc(s.titles, t.isHeader); i >= 0 {
		return s.errorAt(s.titles[i].offset,
			"this is a header of several columns, so the puzzle may be one of the columns; keep only that column, or remove the header")
	}
	if t.beginsWithHeader() {
		s.notes.Add(t.line(0).line, "line %d counts up like a table's header, but is read as a puzzle; if it is a header, remove it and the rows' numbers", t.line(0).line)
	}
	file.parts = t.lines
	return cmp.Or(s.checkColumn(t), s.checkLineEnds(t))
}

// beginsWithHeader reports whether the first row counts the cells of the second, as a data frame
// saves it, or prints it with a number before each row.
func (t *numberLines) beginsWithHeader() bool {
	if len(t.lines) < 2 || t.counts[0] < 3 || countedColumns(t.line(0)) != int(t.counts[0]) {
		return false
	}
	isSaved := t.counts[1] == t.counts[0] && separatorOf(t.line(0).text) != ' '
	isPrinted := t.counts[1] == t.counts[0]+1 && strings.HasPrefix(t.line(0).text, " ")
	return isSaved || isPrinted
}

// checkLineEnds rejects rows that seem to be one list, broken after its commas. A spreadsheet
// ends short rows in commas too, but gives each row as many, and puts no space after them.
func (s *scanner) checkLineEnds(t *numberLines) error {
	const cause = "this line ends in a comma, so the next line may continue it; put each puzzle on one line or in [ ], or remove the comma"
	first, ending := -1, 0
	fromSpreadsheet := true
	commas := strings.Count(t.line(0).text, ",")
	for i := range t.lines {
		text := t.line(i).text
		fromSpreadsheet = fromSpreadsheet && strings.Count(text, ",") == commas && !strings.Contains(text, ", ")
		if strings.HasSuffix(text, ",") && !strings.HasSuffix(text, ",,") {
			ending++
			if first < 0 {
				first = i
			}
		}
	}
	switch {
	case fromSpreadsheet || first < 0 || first == len(t.lines)-1:
	case ending == len(t.lines):
		s.notes.Add(0, "each line is read as a puzzle, although it ends in a comma; if the lines are one puzzle, put them in [ ]")
	default:
		return s.errorAt(t.line(first).offset+len(t.line(first).text)-1, cause)
	}
	return nil
}

// column reads lines of one number each.
func (s *scanner) column(t *numberLines, file *NumberFile) error {
	if strings.Trim(t.gap.text, separators) != "" { // Programs write a missing value as "".
		return s.errorAt(t.gap.offset, "an empty cell comes before the column's last number; fill it or remove it")
	}
	if t.gap.line > 0 {
		s.notes.Add(t.gap.line, "skipped the empty rows in the column, starting on line %d", t.gap.line)
	}
	rest := int64(len(t.lines) - 1) // how many numbers follow the first
	if rest > 0 && rest == 2*t.firsts[0] && s.judgeFormat(t, file) == nil {
		s.notes.Add(0, "read as the judge format, with one number in each puzzle; if this is a single puzzle, write it on one line")
		return nil
	}
	if rest > 0 && rest == t.firsts[0] {
		s.notes.Add(t.line(0).line, "the first number, %d, is read as data, though it equals the count of the rest; if it is a count, remove it", rest)
	}
	file.parts = t.lines
	file.ends = []int32{int32(len(t.lines))}
	file.last = t.firsts
	return nil
}

// judgeFormat reads T and then T times N and a line of N numbers, or one N and its line.
func (s *scanner) judgeFormat(t *numberLines, file *NumberFile) error {
	const remedy = "a file that starts with a single number must be one column of numbers, or in the judge format (the number of puzzles, then for each a line with its length and a line with its numbers)"
	next, instances := 1, t.firsts[0]
	if t.counts[1] > 1 {
		next, instances = 0, 1
	}
	var rows, counts []extent
	for ; int64(len(rows)) < instances; next += 2 {
		switch {
		case next == len(t.lines):
			return s.errorAt(t.line(0).offset, "this line announces %d puzzles, but the input contains %d", instances, len(rows))
		case t.counts[next] > 1:
			return s.errorAt(t.line(next).offset, "expected a count on a line of its own: %s", remedy)
		case next+1 == len(t.lines):
			return s.errorAt(t.line(next).offset, "no line of numbers follows this count: %s", remedy)
		case int64(t.counts[next+1]) != t.firsts[next]:
			return s.errorAt(t.line(next+1).offset, "line %d announces %d numbers, but this line has %d: %s",
				t.line(next).line, t.firsts[next], t.counts[next+1], remedy)
		}
		counts = append(counts, t.lines[next])
		rows = append(rows, t.lines[next+1])
	}
	if next < len(t.lines) {
		return s.errorAt(t.line(next).offset, "this line comes after all the data that line %d announces: %s", t.line(0).line, remedy)
	}
	file.parts = rows
	file.counts = counts
	file.Judge = true
	return nil
}

// isHeader reports whether a title names columns, as "index,cost" does. The
// instance is then more likely a column than each of the rows.
func (t *numberLines) isHeader(title span) bool {
	if len(t.lines) < 2 {
		return false
	}
	separator := separatorOf(strings.TrimSpace(rowOfNumbers(t.line(0)).text))
	names := 0
	for cell := range rowOfNumbers(title).cells(separator) {
		if cell.unquote().text != "" {
			names++
		}
	}
	// A data frame numbers its rows from 0 or 1, in a column that has no name. Two
	// rows prove that only if they are pairs, since longer ones may count up by chance.
	numbered := t.firsts[0] <= 1 && (len(t.lines) > 2 || t.counts[0] == 2)
	for i := 1; i < len(t.lines); i++ {
		if t.counts[i] != t.counts[0] {
			return names > 1 && separator != ' '
		}
		numbered = numbered && t.firsts[i] == t.firsts[i-1]+1
	}
	if separator != ' ' {
		return numbered || names > 1
	}
	// Ordinary titles have spaces too. So a header must have a word for each
	// column, and stand right above the first row.
	return numbered || names == int(t.counts[0]) && title.line+1 == t.line(0).line
}
