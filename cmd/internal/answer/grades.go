package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Grade is the mark of one student.
type Grade struct {
	header
	ID      string `json:"id"`
	Correct bool   `json:"correct"`
	Reason  string `json:"reason"`
	Answer  string `json:"answer"`
	// Error is set if the row is at fault, and not the student: its id is unknown or repeated,
	// another row's quote hides it, or it is not known what was asked.
	Error string `json:"error,omitzero"`
}

func (q *Question) sheetName() string { return cmp.Or(q.request.Answers.Name, "answers_text") }

// prepareGrades reads the answers once, for all the puzzles.
func prepareGrades(q *Question) (_ solver, err error) {
	q.sheet, err = class.ReadSheet(q.request.Answers.Text)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", q.sheetName(), err)
	}
	return func(ctx context.Context, t *task) (Result, error) {
		solution, err := t.solution(ctx)
		if err != nil {
			return nil, err
		}
		grade := &Grade{header: t.header(), ID: t.origin.Name()}
		switch entries := q.sheet.Of(grade.ID); {
		case q.sheet.Claim(grade.ID):
			grade.Reason = "Not marked: another puzzle has this id too"
			grade.Error = fmt.Sprintf("%s: another puzzle has the id %s too; mark one folder at a time", t.origin, grade.ID)
		case len(entries) == 0 && q.sheet.Hidden(grade.ID) != nil:
			grade.Reason = "Not marked: the row lies inside the quotes of another"
			grade.Error = fmt.Sprintf("%s:%v", q.sheetName(), q.sheet.Hidden(grade.ID))
		case len(entries) == 0:
			grade.Reason = "There is no answer"
		case len(entries) > 1:
			grade.Reason = fmt.Sprintf("Not marked: the id is on lines %d and %d of the answers", entries[0].Line, entries[1].Line)
			grade.Error = fmt.Sprintf("%s:%d: the id %s is on line %d too; keep one row", q.sheetName(), entries[1].Line, grade.ID, entries[0].Line)
		default:
			grade.Answer = entries[0].Answer
			grade.Correct, grade.Reason, err = t.grade(solution, entries[0])
			if err != nil {
				grade.Error = fmt.Sprintf("%s:%d: %v", q.sheetName(), entries[0].Line, err)
			}
		}
		if grade.Error != "" {
			t.faults = append(t.faults, grade.Error)
		}
		return grade, nil
	}, nil
}

// grade returns an error only if the teacher has to act. An answer that cannot be read is just wrong.
func (t *task) grade(solution *Solution, entry class.Entry) (correct bool, reason string, err error) {
	const unreadable = "The answer cannot be read: "
	if entry.IsSpilled {
		return false, unreadable + "its row has more cells than the header; put the answer in quotes", nil
	}
	if strings.Trim(entry.Answer, "-–?") == "" {
		return false, "There is no answer", nil
	}
	mark, err := t.mark(solution, &Steps{Typed: entry.Answer}, func(steps *Steps) bool { return t.looksLikeRoute(solution.Graph, steps.Typed) })
	switch {
	case errors.Is(err, errNotAsked):
		return false, "Not marked: " + err.Error(), err
	case err != nil:
		return false, unreadable + err.Error(), nil
	}
	return mark.Correct, mark.Reason(), nil
}

// looksLikeRoute tells places from moves. An answer that is all moves is that.
func (t *task) looksLikeRoute(g *graph.Graph, typed string) bool {
	check := t.puzzle.CheckPlace
	hasPlace := countPlaces(check, splitPlaces(check, typed)) > 0
	return hasPlace && !t.areMoves(g, typed)
}

// Unclaimed returns a [Grade] with an error for each row of [Request.Answers] that no puzzle has been marked by.
// The origins are those of the puzzles that could not be read.
func (q *Question) Unclaimed(failed []Origin) (outcomes []Outcome) {
	if q.sheet == nil {
		return nil
	}
	marked, others := q.sheet.Claimed()
	for _, entry := range others {
		cause := fmt.Sprintf("no puzzle has the id %.100q", entry.ID)
		hasMoreZeros := func(id string) bool { return entry.ID != "" && strings.TrimLeft(id, "0") == entry.ID }
		if i := slices.IndexFunc(marked, hasMoreZeros); i >= 0 {
			cause += fmt.Sprintf("; a spreadsheet may have dropped the zeros of %s", marked[i])
		}
		if slices.ContainsFunc(failed, func(o Origin) bool { return strings.EqualFold(o.Name(), entry.ID) }) {
			cause = fmt.Sprintf("the puzzle of the id %s has an error", entry.ID)
		}
		origin := Origin{File: q.sheetName(), Line: entry.Line}
		grade := &Grade{header: header{q.kind.Name, origin.String()}, ID: entry.ID, Answer: entry.Answer}
		grade.Reason = "Not marked: " + cause
		grade.Error = origin.String() + ": " + cause
		outcomes = append(outcomes, Outcome{Origin: origin, Faults: []string{grade.Error}, Result: grade})
	}
	return outcomes
}

// IsNo implements [Result].
func (g *Grade) IsNo() bool { return !g.Correct }

// Write implements [Result].
func (g *Grade) Write(w io.Writer) error { return writeJSONLine(w, g) }
