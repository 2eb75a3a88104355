package class

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Gradebook is a file that Moodle or Canvas has exported, with one column to fill in.
type Gradebook struct {
	*table
	file   string
	column int
	// idColumns could each have the students' ids.
	idColumns []int
}

// notForScores matches the other columns that the two platforms export.
var notForScores = regexp.MustCompile(`^((first|last|full|sur) ?name|student|section|institution|department|status|maximum grade)$|^(course total|last modified|last downloaded|grade can be)`)

// ReadGradebook takes the name of the column to fill in. idColumn may be "".
func ReadGradebook(file, column, idColumn string) (*Gradebook, error) {
	lines, err := linesOf(file)
	if err != nil {
		return nil, err
	}
	t, err := readTableWithIDs(lines, idColumn, func(t *table) bool { return len(t.header) > 1 })
	if err != nil {
		return nil, err
	}
	if t == nil {
		return nil, errorAt(1, "there is no header with a column of ids; name that column with --id-column")
	}
	g := &Gradebook{table: t, file: file, idColumns: []int{t.id}}
	if idColumn == "" {
		g.idColumns = t.columns(slices.Concat(ownIDNames, platformIDNames)...)
	}
	g.column, err = t.onlyOne(t.columnsCalled(column), "--column", column)
	if err != nil {
		return nil, err
	}
	isReadOnly := t.pointsPossible.cell(g.column) == "(read only)" || notForScores.MatchString(normalName(t.header[g.column]))
	if isReadOnly || slices.Contains(g.idColumns, g.column) {
		return nil, errorAt(t.line, fmt.Sprintf("the column %s cannot take scores", quoted(t.header[g.column])))
	}
	for _, r := range t.rows {
		if r.isMalformed || len(r.cells) > len(t.header) {
			return nil, errorAt(r.line, "the quotes or the cells of this row do not match the header; export the gradebook again")
		}
	}
	return g, nil
}

// PointsPossible returns what the gradebook says that the column is worth, or 0.
func (g *Gradebook) PointsPossible() float64 {
	text := g.pointsPossible.cell(g.column)
	if maximum := g.columns("maximum grade"); maximum != nil && len(g.rows) > 0 { // Moodle's grading worksheet
		text = g.rows[0].cell(maximum[0])
	}
	points, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return points
}

// A Score is that of one student.
type Score struct {
	ID     string
	Points float64
	// IsForNothing marks the 0 of a student who has handed in nothing. It does not replace a score.
	IsForNothing bool
}

// Filled is a copy of a gradebook.
type Filled struct {
	Text string
	// Count is the number of scores in it.
	Count int
	Notes message.List
	// Problems are about the scores that are not in it.
	Problems []message.Message
}

// Fill changes only the cells of the students who have a score.
func (g *Gradebook) Fill(scores []Score) (*Filled, error) {
	rowsOf, err := g.match(scores)
	if err != nil {
		return nil, err
	}
	claims := map[int]int{}
	for _, i := range slices.Concat(rowsOf...) {
		claims[i]++
	}
	filled, cells := &Filled{}, map[int]string{}
	problem := func(line int, format string, args ...any) {
		filled.Problems = append(filled.Problems, message.Message{Line: line, Text: fmt.Sprintf(format, args...)})
	}
	format := g.numberFormat()
	for i, score := range scores {
		switch rows := rowsOf[i]; {
		case len(rows) == 0:
			problem(0, "no row has the id %s, so that score is left out", score.ID)
		case len(rows) > 1:
			problem(g.rows[rows[1]].line, "the id %s is on line %d too, so that score is left out", score.ID, g.rows[rows[0]].line)
		case claims[rows[0]] > 1:
			problem(g.rows[rows[0]].line, "this student has several submissions, so the score of %s is left out", score.ID)
		case strings.EqualFold(g.rows[rows[0]].cell(g.column), "EX"):
			filled.Notes.Addf("%s is excused, and stays so", score.ID)
		case score.IsForNothing && strings.Trim(g.rows[rows[0]].cell(g.column), "-") != "":
			filled.Notes.Addf("%s has no answer, and keeps the score that is there", score.ID)
		default:
			cells[rows[0]] = format(score.Points)
		}
	}
	if others := slices.DeleteFunc(indexesOf(g.rows), func(i int) bool { return claims[i] > 0 }); len(others) > 0 {
		lines := words.Join(others, func(i int) string { return strconv.Itoa(g.rows[i].line) }, ", ", words.LongestList)
		filled.Notes.Addf("there is no score for %s, so these lines are unchanged: %s", words.Count(len(others), "student"), lines)
	}
	filled.Text, filled.Count = g.withCells(cells), len(cells)
	return filled, nil
}

func indexesOf(rows []row) (indexes []int) {
	for i := range rows {
		indexes = append(indexes, i)
	}
	return indexes
}

// match returns the rows of each score. It uses the column that has the most of their ids.
func (g *Gradebook) match(scores []Score) (best [][]int, err error) {
	most, bestColumn := 0, 0
	for _, column := range g.idColumns {
		byKey := map[string][]int{}
		for i, r := range g.rows {
			byKey[keyOf(r.cell(column))] = append(byKey[keyOf(r.cell(column))], i)
		}
		rowsOf, count := make([][]int, len(scores)), 0
		for i, score := range scores {
			rowsOf[i] = byKey[keyOf(score.ID)]
			if rowsOf[i] == nil {
				rowsOf[i] = byKey[keyOf(idInDownload(score.ID, normalName(g.header[column])))]
			}
			count += min(len(rowsOf[i]), 1)
		}
		if count > most {
			best, most, bestColumn, err = rowsOf, count, column, nil
		} else if count > 0 && count == most && !slices.EqualFunc(best, rowsOf, slices.Equal) {
			_, err = g.onlyOne([]int{bestColumn, column}, "--id-column", "")
		}
	}
	switch {
	case len(scores) == 0:
		return nil, errors.New("there is no score to fill in")
	case most == 0 && strings.HasPrefix(scores[0].ID, "0"):
		return nil, fmt.Errorf("no row has any of the ids, such as %s; if a spreadsheet has dropped their zeros, export the gradebook again", scores[0].ID)
	case most == 0:
		return nil, fmt.Errorf("no row has any of the ids, such as %s; name their column with --id-column", scores[0].ID)
	}
	return best, err
}

// These are the names that Canvas and Moodle give to the submissions in a download.
var (
	canvasDownload = regexp.MustCompile(`^[^_]*(?:_LATE)?_(\d+)_\d+_`)
	moodleDownload = regexp.MustCompile(`_(\d+)_assignsubmission_`)
)

// idInDownload returns what a column has for the student whose submission has such a name. Any other name stays as it is.
func idInDownload(name, column string) string {
	if match := canvasDownload.FindStringSubmatch(name); match != nil && column == "id" {
		return match[1]
	}
	if match := moodleDownload.FindStringSubmatch(name); match != nil && column == "identifier" {
		return "Participant " + match[1]
	}
	return name
}
