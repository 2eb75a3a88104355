package class

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These find the header of a table and its columns. They know the files that Moodle and Canvas export.

var (
	ownIDNames = []string{"id", "student id", "student_id", "studentid"}
	// platformIDNames are in the order in which they are preferred.
	platformIDNames = []string{"id number", "sis user id", "sis login id", "username", "email address", "identifier"}
	// response is the heading of a quiz answer, as in Moodle's "Response 1" and Canvas's "4711: Is there a path?".
	response = regexp.MustCompile(`^response( \d+)?$|^\d+: `)
	// decoration is what they add to a name, as in "Assignment: Week 4 (Real)" and "Week 4 (4711)".
	decoration = regexp.MustCompile(`(?s)^[^:]*: | \([^(]*\)$`)
)

// ErrNoColumn is for a column that was asked for by a name that no header has.
var ErrNoColumn = errors.New("there is no column")

// readTableWithIDs returns nil if no line near the top has a column of ids, and is accepted by hasTheRest.
// idColumn is "" unless the user has named one.
func readTableWithIDs(lines []string, idColumn string, hasTheRest func(*table) bool) (*table, error) {
	choices := [][]string{ownIDNames, platformIDNames}
	if idColumn != "" {
		choices = [][]string{{normalName(idColumn)}}
	}
	for _, names := range choices {
		t, err := readTable(lines, func(t *table) bool { return len(t.columns(names...)) > 0 && hasTheRest(t) })
		if err != nil {
			return nil, err
		}
		if t != nil {
			return t, t.chooseIDs(t.columns(names...))
		}
	}
	if idColumn == "" {
		return nil, nil
	}
	t, _ := readTable(lines, func(t *table) bool { return len(t.columns(normalName(idColumn))) > 0 })
	if t != nil {
		return nil, nil
	}
	t, _ = readTable(lines, func(t *table) bool { return len(t.header) > 1 })
	if t == nil {
		return nil, fmt.Errorf("%w %q", ErrNoColumn, idColumn)
	}
	return nil, t.noColumn(idColumn)
}

func normalName(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

// columns returns those with some names, in the order of the names.
func (t *table) columns(names ...string) (found []int) {
	for _, name := range names {
		found = append(found, t.columnsWhere(func(heading string) bool { return heading == name })...)
	}
	return found
}

func (t *table) columnsWhere(fits func(heading string) bool) (found []int) {
	for i, heading := range t.header {
		if fits(normalName(heading)) {
			found = append(found, i)
		}
	}
	return found
}

// chooseIDs takes the first column that is not empty, because Moodle exports "ID number" even where nobody has one.
func (t *table) chooseIDs(candidates []int) error {
	hasIDs := func(column int) bool {
		return slices.ContainsFunc(t.rows, func(r row) bool { return r.cell(column) != "" })
	}
	t.id = candidates[max(slices.IndexFunc(candidates, hasIDs), 0)]
	if name := normalName(t.header[t.id]); len(t.columns(name)) > 1 {
		return errorAt(t.line, "two columns are named "+name)
	}
	return nil
}

// columnsCalled finds a name that the user has typed. It may lack the decoration, or be only the number of a Canvas question.
func (t *table) columnsCalled(typed string) []int {
	name := normalName(typed)
	if exact := t.columns(name); exact != nil {
		return exact
	}
	return t.columnsWhere(func(heading string) bool {
		return decoration.ReplaceAllString(heading, "") == name || strings.HasPrefix(heading, name+": ") || strings.HasPrefix(heading, name+" (")
	})
}

// onlyOne returns the column that a flag has named, or should name.
func (t *table) onlyOne(columns []int, flag, typed string) (int, error) {
	switch {
	case len(columns) == 0:
		return 0, t.noColumn(typed)
	case len(columns) == 1:
		return columns[0], nil
	case normalName(t.header[columns[0]]) == normalName(t.header[columns[1]]):
		return 0, errorAt(t.line, "two columns are named "+normalName(t.header[columns[0]]))
	}
	list := words.Join(columns, func(i int) string { return quoted(t.header[i]) }, ", ", words.LongestList)
	return 0, errorAt(t.line, fmt.Sprintf("several columns could be meant: %s; name one of them with %s", list, flag))
}

func (t *table) noColumn(name string) error {
	m := message.From(fmt.Errorf("%w %q; the columns are %s", ErrNoColumn, name, words.Join(t.header, quoted, ", ", words.LongestList)))
	m.Line = t.line
	return m
}

func quoted(heading string) string { return fmt.Sprintf("%q", words.Shorten(heading, 80)) }

// dropRowsOfNoStudent removes Canvas's rows down to "Points Possible", its test student, and Moodle's averages.
func (t *table) dropRowsOfNoStudent() {
	hasPoints := func(r row) bool { return strings.EqualFold(r.cell(0), "points possible") }
	if i := slices.IndexFunc(t.rows[:min(len(t.rows), 2)], hasPoints); i >= 0 && len(t.header) > 1 {
		t.pointsPossible, t.rows = t.rows[i], t.rows[i+1:]
	}
	t.rows = slices.DeleteFunc(t.rows, func(r row) bool {
		return slices.Contains([]string{"Student, Test", "Overall average", "Group average"}, r.cell(0))
	})
}
