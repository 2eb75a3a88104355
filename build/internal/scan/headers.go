package scan

import (
	"slices"
	"strconv"
	"strings"
)

// A data frame or a spreadsheet numbers its rows and its columns. Those numbers are no fields.

// withoutHeaders drops a first or last line that counts the columns, and a first column that
// counts the rows. 0 and 1 are fields too, so a header without the other must count to three.
func (s *scanner) withoutHeaders(lines []span) []span {
	if !holdsSeparator(strings.TrimSpace(lines[len(lines)-1].text)) {
		return lines
	}
	rows, header, columns := lines, span{}, 0
	if count := countedColumns(lines[0]); count > 0 {
		rows, header, columns = lines[1:], lines[0], count
	} else if count := countedColumns(lines[len(lines)-1]); count > 2 {
		rows, header, columns = lines[:len(lines)-1], lines[len(lines)-1], count
	}
	hadHeader := len(s.titles) > 0 && countedColumns(s.titles[len(s.titles)-1]) > 0
	if len(rows) == 0 {
		return lines
	}

	labels, rests := make([]string, len(rows)), make([]span, len(rows))
	for i, row := range rows {
		labels[i], rests[i] = cutFirstCell(row)
	}
	hasLabels := countsUp(labels) || (len(rows) > 2 || columns > 0 || hadHeader) && countsUp(reversed(labels))
	// With both, the corner is no field, so the header counts as many cells as a row has after its label.
	both := hasLabels && (hadHeader || columns > 0 && fieldsIn(rests[0]) == columns)
	switch {
	case both:
		s.notes.Add(0, "skipped the headers that number the rows and the columns")
		return rests
	case columns > 2:
		s.notes.Add(header.line, "skipped the header on line %d, which numbers the columns", header.line)
		return rows
	case hasLabels && len(rows) > 2 && columns == 0:
		s.notes.Add(0, "skipped the first column, which numbers the rows")
		return rests
	}
	return lines
}

// countedColumns returns how many cells of a line count up, if all do but perhaps a corner.
func countedColumns(line span) int {
	const longestHeader = 1 << 20
	if len(line.text) > longestHeader {
		return 0
	}
	var cells []string
	for cell := range line.cells(separatorOf(line.text)) {
		cells = append(cells, cell.unquote().text)
	}
	switch {
	case len(cells) > 1 && countsUp(cells):
		return len(cells)
	case len(cells) > 2 && !isCommonCell(cells[0]) && countsUp(cells[1:]):
		return len(cells) - 1
	}
	return 0
}

// isCommonCell reports whether a text is what grids usually have in a cell, and so is no label for a header's corner.
func isCommonCell(cell string) bool { return len(cell) == 1 && strings.Contains("01#.-=SsGg", cell) }

func fieldsIn(row span) int {
	if !holdsSeparator(row.text) && bitOf(row.text) == 0 {
		return len(row.text)
	}
	return len(slices.Collect(row.cells(separatorOf(row.text))))
}

// countsUp reports whether labels go 0, 1, 2… or 1, 2, 3… or A, B, C….
func countsUp(labels []string) bool {
	first, err := strconv.Atoi(labels[0])
	for i, label := range labels {
		if err == nil && label != strconv.Itoa(first+i) || err != nil && label != columnLetters(i) {
			return false
		}
	}
	return first == 0 || first == 1
}

// columnLetters names a spreadsheet's column: A for 0, and AA for 26.
func columnLetters(column int) string {
	letter := string(rune('A' + column%26))
	if column < 26 {
		return letter
	}
	return columnLetters(column/26-1) + letter
}

func cutFirstCell(line span) (cell string, rest span) {
	separator := separatorOf(strings.Trim(line.text, " "))
	line = line.trim(" ")
	first, _, found := strings.Cut(line.text, string(separator))
	if !found {
		return "", line
	}
	return line.slice(0, len(first)).unquote().text, line.from(len(first) + 1).trim(" ")
}

func reversed(labels []string) []string {
	labels = slices.Clone(labels)
	slices.Reverse(labels)
	return labels
}
