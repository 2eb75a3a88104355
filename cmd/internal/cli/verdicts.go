package cli

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These put the results of judge into each format.

// judged is the result of one program.
type judged struct {
	Puzzle string `json:"puzzle"`
	ID     string `json:"id,omitzero"`
	*judge.Report
	Score float64 `json:"score"`
}

func (r judged) isAccepted() bool { return r.Verdict == judge.Accepted }

func (r judged) tally() string { return fmt.Sprintf("%d of %d tests passed", r.Passed, r.Total) }

func (r judged) headline() string {
	return strings.ToUpper(string(r.Verdict[:1])) + string(r.Verdict[1:]) + ": " + r.tally()
}

// reason is one line. For a crash it ends with what the program said.
func (r judged) reason() string {
	c := r.Counterexample
	if c == nil {
		return ""
	}
	lines := strings.Split(c.Errors, "\n")
	said := lines[len(lines)-1]
	if r.Verdict == judge.DoesNotCompile || strings.HasPrefix(c.Errors, "Exception in thread") { // Java begins with the cause.
		said = lines[0]
	}
	if said == "" || r.Verdict != judge.Crash && r.Verdict != judge.DoesNotCompile {
		return c.Message
	}
	return c.Message + " The error is: " + words.Shorten(strings.TrimSpace(said), 200)
}

func countAccepted(results []judged) (count int) {
	for _, r := range results {
		if r.isAccepted() {
			count++
		}
	}
	return count
}

func summarizeVerdicts(results []judged) string {
	return fmt.Sprintf("%d of %d accepted", countAccepted(results), len(results))
}

const gradescope = "gradescope"

func (j *judging) write(w io.Writer, format string, results []judged) error {
	switch {
	case format == gradescope:
		return j.WriteData(w, func(w io.Writer) error { return writeForGradescope(w, results[0], j.Score(true)) })
	case format == verb.JSONLines:
		for _, r := range results {
			j.WriteData(w, func(w io.Writer) error { return verb.WriteJSONLine(w, r) })
		}
	case format == "csv":
		return j.WriteData(w, func(w io.Writer) error { return writeVerdictsAsCSV(w, results) })
	case j.Submissions == "":
		fmt.Fprintln(w, j.Paint(colorOf(!results[0].isAccepted()), results[0].headline()))
		io.WriteString(w, console.Printable(describeFailure(results[0].Report)))
	default:
		for _, r := range results {
			verdict := j.Paint(colorOf(!r.isAccepted()), fmt.Sprintf("%-*s", len(judge.DoesNotCompile), r.Verdict))
			line := strings.TrimSuffix(r.ID+": "+r.tally()+". "+r.reason(), ". ")
			fmt.Fprintln(w, verdict, "", console.Printable(inOneCell.Replace(line)))
		}
		fmt.Fprintln(w, summarizeVerdicts(results))
	}
	return nil
}

// describeFailure returns the lines below the headline.
func describeFailure(report *judge.Report) string {
	c := report.Counterexample
	if c == nil {
		return ""
	}
	text := c.Message + "\n"
	if c.Drawing != "" {
		text += "\n" + c.Drawing + "\n\n"
	}
	var details []detail
	if report.Methods != nil && report.Verdict != judge.DoesNotCompile {
		verdictOf := func(method string) string { return method + ": " + string(report.Methods[method]) }
		details = append(details, detail{"methods", strings.Join(words.Map(judge.Methods, verdictOf), "\n")})
	}
	const mostLines, widest = 24, 200
	if lines := strings.Split(c.Input, "\n"); len(lines) > mostLines || len(c.Input) > 2*widest {
		details = append(details, detail{"input", "too long to show; --json has it"})
	} else {
		details = append(details, detail{"input", c.Input}, detail{"expected", c.Expected}, detail{"got", c.Got})
	}
	for _, d := range append(details, detail{"errors", c.Errors}) {
		label := d.label
		lines := strings.Split(strings.TrimRight(d.text, "\n"), "\n")
		for line := range strings.Lines(words.Join(lines, words.AsIs, "\n", mostLines)) {
			text += strings.TrimRight(fmt.Sprintf("  %-8s  %s", label, words.Shorten(strings.TrimRight(line, "\r\n"), 2*widest)), " ") + "\n"
			label = ""
		}
	}
	return text
}

func formatScore(score float64) string { return strconv.FormatFloat(score, 'f', -1, 64) }

func writeVerdictsAsCSV(w io.Writer, results []judged) error {
	err := writeCSVRow(w, "id", "verdict", "passed", "total", "reason", "input", "score")
	for i := 0; i < len(results) && err == nil; i++ {
		r, input := results[i], ""
		const longestCell = 30_000 // A spreadsheet would cut off more.
		if r.Counterexample != nil && len(r.Counterexample.Input) <= longestCell {
			input = strings.TrimSpace(r.Counterexample.Input)
		}
		cells := []string{r.ID, string(r.Verdict), strconv.Itoa(r.Passed), strconv.Itoa(r.Total), r.reason(), input, formatScore(r.Score)}
		err = writeCSVRow(w, words.Map(cells, export.SpreadsheetText)...)
	}
	return err
}

// writeForGradescope writes the results.json of an autograder. The format "text" keeps a program's output from being read as HTML.
func writeForGradescope(w io.Writer, r judged, points float64) error {
	type test struct {
		Name         string  `json:"name"`
		Score        float64 `json:"score"`
		MaxScore     float64 `json:"max_score"`
		Status       string  `json:"status"`
		Output       string  `json:"output"`
		OutputFormat string  `json:"output_format"`
	}
	all := test{"All tests", r.Score, points, "failed", r.headline() + "\n" + describeFailure(r.Report), "text"}
	if r.isAccepted() {
		all.Status = "passed"
	}
	return verb.WriteJSONLine(w, struct {
		Score        float64 `json:"score"`
		Output       string  `json:"output"`
		OutputFormat string  `json:"output_format"`
		Tests        []test  `json:"tests"`
	}{r.Score, r.headline(), "text", []test{all}})
}
