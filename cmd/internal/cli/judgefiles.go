package cli

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These decide where the results and the tests of judge go.

// report writes the results. If they go to a file for another program, a summary goes to standard output.
func (j *judging) report(results []judged) error {
	writeTo := func(path, format string) error {
		if path != "" {
			j.HasColor = false
		}
		return batch.WriteTo(j.command.Context(), &j.Console, path, func(w *bufio.Writer) error { return j.write(w, format, results) })
	}
	format := j.chooseFormat()
	if j.trial.Gradebook != nil {
		var scores []class.Score
		for _, r := range results {
			scores = append(scores, class.Score{ID: r.ID, Points: r.Score})
		}
		if err := writeTo("", format); err != nil {
			return err
		}
		return j.finishGradebook(j.FillGradebook(j.trial.Gradebook, j.kind.Name, scores))
	}
	if err := writeTo(j.output, format); err != nil {
		return err
	}
	if format == "csv" && j.output != "" && j.output != "-" {
		fmt.Fprintln(j.Stdout, summarizeVerdicts(results))
	}
	return nil
}

func (j *judging) finishGradebook(outcome verb.Outcome) error {
	if outcome.Err != nil {
		return outcome.Err
	}
	for _, note := range outcome.Notes {
		j.Notef(outcome.File, "%s", note.Body())
	}
	for _, problem := range outcome.Problems {
		fmt.Fprintln(j.Stderr, console.Printable(problem.Error()))
	}
	if err := j.saveGradebook(outcome.Result.(*verb.FilledGradebook)); err != nil || outcome.Problems == nil {
		return err
	}
	return batch.ErrReported
}

func (j *judging) chooseFormat() string {
	switch extension := batch.ExtensionOf(j.output); {
	case j.Format != "":
		return j.Format
	case j.json:
		return verb.JSONLines
	case j.Gradebook != nil:
		return verb.PlainText
	case extension == "json" || extension == verb.JSONLines:
		return verb.JSONLines
	case extension == "csv":
		return extension
	}
	return verb.PlainText
}

func (j *judging) writeTests() error {
	if err := os.MkdirAll(j.WriteTests, 0o777); err != nil {
		return err
	}
	pathOf := func(i int, extension string) string {
		return filepath.Join(j.WriteTests, fmt.Sprintf("%02d.%s", i+1, extension))
	}
	for i, test := range j.trial.Tests {
		for extension, text := range map[string]string{"in": test.Input(), "out": test.Output()} {
			if err := j.writeResult(pathOf(i, extension), verb.Text{Text: text}); err != nil {
				return err
			}
		}
	}
	fmt.Fprintf(j.Stdout, "Wrote %s to %s\n", words.Count(len(j.trial.Tests), "test"), console.Printable(j.WriteTests))
	if next := pathOf(len(j.trial.Tests), "in"); batch.Exists(next) {
		j.Notef(j.WriteTests, "the folder also has older tests, from %s on", filepath.Base(next))
	}
	return nil
}
