package class

import (
	"slices"
	"strings"
	"sync"
)

// A Sheet is the answers of a class.
type Sheet struct {
	Entries []Entry
	byID    map[string][]Entry
	// hidden has an error for each id that begins a line inside another row's quotes.
	hidden  map[string]error
	claimed sync.Map // ids, by their keys
}

// An Entry is one row of a [Sheet].
type Entry struct {
	Line       int
	ID, Answer string
	// IsSpilled reports that the row has more cells than the header, so that its answer cannot be told.
	IsSpilled bool
}

// ReadSheet reads a CSV with a column of ids and one of answers. Their names may be "" if the header leaves no doubt.
func ReadSheet(file, idColumn, answerColumn string) (*Sheet, error) {
	lines, err := linesOf(file)
	if err != nil {
		return nil, err
	}
	t, err := readTableWithIDs(lines, idColumn, func(t *table) bool {
		return answerColumn != "" && len(t.header) > 1 || t.answerColumns("") != nil
	})
	if err != nil {
		return nil, err
	}
	if t == nil {
		return nil, errorAt(1, "there is no header with the columns id and answer; if they have other names, give --id-column and --answer-column")
	}
	answer, err := t.onlyOne(t.answerColumns(answerColumn), "--answer-column", answerColumn)
	if err != nil {
		return nil, err
	}
	s := &Sheet{byID: map[string][]Entry{}, hidden: map[string]error{}}
	for _, r := range t.rows {
		entry := Entry{Line: r.line, ID: r.cell(t.id), Answer: r.cell(answer), IsSpilled: len(r.cells) > len(t.header)}
		if entry.IsSpilled && answer == len(t.header)-1 { // Its commas were typed without quotes around them.
			entry.Answer = strings.Join(r.cells[answer:], string(t.separator))
			entry.IsSpilled = false
		}
		for _, takenIn := range r.runOn {
			s.hidden[keyOf(takenIn.cell(t.id))] = openQuote(r, takenIn)
		}
		s.Entries = append(s.Entries, entry)
		s.byID[keyOf(entry.ID)] = append(s.byID[keyOf(entry.ID)], entry)
	}
	return s, nil
}

func (t *table) answerColumns(typed string) []int {
	if typed != "" {
		return t.columnsCalled(typed)
	}
	if own := t.columns("answer"); own != nil {
		return own
	}
	return t.columnsWhere(response.MatchString)
}

// Of returns the rows with an id, in either letter case.
func (s *Sheet) Of(id string) []Entry { return s.byID[keyOf(id)] }

// Hidden returns an error if an id stands inside the quotes of another row. An answer may well
// have several lines, so that means something only for the id of a student who has no row.
func (s *Sheet) Hidden(id string) error { return s.hidden[keyOf(id)] }

// Claim records that a puzzle has an id, and reports whether another had it before. Any goroutine may call it.
func (s *Sheet) Claim(id string) (wasClaimed bool) {
	_, wasClaimed = s.claimed.LoadOrStore(keyOf(id), id)
	return wasClaimed
}

// Claimed returns the ids that have been, in order, and the rows that have none of them.
func (s *Sheet) Claimed() (ids []string, others []Entry) {
	for _, id := range s.claimed.Range {
		ids = append(ids, id.(string))
	}
	slices.Sort(ids)
	for _, entry := range s.Entries {
		if _, isClaimed := s.claimed.Load(keyOf(entry.ID)); !isClaimed {
			others = append(others, entry)
		}
	}
	return ids, others
}
