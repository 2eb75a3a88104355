package scan

import (
	"regexp"
	"slices"
	"strings"
)

// Tables are drawn with bars between their cells and rules between their rows, in Markdown and elsewhere.

const bars = "|│║"

func hasBar(text string) bool {
	return strings.IndexByte(text, '|') >= 0 || strings.Contains(text, "│") || strings.Contains(text, "║")
}

// Each bar becomes a tab with as many bytes, so that offsets stay right.
var barsToTabs = strings.NewReplacer("|", "\t", "│", "\t  ", "║", "\t  ")

// insideBars returns a line without the bar at each end, and whether it had both.
func insideBars(line span) (inside span, framed bool) {
	line = line.trim(" \t")
	ends := 0
	for _, bar := range bars {
		if strings.HasPrefix(line.text, string(bar)) {
			line = line.from(len(string(bar)))
			ends++
			break
		}
	}
	for _, bar := range bars {
		if rest, found := strings.CutSuffix(line.text, string(bar)); found {
			line.text = rest
			ends++
			break
		}
	}
	return line, ends == 2
}

// withTabsForBars returns a row of a table as a spreadsheet would copy it.
func withTabsForBars(line span) span {
	line, _ = insideBars(line)
	line.text = barsToTabs.Replace(line.text)
	return line
}

var (
	// markdownRule stands under a table's header.
	markdownRule = regexp.MustCompile(`^\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?\s*)?$`)
	drawnRule    = regexp.MustCompile(`^\s*[+┌├└╔╠╚][-+=─═┬┼┴╦╬╩ ]+[+┐┤┘╗╣╝]\s*$`)
	plainRule    = regexp.MustCompile(`^\s*(-{3,}|_{3,}|={3,})\s*$`)
	ownDrawing   = regexp.MustCompile(`^\s*\d+ │`)
)

// unframe takes the rules and bars out of a grid that is drawn as a table or has a border.
// A bar is also a tile. It stays one unless every row has one at each end, or something that is no tile.
func (s tileReader) unframe(lines []span) ([]span, error) {
	if !slices.ContainsFunc(lines[:min(len(lines), 2)], func(line span) bool { return hasBar(line.text) }) {
		return lines, nil
	}
	var rows []span
	for i, line := range lines {
		isEdge := i == 0 || i == len(lines)-1
		switch {
		case drawnRule.MatchString(line.text) || isEdge && plainRule.MatchString(line.text):
		case !hasBar(line.text):
			return lines, nil
		default:
			rows = append(rows, line)
		}
	}
	allFramed := !slices.ContainsFunc(rows, func(row span) bool {
		_, framed := insideBars(row)
		return !framed
	})
	onlyTiles := !slices.ContainsFunc(lines, func(line span) bool { return strings.Trim(line.text, s.options.Tiles) != "" })
	switch {
	case isBarTable(rows) && (allFramed || len(rows) == len(lines) && !onlyTiles):
		return s.barTable(rows), nil
	case allFramed && !(s.options.AreTiles && onlyTiles):
		return s.withoutBorder(rows)
	}
	return lines, nil
}

// isBarTable reports whether bars split every row into as many cells, and those of the last are one field each.
func isBarTable(rows []span) bool {
	var cells []span
	for i, row := range rows {
		before := len(cells)
		cells = slices.Collect(withTabsForBars(row).cells('\t'))
		if len(cells) < 2 || i > 0 && len(cells) != before {
			return false
		}
	}
	// The first may be the row's number, and the last row may be the columns' numbers.
	return !slices.ContainsFunc(cells[1:], func(cell span) bool {
		text := cell.unquote().text
		return len(text) > 1 && bitOf(text) == 0 && strings.Trim(text, "0123456789") != ""
	})
}

func (s *scanner) barTable(rows []span) (table []span) {
	switch {
	case len(s.titles) > 0 && hasBar(s.titles[len(s.titles)-1].text) && markdownRule.MatchString(rows[0].text):
		rows = rows[1:]
	case len(rows) > 2 && markdownRule.MatchString(rows[1].text):
		if !strings.Contains(rows[1].text, "--") {
			s.notes.Add(rows[1].line, "line %d is read as the line under a Markdown table's header; if it is a row, write its fields as .", rows[1].line)
		}
		rows = slices.Delete(rows, 1, 2)
		if strings.Trim(rows[0].text, bars+" ") == "" {
			s.notes.Add(rows[0].line, "skipped the table's empty header on line %d; if it is a row, write its fields as .", rows[0].line)
			rows = rows[1:]
		}
	}
	for _, row := range rows {
		table = append(table, withTabsForBars(row))
	}
	return table
}

func (s *scanner) withoutBorder(rows []span) (inner []span, err error) {
	for _, row := range rows {
		row, _ = insideBars(row)
		if strings.TrimSpace(row.text) == "" {
			return nil, s.errorAt(row.offset, spaceIsNoCell)
		}
		row.text = strings.TrimRight(row.text, " ")
		inner = append(inner, row)
	}
	s.notes.Add(0, "skipped the border around the grid")
	return inner, nil
}

// rejectOwnDrawing names the likeliest reason for a line such as " 10 │ ██".
func (s *scanner) rejectOwnDrawing() error {
	if !strings.Contains(s.text, "██") && !strings.Contains(s.text, "▀▀") {
		return nil
	}
	ahead := *s
	for line := range ahead.lines() {
		if ownDrawing.MatchString(line.text) {
			return s.errorAt(line.offset, "this is a drawing made by --draw, which cannot be read back; give the file that it was made from")
		}
	}
	return nil
}
