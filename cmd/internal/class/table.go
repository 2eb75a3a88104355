// Package class sets an exercise for many students and collects their answers: it reads
// rosters and answer sheets, draws a puzzle for each id, and fills in gradebooks.
package class

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
)

func errorAt(line int, cause string) error { return message.Message{Line: line, Text: cause} }

// MaxStudents is the most rows that a roster or an answer sheet may have.
const MaxStudents = 10_000

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decode lets bytes pass that are not UTF-8, since they are often only in a column of names.
func decode(file string) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), file)
	return text, err
}

func linesOf(file string) ([]string, error) {
	text, err := decode(file)
	if strings.ContainsRune(text, 0) {
		return nil, errorAt(1, "this is not text; save the sheet as CSV")
	}
	lines := strings.Split(lineEnds.Replace(text), "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "```") { // The table was pasted from Markdown.
			lines[i] = ""
		}
	}
	return lines, err
}

// A table is CSV below a header that has certain columns.
type table struct {
	header         []string
	line           int // that of the header
	id             int // the column of the ids
	separator      rune
	hasSpacedCells bool // a space follows each separator, as in a table that was typed
	rows           []row
	title          string // the first of the lines above the header
	pointsPossible row    // only in a file from Canvas
}

type row struct {
	line  int
	cells []string // without the empty ones at the end
	// runOn has the further lines that a cell in quotes takes in, each read as a row of its own.
	runOn []row
	// isProse marks such a line if it has a space after a separator, and the table does not.
	isProse bool
	// isMalformed marks a row whose quotes are not those of CSV.
	isMalformed bool
}

func (r row) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// readTable returns nil if no line near the top is a header. What stands above that is a title.
func readTable(lines []string, isHeader func(*table) bool) (*table, error) {
	const longestTitle, longestHeader = 20, 200
	for i, line := range lines[:min(len(lines), longestTitle)] {
		for _, separator := range ",;\t" {
			// The heading of a quiz question may have several lines.
			text := strings.Join(lines[i:min(len(lines), i+longestHeader)], "\n")
			header, _ := newReader(text, separator).Read()
			t := &table{header: trimmed(slices.Clone(header)), line: i + 1, separator: separator, title: firstText(lines[:i])}
			t.hasSpacedCells = strings.Contains(line, string(separator)+" ")
			if line == "" || !isHeader(t) {
				continue
			}
			below := t.line + strings.Count(strings.Join(header, ""), "\n")
			err := t.readRows(lines[below:], below)
			t.dropRowsOfNoStudent()
			return t, err
		}
	}
	return nil, nil
}

func firstText(lines []string) string {
	for _, line := range lines {
		if text := strings.Trim(line, " \t,;"); text != "" && !strings.HasPrefix(text, "sep=") {
			return text
		}
	}
	return ""
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t' // It would take the tab of an empty cell for a space.
	return reader
}

// readRows takes a line whose quotes are not those of CSV as it was typed. One student's slip must not stop the marking of all.
func (t *table) readRows(lines []string, linesAbove int) error {
	for text := strings.Join(lines, "\n"); text != ""; {
		if text[0] == '\n' {
			linesAbove++
			text = text[1:]
			continue
		}
		reader := newReader(text, t.separator)
		cells, err := reader.Read()
		length := int(reader.InputOffset())
		if err != nil {
			line, _, _ := strings.Cut(text, "\n")
			cells, length = strings.Split(line, string(t.separator)), min(len(line)+1, len(text))
		}
		r := row{line: linesAbove + 1, cells: trimmed(cells), isMalformed: err != nil}
		for i, line := range strings.Split(strings.TrimSuffix(text[:length], "\n"), "\n")[1:] {
			unquoted := strings.Split(strings.ReplaceAll(line, `"`, ""), string(t.separator))
			isProse := !t.hasSpacedCells && strings.Contains(line, string(t.separator)+" ")
			r.runOn = append(r.runOn, row{line: r.line + 1 + i, cells: trimmed(unquoted), isProse: isProse})
		}
		if len(r.cells) > 0 {
			t.rows = append(t.rows, r)
		}
		if len(t.rows) > MaxStudents {
			return tooManyStudents(r.line)
		}
		linesAbove += strings.Count(text[:length], "\n")
		text = text[length:]
	}
	return nil
}

// openQuote is the error for a row whose quote has taken in the row of another student.
func openQuote(r, takenIn row) error {
	return errorAt(r.line, fmt.Sprintf("a quote that opens on this line is still open in the row on line %d; close the quote, or remove it", takenIn.line))
}

func tooManyStudents(line int) error {
	return errorAt(line, fmt.Sprintf("there are more than the limit of %d students", MaxStudents))
}

// trimmed drops the spaces around each cell, and the empty cells at the end.
func trimmed(cells []string) []string {
	end := 0
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
		if cells[i] != "" {
			end = i + 1
		}
	}
	return cells[:end]
}
