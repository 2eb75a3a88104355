package class

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ReadRoster returns the ids of a list with one on each line, or of a CSV with a column of ids, which idColumn may name.
// Each can be the name of a file on any system, and no two differ only in letter case.
func ReadRoster(file, idColumn string) (ids, notes []string, err error) {
	lines, err := linesOf(file)
	if err != nil {
		return nil, nil, err
	}
	t, err := readTableWithIDs(lines, idColumn, func(*table) bool { return true })
	if err == nil && t == nil {
		t, err = readList(lines)
	}
	if err != nil {
		return nil, nil, err
	}
	if t.title != "" {
		notes = append(notes, fmt.Sprintf("skipped the title %.40q", t.title))
	}
	// Nobody has typed a file from Moodle or Canvas, so its quotes are meant.
	isExport := !slices.Contains(ownIDNames, normalName(t.header[t.id])) && len(t.header) > 4 || t.pointsPossible.cells != nil
	lineOf := map[string]int{}
	for _, r := range t.rows {
		if i := slices.IndexFunc(r.runOn, t.couldBeRow); i >= 0 && !isExport {
			return nil, nil, openQuote(r, r.runOn[i])
		}
		id := r.cell(t.id)
		if id == "" && !slices.Contains(ownIDNames, normalName(t.header[t.id])) {
			return nil, nil, errorAt(r.line, fmt.Sprintf("this row has nothing under %s; name another column with --id-column", quoted(t.header[t.id])))
		}
		if cause := whyNoFileName(id); cause != "" {
			return nil, nil, errorAt(r.line, cause)
		}
		if earlier, repeated := lineOf[keyOf(id)]; repeated {
			return nil, nil, errorAt(r.line, fmt.Sprintf("the id %s is on line %d too", id, earlier))
		}
		lineOf[keyOf(id)] = r.line
		ids = append(ids, id)
	}
	if ids == nil {
		return nil, nil, errorAt(1, "the roster has no ids")
	}
	return ids, notes, nil
}

// couldBeRow reports whether a line has several cells, and an id among them.
func (t *table) couldBeRow(r row) bool {
	return len(r.cells) > 1 && !r.isProse && r.cell(t.id) != ""
}

// keyOf makes ids equal that would be one file on Windows or macOS.
func keyOf(id string) string { return strings.ToLower(id) }

// readList reads a roster that has no header.
func readList(lines []string) (*table, error) {
	t := &table{header: []string{"id"}}
	for i, line := range lines {
		id := strings.Trim(line, " \t,;\"") // A spreadsheet may pad a row with empty cells.
		if id != "" {
			t.rows = append(t.rows, row{line: i + 1, cells: []string{id}})
		}
	}
	hasCells := func(r row) bool { return strings.ContainsAny(r.cell(0), ",;\t") }
	if len(t.rows) > 1 && !hasCells(t.rows[1]) && isHeading(t.rows[0].cell(0), t.rows[1].cell(0)) {
		t.title = t.rows[0].cell(0)
		t.rows = t.rows[1:]
	}
	if i := slices.IndexFunc(t.rows, hasCells); i >= 0 {
		return nil, errorAt(t.rows[i].line, "this line has several cells, so the roster needs a header with the column id, or --id-column with the name of another")
	}
	if len(t.rows) > MaxStudents {
		return nil, tooManyStudents(t.rows[MaxStudents].line)
	}
	if t.title == "" && standsOut(t.rows) {
		const cause = `%q looks different from the lines below it, so it may be a title; add a line "id" above it if it is a student, or below it if it is not`
		return nil, errorAt(t.rows[0].line, fmt.Sprintf(cause, t.rows[0].cell(0)))
	}
	return t, nil
}

func whyNoFileName(id string) string {
	const longest = 100
	isForbidden := func(r rune) bool { return strings.ContainsRune(`/\:*?"<>|`, r) || !unicode.IsPrint(r) }
	stem, _, _ := strings.Cut(strings.ToUpper(id), ".")
	isPort := len(stem) == 4 && slices.Contains([]string{"COM", "LPT"}, stem[:3]) && unicode.IsDigit(rune(stem[3]))
	switch {
	case id == "":
		return "this row has no id"
	case !utf8.ValidString(id):
		return "the id is not UTF-8; save the file as CSV in UTF-8"
	case strings.Contains(id, "E+") && strings.Trim(id, "0123456789.,E+") == "":
		return fmt.Sprintf("a spreadsheet has cut the id short, to %s; format its column as text", id)
	case len(id) > longest:
		return fmt.Sprintf("the id is longer than the limit of %d bytes", longest)
	case strings.ContainsFunc(id, isForbidden) || strings.HasPrefix(id, "."):
		return fmt.Sprintf(`the id %q cannot be a file name: it must not begin with a dot, or contain any of / \ : * ? " < > |`, id)
	case isPort || slices.Contains([]string{"CON", "PRN", "AUX", "NUL"}, stem):
		return fmt.Sprintf("the id %q cannot be a file name, because Windows reserves it for a device", id)
	}
	return ""
}
