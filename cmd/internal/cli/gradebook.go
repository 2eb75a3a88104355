package cli

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// gradeClass gives a row for each puzzle, and then for each answer that has no puzzle.
func (c *call) gradeClass(args []string, v *verb.Verify) error {
	output := c.output
	if v.Gradebook != nil && c.output == "" && !c.json {
		return errNoCopy
	}
	if v.Gradebook != nil { // The file is for the copy.
		output = ""
	}
	c.json = c.json || strings.HasPrefix(batch.ExtensionOf(output), "json")
	b, err := c.newBatch(args, nil)
	if err != nil {
		return err
	}
	b.OneAtATime = true

	show := jsonOr(printGrade)
	isGradebook := batch.ExtensionOf(output) == "csv" && !c.json
	if isGradebook {
		b.Header = func(w io.Writer) { writeCSVRow(w, "id", "correct", "reason", "answer", "score") }
		show = writeGrade
	}
	puzzles, correct, notGraded := 0, 0, 0
	var filled *verb.FilledGradebook
	b.Show = c.showWith(func(p *printer) error {
		grade, isGrade := p.Result.(*verb.Grade)
		if !isGrade && c.output == "" {
			return show(p)
		}
		if !isGrade {
			filled = p.Result.(*verb.FilledGradebook)
			return nil
		}
		if p.File != v.Answers.Name {
			puzzles++
		}
		if grade.Correct {
			correct++
		}
		if grade.Error != "" {
			notGraded++
		}
		return show(p)
	})
	b.Footer = func(w io.Writer, _ batch.Tally) error {
		if isGradebook {
			w = c.Stdout
		}
		if !c.json && puzzles > 0 {
			fmt.Fprintln(w, summarizeGrades(correct, puzzles, notGraded))
		}
		return nil
	}
	total, err := b.Run(c.command.Context(), output)
	if filled != nil {
		err = cmp.Or(c.saveGradebook(filled), err)
	}
	return c.exitAfter(total, err)
}

var errNoCopy = errors.New("--gradebook makes a copy with the scores filled in, so give -o a file for that copy")

func (c *call) saveGradebook(filled *verb.FilledGradebook) error {
	err := c.writeResult(c.output, verb.Text{Text: filled.Text})
	if err == nil && !c.json && c.output != "-" {
		fmt.Fprintf(c.Stdout, "Wrote %s to %s\n", words.Count(filled.Scores, "score"), console.Printable(c.output))
	}
	return err
}

func summarizeGrades(correct, puzzles, notGraded int) string {
	if notGraded == 0 {
		return fmt.Sprintf("%d of %d correct", correct, puzzles)
	}
	return fmt.Sprintf("%d of %d correct; %s could not be graded", correct, puzzles, words.Count(notGraded, "row"))
}

func printGrade(p *printer) {
	grade := p.Result.(*verb.Grade)
	verdict := "wrong  "
	switch {
	case grade.Correct:
		verdict = "correct"
	case grade.Error != "":
		verdict = "error  "
	}
	fmt.Fprintln(p.Out, p.Paint(colorOf(grade.IsNo()), verdict), "", console.Printable(inOneCell.Replace(grade.ID+": "+grade.Reason)))
}

func writeGrade(p *printer) error {
	grade := p.Result.(*verb.Grade)
	cells := []string{grade.ID, strconv.FormatBool(grade.Correct), grade.Reason, grade.Answer, ""}
	if grade.Score != nil {
		cells[len(cells)-1] = formatScore(*grade.Score)
	}
	return writeCSVRow(p.Out, words.Map(cells, export.SpreadsheetText)...)
}

func writeCSVRow(w io.Writer, cells ...string) error {
	return csv.NewWriter(w).WriteAll([][]string{cells})
}
