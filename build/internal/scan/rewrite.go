package scan

import (
	"slices"
	"strconv"
	"strings"
)

// bounds are the offsets at which a piece of the text begins and ends.
type bounds struct{ from, to int }

// An edit replaces a piece of the text.
type edit struct {
	bounds
	replacement string
}

// A rewriter finds the edits that put new rows into a table.
type rewriter struct {
	*table
	// followsStyle asks for text that looks like the rest of the file: new cells are blank or have
	// decimals if the others do, and they go in where the old and the new rows first differ.
	// Without it, cells are written plainly, and are added and removed at the end.
	followsStyle bool
	// blank is how the file writes an empty cell.
	blank string
	// lacksNumber is set when a new tile has no number in the table's order.
	lacksNumber bool
	// writesTiles turns all the numbers of tiles into characters.
	writesTiles bool
}

// rewrite returns a part of the file, with these rows in place of the table's. All other text stays as it was.
func (t *table) rewrite(rows [][]string, part bounds, followsStyle bool) string {
	w := &rewriter{table: t, followsStyle: followsStyle, blank: "."}
	if followsStyle {
		w.blank = t.usualBlank()
	}
	edits := w.tableEdits(rows)
	if w.lacksNumber { // No reader takes a mixture of numbers and characters.
		w.writesTiles = true
		edits = w.tableEdits(rows)
	}
	return w.apply(edits, part)
}

// apply returns a part of the original text with edits, which must be in order.
func (w *rewriter) apply(edits []edit, part bounds) string {
	var text strings.Builder
	copied := part.from
	for _, e := range edits {
		text.WriteString(w.between(copied, e.from))
		text.WriteString(e.replacement)
		copied = e.to
	}
	text.WriteString(w.between(copied, part.to))
	return text.String()
}

func (w *rewriter) tableEdits(rows [][]string) (edits []edit) {
	if w.count != nil && len(rows[0]) != len(w.cells[0]) {
		edits = append(edits, edit{bounds{w.count.offset, w.count.end()}, strconv.Itoa(len(rows[0]))})
	}
	var items []bounds
	for _, row := range w.cells {
		items = append(items, bounds{row[0].withQuotes().from, row[len(row)-1].withQuotes().to})
	}
	isSame := func(y int) bool { return slices.Equal(w.values[y], rows[y]) }
	editRow := func(old, next int) []edit { return w.rowEdits(old, rows[next]) }
	return append(edits, w.listEdits(list{items, w.rowSeparator(items[0])}, len(rows), isSame, editRow)...)
}

func (w *rewriter) rowEdits(y int, values []string) []edit {
	items := make([]bounds, len(w.cells[y]))
	for x, c := range w.cells[y] {
		items[x] = c.withQuotes()
	}
	isChanged := !slices.Equal(w.values[y], values)
	isSame := func(x int) bool { return w.values[y][x] == values[x] }
	editCell := func(old, next int) []edit {
		c, before := w.cells[y][old], w.values[y][old]
		if c.isPadding && isChanged { // It must be written out, since a new cell may follow it.
			before = ""
		}
		if text := w.spell(c, before, values[next]); text != c.text {
			return []edit{{bounds{c.offset, c.end()}, text}}
		}
		return nil
	}
	return w.listEdits(list{items, w.separator}, len(values), isSame, editCell)
}

func (c cell) withQuotes() bounds {
	if c.isQuoted {
		return bounds{c.offset - 1, c.end() + 1}
	}
	return bounds{c.offset, c.end()}
}
