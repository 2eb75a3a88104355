package cli

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// markClass gives a row for each puzzle, and then for each answer that has no puzzle.
func (c *call) markClass(args []string) error {
	c.json = c.json || strings.HasPrefix(extensionOf(c.output), "json")
	b, err := c.newBatch(args, nil)
	if err != nil {
		return err
	}
	b.oneAtATime = true

	show := jsonOr(printGrade)
	isGradebook := extensionOf(c.output) == "csv" && !c.json
	if isGradebook {
		b.header = func(w io.Writer) { writeCSVRow(w, "id", "correct", "reason", "answer") }
		show = writeGrade
	}
	puzzles, correct := 0, 0
	b.show = func(p *printer) error {
		grade := p.Result.(*answer.Grade)
		if p.File != c.request.Answers.Name {
			puzzles++
		}
		if grade.Correct {
			correct++
		}
		return show(p)
	}
	b.footer = func(w io.Writer, _ tally) error {
		if isGradebook {
			w = c.Stdout
		}
		if !c.json && puzzles > 0 {
			fmt.Fprintf(w, "%d of %d correct\n", correct, puzzles)
		}
		return nil
	}
	return b.run(c.output)
}

func printGrade(p *printer) {
	grade := p.Result.(*answer.Grade)
	verdict := "wrong  "
	switch {
	case grade.Correct:
		verdict = "correct"
	case grade.Error != "":
		verdict = "error  "
	}
	fmt.Fprintln(p.out, p.paint(colorOf(grade.IsNo()), verdict), "", printable(inOneCell.Replace(grade.ID+": "+grade.Reason)))
}

func writeGrade(p *printer) error {
	grade := p.Result.(*answer.Grade)
	cells := []string{grade.ID, strconv.FormatBool(grade.Correct), grade.Reason, grade.Answer}
	return writeCSVRow(p.out, words.Map(cells, export.SpreadsheetText)...)
}

func writeCSVRow(w io.Writer, cells ...string) error {
	return csv.NewWriter(w).WriteAll([][]string{cells})
}
