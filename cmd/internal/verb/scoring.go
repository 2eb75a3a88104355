package verb

import (
	"errors"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// Scoring has the options of the verbs that give a class its scores.
type Scoring struct {
	Points    *float64     `key:"points" default:"1" help:"the <score> of a student who is right; any other gets 0"`
	Gradebook *option.File `key:"gradebook_text" help:"copy this gradebook <file> from Moodle or Canvas, with the scores filled in"`
	Column    string       `key:"column" help:"the <name> of the gradebook's column that gets the scores"`
	IDColumn  string       `key:"id_column" help:"the <name> of the column that has the students' ids, if the header leaves a doubt"`
}

// Score returns the points, or 0.
func (s *Scoring) Score(isRight bool) float64 {
	switch {
	case !isRight:
		return 0
	case s.Points == nil:
		return 1
	}
	return *s.Points
}

// readGradebook also checks the other options. It returns nil if there is no gradebook.
func (s *Scoring) readGradebook(idColumn string, notes *message.List) (*class.Gradebook, error) {
	const mostPoints = 1_000_000
	points := s.Score(true)
	switch {
	case !(0 < points && points <= mostPoints):
		return nil, fmt.Errorf("--points is %g, but must be more than 0, and at most %d", points, mostPoints)
	case s.Gradebook == nil && s.Column != "":
		return nil, errors.New("--column names a column of a gradebook, so give --gradebook too")
	case s.Gradebook == nil:
		return nil, nil
	case s.Column == "":
		return nil, errors.New("--gradebook needs --column, with the name of the column that gets the scores")
	}
	gradebook, err := class.ReadGradebook(s.Gradebook.Text, s.Column, idColumn)
	if err != nil {
		return nil, message.InFile(s.Gradebook.Name, err)
	}
	if possible := gradebook.PointsPossible(); possible > 0 && possible != points {
		text := fmt.Sprintf("the column is worth %g points, but a student who is right gets %g", possible, points)
		notes.Add(message.Message{File: s.Gradebook.Name, Text: text, Advice: fmt.Sprintf("for the full score, give --points %g", possible)})
	}
	return gradebook, nil
}

// FillGradebook returns an outcome whose result is a [*FilledGradebook].
func (s *Scoring) FillGradebook(gradebook *class.Gradebook, puzzle string, scores []class.Score) Outcome {
	outcome := Outcome{Origin: Origin{File: s.Gradebook.Name}}
	filled, err := gradebook.Fill(scores)
	if err != nil {
		outcome.Err = message.InFile(s.Gradebook.Name, err)
		return outcome
	}
	for _, problem := range filled.Problems {
		outcome.Problems = append(outcome.Problems, message.InFile(s.Gradebook.Name, problem))
	}
	outcome.Notes = filled.Notes
	outcome.Result = &FilledGradebook{Header{puzzle, s.Gradebook.Name}, filled.Text, filled.Count}
	return outcome
}

// A FilledGradebook is the copy of a gradebook that has the scores.
type FilledGradebook struct {
	Header
	Text   string `json:"gradebook"`
	Scores int    `json:"scores"`
}

func (*FilledGradebook) IsNo() bool                { return false }
func (g *FilledGradebook) Write(w io.Writer) error { return WriteJSONLine(w, g) }
