package class

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// These change some cells of a gradebook. Every other byte stays, so that its platform takes it back.

var (
	lineWithItsEnd = regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n|$)`)
	decimalComma   = regexp.MustCompile(`^\d+,\d\d$`)
)

// numberFormat writes numbers with a comma if the gradebook has such numbers.
func (g *Gradebook) numberFormat() func(float64) string {
	hasComma := func(r row) bool { return slices.ContainsFunc(r.cells, decimalComma.MatchString) }
	usesComma := hasComma(g.pointsPossible) || slices.ContainsFunc(g.rows, hasComma)
	return func(number float64) string {
		text := strconv.FormatFloat(number, 'f', -1, 64)
		if usesComma {
			text = strings.Replace(text, ".", ",", 1)
		}
		if strings.ContainsRune(text, g.separator) {
			return `"` + text + `"`
		}
		return text
	}
}

// withCells takes the new cells by the indexes of their rows. A file in UTF-16 becomes UTF-8.
func (g *Gradebook) withCells(cells map[int]string) string {
	text, _ := decode(g.file) // It has been decoded before.
	lines := lineWithItsEnd.FindAllString(text, -1)
	for i, cell := range cells {
		ofRow := lines[g.rows[i].line-1:][:1+len(g.rows[i].runOn)]
		record := withCell(strings.Join(ofRow, ""), g.separator, g.column, cell)
		clear(ofRow)
		ofRow[0] = record
	}
	if text != g.file {
		lines[0] = "\uFEFF" + lines[0]
	}
	return strings.Join(lines, "")
}

// withCell replaces one cell of a valid CSV record. It adds cells if the record is too short.
func withCell(record string, separator rune, column int, cell string) string {
	body := strings.TrimRight(record, "\r\n")
	var cells []string
	first, isQuoted := 0, false
	for i, r := range body {
		isQuoted = isQuoted != (r == '"')
		if r == separator && !isQuoted {
			cells = append(cells, body[first:i])
			first = i + 1
		}
	}
	cells = append(cells, body[first:])
	for len(cells) <= column {
		cells = append(cells, "")
	}
	cells[column] = cell
	return strings.Join(cells, string(separator)) + record[len(body):]
}
