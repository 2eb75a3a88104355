package verb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
)

// A classGrader answers [Verify] for the answers of a class. Each row belongs to the puzzle that is named after its id.
type classGrader struct {
	*Verify
	sheet *class.Sheet
	// puzzle is the name of the kind.
	puzzle string
	// gradebook may be nil.
	gradebook *class.Gradebook

	scoring sync.Mutex
	scores  []class.Score
}

// newClassGrader uses the name of the column of ids in each of the two files that has it.
func newClassGrader(v *Verify, k kind.Kind, notes *message.List) (_ Answerer, err error) {
	c := &classGrader{Verify: v, puzzle: k.About().Name}
	c.gradebook, err = v.readGradebook(v.IDColumn, notes)
	isInGradebook := c.gradebook != nil
	if errors.Is(err, class.ErrNoColumn) {
		c.gradebook, err = v.readGradebook("", notes)
	}
	if err != nil {
		return nil, err
	}
	c.sheet, err = class.ReadSheet(v.Answers.Text, v.IDColumn, v.AnswerColumn)
	if errors.Is(err, class.ErrNoColumn) && isInGradebook {
		c.sheet, err = class.ReadSheet(v.Answers.Text, "", v.AnswerColumn)
	}
	if err != nil {
		return nil, message.InFile(v.Answers.Name, err)
	}
	return c, nil
}

// A Grade is that of one student.
type Grade struct {
	Header
	ID      string `json:"id"`
	Correct bool   `json:"correct"`
	Reason  string `json:"reason"`
	Answer  string `json:"answer"`
	// Score is nil if there is an error.
	Score *float64 `json:"score"`
	// Error is set if the row is wrong, and not the student: its id is unknown or repeated,
	// another row's quote hides it, or it is not known what was asked.
	Error string `json:"error,omitzero"`
}

func (c *classGrader) Answer(ctx context.Context, t *Task) (Result, error) {
	grader, _, err := c.newGrader(ctx, t)
	if err != nil {
		return nil, err
	}
	grade := &Grade{Header: t.header(), ID: t.Origin.Name()}
	var problem message.Message
	switch entries := c.sheet.Of(grade.ID); {
	case c.sheet.Claim(grade.ID):
		grade.Reason = "Not graded: another puzzle has this id too"
		problem = message.New("another puzzle has the id %s too; grade one folder at a time", grade.ID)
		problem.Input = t.Origin.String()
	case len(entries) == 0 && c.sheet.Hidden(grade.ID) != nil:
		grade.Reason = "Not graded: the row is inside a quote that an earlier row opened"
		problem = message.InFile(c.Answers.Name, c.sheet.Hidden(grade.ID))
	case len(entries) == 0:
		grade.Reason = "There is no answer"
	case len(entries) > 1:
		grade.Reason = fmt.Sprintf("Not graded: the id is on lines %d and %d of the answers", entries[0].Line, entries[1].Line)
		problem = c.problemIn(entries[1], fmt.Sprintf("the id %s is on line %d too; keep one row", grade.ID, entries[0].Line))
	default:
		grade.Answer = entries[0].Answer
		grade.Correct, grade.Reason, err = gradeEntry(grader, entries[0])
		if err != nil {
			problem = c.problemIn(entries[0], err.Error())
		}
	}
	if problem.Text != "" {
		grade.Error = problem.Error()
		t.Problems = append(t.Problems, problem)
		return grade, nil
	}
	grade.Score = new(c.Score(grade.Correct))
	c.scoring.Lock()
	defer c.scoring.Unlock()
	c.scores = append(c.scores, class.Score{ID: grade.ID, Points: *grade.Score, IsForNothing: len(c.sheet.Of(grade.ID)) == 0})
	return grade, nil
}

func (c *classGrader) problemIn(entry class.Entry, text string) message.Message {
	return message.Message{File: c.Answers.Name, Line: entry.Line, Text: text}
}

// gradeEntry returns an error only if the teacher has to act. An answer that cannot be read is just wrong.
func gradeEntry(grader *verify.Grader, entry class.Entry) (correct bool, reason string, err error) {
	const unreadable = "The answer cannot be read: "
	if entry.IsSpilled {
		return false, unreadable + "its row has more cells than the header; put the answer in quotes", nil
	}
	if strings.Trim(entry.Answer, "-–?") == "" {
		return false, "There is no answer", nil
	}
	grade, err := grader.Grade(verify.Answer{Typed: entry.Answer})
	err = withFlags(err)
	switch {
	case errors.Is(err, verify.ErrNotAsked):
		return false, "Not graded: " + err.Error(), err
	case err != nil:
		return false, unreadable + err.Error(), nil
	}
	return grade.Correct, grade.Reason, nil
}

// Finish implements [Finisher]. It gives a [Grade] with an error to each row that has no puzzle, and then fills in the gradebook.
func (c *classGrader) Finish(failed []Origin) (outcomes []Outcome) {
	graded, others := c.sheet.Claimed()
	for _, entry := range others {
		cause := fmt.Sprintf("no puzzle has the id %.100q", entry.ID)
		hasMoreZeros := func(id string) bool { return entry.ID != "" && strings.TrimLeft(id, "0") == entry.ID }
		if i := slices.IndexFunc(graded, hasMoreZeros); i >= 0 {
			cause += fmt.Sprintf("; a spreadsheet may have dropped the zeros of %s", graded[i])
		}
		if slices.ContainsFunc(failed, func(o Origin) bool { return strings.EqualFold(o.Name(), entry.ID) }) {
			cause = fmt.Sprintf("the puzzle of the id %s has an error", entry.ID)
		}
		origin := Origin{File: c.Answers.Name, Line: entry.Line}
		problem := c.problemIn(entry, cause)
		grade := &Grade{Header: Header{c.puzzle, origin.String()}, ID: entry.ID, Answer: entry.Answer}
		grade.Reason = "Not graded: " + cause
		grade.Error = problem.Error()
		outcomes = append(outcomes, Outcome{Origin: origin, Problems: []message.Message{problem}, Result: grade})
	}
	if len(others) > 0 { // Those rows may belong to the students who seem to have none.
		c.scores = slices.DeleteFunc(c.scores, func(s class.Score) bool { return s.IsForNothing })
	}
	if c.gradebook != nil {
		slices.SortFunc(c.scores, func(a, b class.Score) int { return strings.Compare(a.ID, b.ID) })
		outcomes = append(outcomes, c.FillGradebook(c.gradebook, c.puzzle, c.scores))
	}
	return outcomes
}

func (g *Grade) IsNo() bool              { return !g.Correct }
func (g *Grade) Write(w io.Writer) error { return WriteJSONLine(w, g) }
